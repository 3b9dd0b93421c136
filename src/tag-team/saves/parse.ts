import { SetupError } from '../../core/contract.js';
import type { ParsedState } from '../../core/engine.js';
import { seal } from '../../core/frozen.js';
import { invalidSave, readSave, type Format, type ReadSave } from '../../core/save.js';
import type { Problem, Schema } from '../../core/schema.js';
import type { Fighter } from '../fighter/fighter.js';
import { readFighters } from '../game/setup.js';
import { GAME_FORMAT, POSITION_FORMAT, type SavedPosition, type TagTeamState } from './format.js';
import { findPositionFault, findStateFault } from './state-faults.js';
import { positionSchema, stateSchema } from './state-schema.js';
import { gameOf, storeGame } from './store.js';

/**
 * Reads a saved game from JSON text or the value parsed from it. It never throws, and whatever it accepts can be viewed
 * and played. A failure has the code `invalid-json`, `too-large`, `wrong-game`, `unsupported-version` or
 * `invalid-state`, and the `path` of the fault.
 *
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createGame, parseState } from 'tag-team-rules/tag-team';
 *
 * const state = createGame({ teams: [[joan, golem], [bodvar, shango]], seed: 'example' });
 * parseState(JSON.stringify(state)).ok; // => true
 * const cut = parseState('{"game":');
 * !cut.ok && cut.error.code; // => 'invalid-json'
 * ```
 */
export function parseState(value: unknown): ParsedState<TagTeamState> {
  const read = readWithFighters(GAME_FORMAT, stateSchema(), value, findStateFault);
  return read.ok ? { ok: true, state: storeGame(gameOf(seal(read.value))) } : read;
}

export function readPosition(value: unknown): ReadSave<SavedPosition> {
  return readWithFighters(POSITION_FORMAT, positionSchema(), value, findPositionFault);
}

type WithFighters<Saved> = Omit<Saved, 'fighters'> & { fighters: Fighter[] };

function readWithFighters<Saved extends { fighters: unknown[] }>(
  format: Format,
  schema: Schema<Saved>,
  value: unknown,
  findFault: (saved: WithFighters<Saved>) => Problem | undefined,
): ReadSave<WithFighters<Saved>> {
  const read = readSave(format, schema, value);
  return read.ok ? checkContents(format, read.value, findFault) : read;
}

/** Checks the Fighters of a save that has the right shape, and then that its parts fit together. */
export function checkContents<Saved extends { fighters: unknown[] }>(
  format: Format,
  shaped: Saved,
  findFault: (saved: WithFighters<Saved>) => Problem | undefined,
): ReadSave<WithFighters<Saved>> {
  try {
    const saved = { ...shaped, fighters: readFighters(shaped.fighters, (i) => `fighters[${i}]`) };
    const fault = findFault(saved);
    return fault ? invalidSave(format.subject, fault) : { ok: true, value: saved };
  } catch (error) {
    if (error instanceof SetupError) return invalidSave(format.subject, error.problem);
    throw error;
  }
}
