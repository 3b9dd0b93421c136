import { useState } from 'react';
import type { Fighter } from 'tag-team-rules/tag-team';
import { Emblem, tintOf } from './Emblem';
import { FighterSheet } from './FighterSheet';
import { Provisional } from './Provisional';

interface Props {
  fighter: Fighter;
  /** What the Fighter was picked for, once they are picked. */
  mark?: { label: string; side: number } | undefined;
  onPick: () => void;
}

/** A Fighter to pick, with a way to read their cards first. */
export function FighterTile({ fighter, mark, onPick }: Props) {
  const [reading, setReading] = useState(false);
  const hp = fighter.health?.max ?? fighter.forms?.map(({ health }) => health?.max).join('/');
  return (
    <li className="tt-tile" data-side={mark?.side} style={tintOf(fighter.id)}>
      <button type="button" aria-pressed={!!mark} onClick={onPick}>
        <Emblem id={fighter.id} />
        <strong>{fighter.name}</strong>{' '}
        <small>
          {hp} HP · {fighter.power} Power
        </small>{' '}
        <Provisional fighter={fighter} /> {mark && <span className="tt-mark">{mark.label}</span>}
      </button>
      <button type="button" aria-label={`Cards of ${fighter.name}`} onClick={() => setReading(true)}>
        Cards
      </button>
      {reading && <FighterSheet fighter={fighter} onClose={() => setReading(false)} />}
    </li>
  );
}
