import { seal } from '../../core/frozen.js';
import { RulesError } from '../../core/result.js';
import { invalidSave, trustSave } from '../../core/save.js';
import { validate } from '../../core/schema.js';
import { recognizeFighter } from '../fighter/parse.js';
import type { Game } from '../game/game.js';
import { GAME_FORMAT, type TagTeamState } from './format.js';
import { checkContents } from './parse.js';
import { findStateFault } from './state-faults.js';
import { stateSchema } from './state-schema.js';
import { gameOf, storedGame } from './store.js';

/**
 * The game in a state. Copy it before playing on. A state that the engine made is not checked again; one from an app's
 * storage is checked as `parseState` would check it.
 */
export function openGame(state: TagTeamState): Game {
  const known = storedGame(state);
  if (known) return known;
  const shaped = validate(stateSchema(), trustSave(GAME_FORMAT, state));
  const read = shaped.ok
    ? checkContents(
        GAME_FORMAT,
        { ...shaped.value, fighters: shaped.value.fighters.map(recognizeFighter) },
        findStateFault,
      )
    : invalidSave(GAME_FORMAT.subject, shaped.problems[0]);
  if (!read.ok) throw new RulesError(read.error);
  return gameOf(seal(read.value));
}
