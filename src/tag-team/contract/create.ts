import { beginGame, checkSetup, type TagTeamSetup } from '../game/setup.js';
import type { TagTeamState } from '../saves/format.js';
import { storeGame } from '../saves/store.js';

/**
 * Starts a game, with chosen teams or with a draft.
 *
 * @throws A `RulesError` with the code `invalid-setup`, whose message and `path` name the fault.
 * @example
 * ```ts
 * import { baseSet, bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createGame, view } from 'tag-team-rules/tag-team';
 *
 * const chosen = createGame({ teams: [[joan, golem], [bodvar, shango]] });
 * view(chosen, 0).stage; // => 'lead'
 * const drafted = createGame({ draft: { roster: baseSet } });
 * view(drafted, 0).stage; // => 'draft'
 * ```
 */
export function createGame(setup: TagTeamSetup): TagTeamState {
  return storeGame(beginGame(checkSetup(setup)));
}
