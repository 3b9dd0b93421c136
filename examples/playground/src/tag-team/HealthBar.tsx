import { describeEffects, type HealthTrack } from 'tag-team-rules/tag-team';

/** Past this many spaces, which only homebrew has, there is no room for gaps between them. */
const DENSE = 30;

interface Props {
  track: HealthTrack;
  hp: number;
  before?: number;
  /** The spaces above it are out of reach, and drawn hollow. */
  maxHp?: number;
}

/** A Health track with its marker, Stops and icons. The spaces between `before` and `hp` are lit. */
export function HealthBar({ track, hp, before = hp, maxHp = track.max }: Props) {
  const { max, min = 0, stops = [], icons = [] } = track;
  const stateOf = (space: number) => {
    if (space < 1) return 'ko';
    if (space > maxHp) return 'closed';
    if (space <= hp) return space > before ? 'healed' : 'full';
    return space <= before ? 'lost' : 'empty';
  };
  return (
    <div className="tt-track" data-dense={max - min > DENSE} role="img" aria-label={`Health track: ${hp} of ${maxHp}`}>
      {Array.from({ length: max - min + 1 }, (_, index) => {
        const space = min + index;
        const icon = icons.find(({ at }) => at.includes(space));
        return (
          <span
            key={space}
            data-state={stateOf(space)}
            data-stop={stops.includes(space) || undefined}
            data-marker={space === hp || undefined}
            title={icon ? `${space}: ${describeEffects(icon.effects)}` : String(space)}
          >
            {icon && <i>◆</i>}
          </span>
        );
      })}
    </div>
  );
}

/** What a track's Stops and icons are, in words. */
export function TrackKey({ track: { stops = [], icons = [] } }: { track: HealthTrack }) {
  if (stops.length + icons.length === 0) return null;
  return (
    <ul className="tt-key">
      {stops.length > 0 && (
        <li>
          <b>□ {stops.join(', ')}</b> Stop
        </li>
      )}
      {icons.map(({ at, effects }, index) => (
        <li key={index}>
          <b>◆ {at.join(', ')}</b> {describeEffects(effects)}
        </li>
      ))}
    </ul>
  );
}
