// The start of a game: its first state, the setup that its record stores, and the opening events of its log.
import type { LogEntry } from '../../core/engine.js';
import { seal } from '../../core/frozen.js';
import type { TagTeamEvent } from '../board/events.js';
import { beginGame, checkSetup, type CheckedSetup, type TagTeamSetup } from '../game/setup.js';
import { RULES_VERSION } from '../game/versions.js';
import type { TagTeamState } from '../saves/format.js';
import { freezeEvents, storeGame } from '../saves/store.js';
import { showBoard } from '../table/show.js';
import { boardBeforeSetup, boardOfFirstPicks } from './board-after.js';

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

/** The setup as a record stores it: checked, frozen, and with its seed and rules version filled in. */
export function keepSetup(input: unknown): TagTeamSetup {
  const setup = checkSetup(input);
  return seal({ ...setup, rulesVersion: setup.rulesVersion ?? RULES_VERSION });
}

/** Adds the opening events. Tag Team has no rewinds, so the rest of the log needs no change. */
export function completeLog(log: readonly LogEntry<TagTeamEvent>[], setup: TagTeamSetup): LogEntry<TagTeamEvent>[] {
  return [...freezeEvents(openingOf(checkSetup(setup))).map((event) => ({ step: 0, event, standing: true })), ...log];
}

function openingOf(setup: CheckedSetup): TagTeamEvent[] {
  if ('draft' in setup) return [{ type: 'game-started', fighters: boardOfFirstPicks([undefined, undefined]) }];
  // The edits in a `start` have no events, so the log begins with the board after them.
  if (setup.start) return [{ type: 'game-started', fighters: showBoard(beginGame(setup).table) }];
  const events: TagTeamEvent[] = [
    { type: 'game-started', fighters: boardBeforeSetup(setup.teams.flat(), setup.rulesVersion) },
  ];
  beginGame(setup, events);
  return events;
}
