import { useState } from 'react';
import { healthTrackOf, type Fighter, type FighterStatus } from 'tag-team-rules/tag-team';
import { Emblem, tintOf } from '../Emblem';
import { FighterSheet } from '../FighterSheet';
import { HealthBar, TrackKey } from '../HealthBar';
import { titleOf } from '../words';

interface Props {
  fighter: Fighter;
  status: FighterStatus;
  /** The same Fighter one beat earlier. */
  before: FighterStatus;
  /** Whether their card is the one in play. */
  active: boolean;
}

function Change({ by }: { by: number }) {
  if (by === 0) return null;
  return (
    <span className="tt-change" data-up={by > 0}>
      {by > 0 ? `+${by}` : `−${-by}`}
    </span>
  );
}

/** One Fighter's board: Health track, Power, special tracks and tokens. */
export function FighterBoard({ fighter, status, before, active }: Props) {
  const [reading, setReading] = useState(false);
  const { hp, maxHp, power, form, ko, counters, retired } = status;
  const track = healthTrackOf(fighter, form);
  const tracks = fighter.counters ?? [];
  const counts = new Map(Object.entries(counters));
  const tokens = [...counts].filter(([key, count]) => count > 0 && !tracks.some(({ id }) => id === key));
  return (
    <article className="tt-board" data-active={active} data-ko={ko} style={tintOf(fighter.id)}>
      <header>
        <Emblem id={fighter.id} />
        <h3>
          <button title="Show the board and cards" onClick={() => setReading(true)}>
            {fighter.name}
          </button>
        </h3>
        <p className="tt-stats">
          <span className="tt-hp">
            <b>{ko ? 'KO' : track ? hp : '–'}</b> {!ko && (track ? `/ ${maxHp} HP` : 'No form')}{' '}
            <Change key={hp} by={hp - before.hp} />
          </span>{' '}
          <span className="tt-power">
            <b>{power}</b> Power <Change key={power} by={power - before.power} />
          </span>
        </p>
      </header>
      {track && <HealthBar track={track} hp={hp} maxHp={maxHp} before={before.form === form ? before.hp : hp} />}
      {track && <TrackKey track={track} />}
      <ul className="tt-chips">
        {form && <li>{titleOf(form)} form</li>}
        {retired.map((id) => (
          <li key={id}>{titleOf(id)} has fallen</li>
        ))}
        {tracks.map(({ id, max }) => (
          <li key={id}>
            {titleOf(id)} <b>{counts.get(id) ?? 0}</b>/{max}
            <i style={{ width: `${(100 * (counts.get(id) ?? 0)) / max}%` }} />
          </li>
        ))}
        {tokens.map(([key, count]) => (
          <li key={key} data-token>
            {titleOf(key)} <b>×{count}</b>
          </li>
        ))}
      </ul>
      {reading && <FighterSheet fighter={fighter} onClose={() => setReading(false)} />}
    </article>
  );
}
