import type { Fighter } from 'tag-team-rules/tag-team';

/** Which of a Fighter's rules is unknown, if any is. */
export function Provisional({ fighter: { provisional } }: { fighter: Fighter }) {
  if (!provisional) return null;
  return (
    <span className="tt-provisional">
      <b>Provisional.</b> {provisional}
    </span>
  );
}
