import { parseFighter, type Fighter } from 'tag-team-rules/tag-team';

/** Lists the effects of a homebrew Fighter that can never do anything, if there are any. */
export function Warnings({ fighter }: { fighter: Fighter }) {
  const parsed = parseFighter(fighter);
  if (!parsed.ok || parsed.warnings.length === 0) return null;
  return (
    <div className="problem tt-warnings" role="status">
      <strong>{fighter.name} can be played, but has effects that can do nothing.</strong>
      <ul>
        {parsed.warnings.map(({ path, message }, index) => (
          <li key={index}>
            <code>{path}</code> {message}
          </li>
        ))}
      </ul>
    </div>
  );
}
