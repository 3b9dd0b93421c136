import type { CSSProperties } from 'react';
import type { FighterId } from 'tag-team-rules/tag-team';

const EMBLEMS = new Map<FighterId, readonly [hue: number, path: string]>([
  ['joan', [48, 'M12 2l2 3v10h-4V5zM7 15h10M12 15v7M5 7l2 1M19 7l-2 1']],
  ['ching-shih', [185, 'M3 17h18l-3 4H6zM11 17V3c5 2 8 6 8 11h-8M8 7c-2 2-3 4-3 7h3z']],
  ['bodvar', [22, 'M7 21L15 3M13 7c3 1 6 0 7-1 1 4 0 7-3 9 0-2-2-4-5-5M12 6L8 5l-2 4 4 2']],
  ['wong-fei-hung', [150, 'M12 3a9 9 0 100 18 9 9 0 000-18c6 1 6 8 0 9s-6 8 0 9M12 7.5v.1M12 16.5v.1']],
  ['golem', [32, 'M7 3h10l2 5v9l-3 4H8l-3-4V8zM8 11h2M14 11h2M9 16h6M12 3v4']],
  ['wild-bunch', [38, 'M7 14l1-8 4 1 4-1 1 8M2 12c2 7 18 7 20 0-4 3-16 3-20 0M8 11h8']],
  ['shango', [8, 'M14 2L5 14h6l-1 8 9-12h-6z']],
  ['maman-brijit', [280, 'M8 21v-4c-7-4-3-14 4-14s11 10 4 14v4zM8 11h2v1H8zM14 11h2v1h-2zM12 18v3']],
  ['mephisto', [345, 'M12 22V2M5 4v4a7 6 0 0014 0V4M10 4l2-2 2 2M3 6l2-2M21 6l-2-2']],
  ['mordred', [230, 'M4 19L3 7l5 5 4-8 4 8 5-5-1 12zM12 12l-1 3 2 1-1 3']],
  ['milady', [320, 'M2 8c4-2 7 1 10 1s6-3 10-1c0 9-7 10-10 6-3 4-10 3-10-6M6 11l3 1M18 11l-3 1']],
  ['fey-folk', [100, 'M5 19C3 9 10 4 20 4c0 10-5 17-15 15M3 21L15 9M10 14v-4M10 14h5']],
  ['excalibur', [205, 'M21 3l-1 5-9 8-3-3 8-9zM5 11l8 8M9 15l-5 5M3 19l2 2']],
  ['morgan', [262, 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0M12 9a3 3 0 100 6 3 3 0 000-6M12 2v1M12 21v1']],
  ['perceval', [58, 'M6 3h12c0 7-2 10-6 10S6 10 6 3M12 13v6M7 21l5-2 5 2z']],
  ['dragon', [0, 'M3 19C4 10 10 4 21 4c-3 3-3 6-1 9-4-1-6 1-6 5-3-2-7-2-11 1M21 4L9 13']],
  ['green-knight', [128, 'M6 9h12v7l-6 6-6-6zM9 13h1M14 13h1M9 9L6 2M7 5L3 4M15 9l3-7M17 5l4-1']],
]);
const STAR = 'M12 3l3 6 6 1-4.5 4.5L18 21l-6-3-6 3 1.5-6.5L3 10l6-1z';

/** Sets `--hue` to a Fighter's colour. A homebrew Fighter's comes from its id. */
export function tintOf(id: FighterId): CSSProperties {
  const hue = EMBLEMS.get(id)?.[0] ?? [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return { '--hue': hue } as CSSProperties;
}

/** A Fighter's sign. It is decoration: the name is always beside it. */
export function Emblem({ id }: { id: FighterId }) {
  return (
    <svg className="tt-emblem" viewBox="0 0 24 24" aria-hidden="true" style={tintOf(id)}>
      <path d={EMBLEMS.get(id)?.[1] ?? STAR} />
    </svg>
  );
}
