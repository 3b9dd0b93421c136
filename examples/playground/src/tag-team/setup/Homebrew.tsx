import { useState } from 'react';
import type { Problem } from 'tag-team-rules';
import { attack, block, defineFighter, gainPower, heal, parseFighter, type Fighter } from 'tag-team-rules/tag-team';
import { Dialog } from '../../shared/Dialog';
import { isBuiltIn } from '../roster';
import type { HomebrewShelf } from './useHomebrew';

const EXAMPLE = defineFighter({
  id: 'boxer',
  name: 'The Boxer',
  power: 2,
  health: { max: 14, stops: [5], icons: [{ at: [9], effects: [gainPower(1)] }] },
  cards: [
    { id: 'jab', name: 'Jab', copies: 5, starting: true, effects: [attack()] },
    { id: 'guard', name: 'Guard', copies: 3, effects: [block(gainPower(1))] },
    { id: 'breather', name: 'Breather', copies: 2, effects: [heal(2)], bonus: [gainPower(1)] },
  ],
});

interface Props {
  shelf: HomebrewShelf;
  open: boolean;
  onAdd: (fighter: Fighter) => void;
  onClose: () => void;
}

/** A dialog that takes a Fighter's JSON, or lists what is wrong with it. What was typed stays while it is closed. */
export function Homebrew({ shelf, open, onAdd, onClose }: Props) {
  const [text, setText] = useState('');
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const show = (fighter: Fighter) => setText(JSON.stringify(fighter, null, 2));

  function add() {
    const parsed = parseFighter(text);
    if (!parsed.ok) setProblems(parsed.problems);
    else if (isBuiltIn(parsed.fighter.id)) {
      setProblems([{ path: 'id', message: 'is taken by a Fighter of the base set or Arthur’s Legacy' }]);
    } else {
      setProblems([]);
      onAdd(parsed.fighter);
    }
  }

  if (!open) return null;
  return (
    <Dialog title="Homebrew Fighter" onClose={onClose}>
      <div className="tt-homebrew stack">
        <div className="field">
          <label htmlFor="tt-json">Fighter JSON</label>
          <textarea id="tt-json" rows={12} spellCheck={false} value={text} onChange={(e) => setText(e.target.value)} />
        </div>
        {problems.length > 0 && (
          <div className="problem" role="alert">
            <strong>This Fighter cannot be played yet.</strong>
            <ul>
              {problems.map(({ path, message }, index) => (
                <li key={index}>
                  {path ? <code>{path}</code> : 'The Fighter'} {message}
                </li>
              ))}
            </ul>
          </div>
        )}
        <div className="row">
          <button className="button primary" onClick={add}>
            Add to the roster
          </button>
          <button className="button" onClick={() => show(EXAMPLE)}>
            Fill in an example
          </button>
        </div>
        {shelf.fighters.map((fighter) => (
          <div key={fighter.id} className="tt-bar">
            <b>{fighter.name}</b>
            <div className="row">
              <button className="button small" aria-label={`Edit ${fighter.name}`} onClick={() => show(fighter)}>
                Edit
              </button>
              <button
                className="button small danger"
                aria-label={`Remove ${fighter.name}`}
                onClick={() => shelf.remove(fighter.id)}
              >
                Remove
              </button>
            </div>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
