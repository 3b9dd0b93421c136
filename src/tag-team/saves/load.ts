// Checks the games and Positions that come back from an app.
import { SetupError } from '../../core/contract.js';
import type { ParsedState } from '../../core/engine.js';
import { RulesError } from '../../core/result.js';
import { invalidSave, readSave, trustSave, type Format, type ReadSave } from '../../core/save.js';
import { validate, type Problem, type Schema } from '../../core/schema.js';
import type { Fighter } from '../fighter/fighter.js';
import type { Game } from '../game/game.js';
import { readFighters } from '../game/setup.js';
import { GAME_FORMAT, POSITION_FORMAT, type SavedPosition, type TagTeamState } from './format.js';
import { findPositionFault, findStateFault } from './state-faults.js';
import { positionSchema, stateSchema } from './state-schema.js';
import { freezePosition, frozenGameOf, isStoredPosition, storedGame, storeGame } from './store.js';

/**
 * Reads a saved game from JSON text or a parsed value. `parseState` never throws, and any state that it accepts can be
 * viewed and played. A failure has the code `invalid-json`, `too-large`, `wrong-game`, `unsupported-version` or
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
  return read.ok ? { ok: true, state: storeGame(frozenGameOf(read.value)) } : read;
}

/** Checks a Position, unless the engine made it. It throws a `RulesError` for a bad one. */
export function openPosition(value: unknown): SavedPosition {
  if (isStoredPosition(value)) return value;
  const read = readWithFighters(POSITION_FORMAT, positionSchema(), value, findPositionFault);
  if (!read.ok) throw new RulesError(read.error);
  return freezePosition(read.value);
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
function checkContents<Saved extends { fighters: unknown[] }>(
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

/**
 * Returns the game in a state, which the caller must copy before playing on. A state from an app's storage is checked
 * as `parseState` would check it. A state that the engine made is not checked again.
 */
export function openGame(state: TagTeamState): Game {
  const known = storedGame(state);
  if (known) return known;
  const shaped = validate(stateSchema(), trustSave(GAME_FORMAT, state));
  const read = shaped.ok
    ? checkContents(GAME_FORMAT, shaped.value, findStateFault)
    : invalidSave(GAME_FORMAT.subject, shaped.problems[0]);
  if (!read.ok) throw new RulesError(read.error);
  return frozenGameOf(read.value);
}
