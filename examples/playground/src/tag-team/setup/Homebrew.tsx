import { useState } from 'react';
import type { Problem } from 'tag-team-rules';
import { parseFighter, type Fighter } from 'tag-team-rules/tag-team';
import { Dialog } from '../../shared/Dialog';
import { useConfirm } from '../../shared/useConfirm';
import type { SavedTexts } from '../../shared/useSavedTexts';
import { isBuiltIn } from '../roster';
import { exampleFighter } from './example';
import type { HomebrewShelf } from './useHomebrew';

const jsonOf = (fighter: Fighter) => JSON.stringify(fighter, null, 2);

interface Props {
  shelf: HomebrewShelf;
  /** Holds the typed JSON, so that it outlasts the dialog, a game and a reload. */
  form: SavedTexts;
  onAdd: (fighter: Fighter) => void;
  onClose: () => void;
}

/** A dialog that takes a Fighter's JSON, or lists what is wrong with it. It asks before any text or Fighter is lost. */
export function Homebrew({ shelf, form, onAdd, onClose }: Props) {
  const text = form.texts.json ?? '';
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const { dialog, ask } = useConfirm();
  const example = exampleFighter(shelf.isTaken);

  function fillIn(fighter: Fighter) {
    form.set({ json: jsonOf(fighter) });
    setProblems([]);
  }

  function show(fighter: Fighter) {
    const nothingToLose = !text.trim() || [example, ...shelf.fighters].some((other) => jsonOf(other) === text);
    if (nothingToLose) return fillIn(fighter);
    ask({
      title: 'Replace your text?',
      detail: 'What you typed has not been added to the roster, and will be lost.',
      cancel: 'Keep my text',
      confirm: 'Replace it',
      onConfirm: () => fillIn(fighter),
    });
  }

  function save(fighter: Fighter) {
    // The text becomes that of the saved Fighter, so that `show` knows it is safe to replace.
    fillIn(fighter);
    onAdd(fighter);
  }

  function add() {
    const parsed = parseFighter(text);
    if (!parsed.ok) return setProblems(parsed.problems);
    const { fighter } = parsed;
    // `parseFighter` accepts a blank name, so that a Fighter who was saved with one still opens.
    if (!fighter.name.trim()) return setProblems([{ path: 'name', message: 'must not be blank' }]);
    if (isBuiltIn(fighter.id)) {
      return setProblems([{ path: 'id', message: 'is taken by a Fighter of the base set or Arthur’s Legacy' }]);
    }
    setProblems([]);
    const owner = shelf.ownerOf(fighter.id);
    if (owner === undefined) return save(fighter);
    ask({
      title: `Replace ${owner}?`,
      detail: `The id “${fighter.id}” already belongs to ${owner}. To keep both, go back and choose another id.`,
      cancel: 'Go back',
      confirm: 'Replace the Fighter',
      onConfirm: () => save(fighter),
    });
  }

  function remove({ id, name }: Fighter) {
    ask({
      title: `Remove ${name}?`,
      detail: 'The Fighter will be deleted from this browser. This cannot be undone.',
      cancel: 'Keep the Fighter',
      confirm: 'Remove the Fighter',
      onConfirm: () => shelf.remove(id),
    });
  }

  return (
    <Dialog title="Homebrew Fighter" onClose={onClose}>
      <div className="tt-homebrew stack">
        <div className="field">
          <label htmlFor="tt-json">Fighter JSON</label>
          <textarea
            id="tt-json"
            rows={12}
            spellCheck={false}
            value={text}
            onChange={(e) => form.set({ json: e.target.value })}
          />
        </div>
        {form.failed && (
          <p className="problem" role="alert">
            This browser’s storage is full or blocked, so a reload will lose this text.
          </p>
        )}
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
          <button className="button" onClick={() => show(example)}>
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
                onClick={() => remove(fighter)}
              >
                Remove
              </button>
            </div>
          </div>
        ))}
      </div>
      {dialog}
    </Dialog>
  );
}
