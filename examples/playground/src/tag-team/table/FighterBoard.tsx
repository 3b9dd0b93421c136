import { useState } from 'react';
import { healthTrackOf, type Fighter, type FighterStatus, type Passive } from 'tag-team-rules/tag-team';
import { Change } from '../Change';
import { Emblem, tintOf } from '../Emblem';
import { FighterSheet } from '../FighterSheet';
import { HealthBar, TrackKey } from '../HealthBar';
import { pieceName } from '../words';

interface Props {
  definitions: readonly Fighter[];
  fighter: Fighter;
  status: FighterStatus;
  /** The same Fighter one beat earlier. */
  before: FighterStatus;
  /** Whether their card is the one in play. */
  active: boolean;
  /** Whether tokens have defeated them, which can happen with HP left. */
  defeated: boolean;
}

const PASSIVE_TIMES: Record<Passive['on'], string> = { 'turn-end': 'end of turn', attacked: 'when Attacked' };

/** A form with its own Health track is a character, who falls. Any other form is a state, which ends. */
function retirementOf(fighter: Fighter, id: string): string {
  const name = pieceName([fighter], id);
  return fighter.forms?.some((form) => form.id === id && form.health) ? `${name} has fallen` : `No longer ${name}`;
}

/** One Fighter's board: Health track, Power, armor, passives, special tracks and tokens. */
export function FighterBoard({ definitions, fighter, status, before, active, defeated }: Props) {
  const [reading, setReading] = useState(false);
  const { hp, maxHp, power, form, ko, counters, retired } = status;
  const { armor, passives = [] } = fighter;
  const track = healthTrackOf(fighter, form);
  const tracks = fighter.counters ?? [];
  const counts = new Map(Object.entries(counters));
  const tokens = [...counts].filter(([key, count]) => count > 0 && !tracks.some(({ id }) => id === key));
  const trackless = retired.length > 0 ? 'No HP to lose' : 'Yet to enter';
  return (
    <article className="tt-board" data-active={active} data-out={ko || defeated} style={tintOf(fighter.id)}>
      <header>
        <Emblem id={fighter.id} />
        <h3>
          <button title="Show the board and cards" onClick={() => setReading(true)}>
            {fighter.name}
          </button>
        </h3>
        <p className="tt-stats">
          <span className="tt-hp">
            <b>{ko ? 'KO' : track ? hp : '–'}</b> {!ko && (track ? `/ ${maxHp} HP` : trackless)}{' '}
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
        {defeated && <li data-defeated>Defeated</li>}
        {form && <li>{pieceName([fighter], form)} form</li>}
        {retired.map((id) => (
          <li key={id}>{retirementOf(fighter, id)}</li>
        ))}
        {armor !== undefined && (
          <li>
            Armor <b>{typeof armor === 'number' ? armor : 'varies'}</b>
          </li>
        )}
        {passives.map(({ on }, index) => (
          <li key={index}>Passive: {PASSIVE_TIMES[on]}</li>
        ))}
        {tracks.map(({ id, max }) => (
          <li key={id}>
            {pieceName([fighter], id)} <b>{counts.get(id) ?? 0}</b>/{max}
            <i style={{ width: `${(100 * (counts.get(id) ?? 0)) / max}%` }} />
          </li>
        ))}
        {tokens.map(([key, count]) => (
          <li key={key} data-token>
            {pieceName([fighter, ...definitions], key)} <b>×{count}</b>
          </li>
        ))}
      </ul>
      {reading && <FighterSheet fighter={fighter} onClose={() => setReading(false)} />}
    </article>
  );
}
