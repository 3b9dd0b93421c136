import type { LogEntry } from '../../core/engine.js';
import type { TagTeamEvent } from '../board/events.js';
import { beginGame, checkSetup, type CheckedSetup, type TagTeamSetup } from '../game/setup.js';
import { showBoard } from '../table/show.js';
import { boardBeforeSetup, EMPTY_PLACE } from './board-after.js';

/** Nothing in Tag Team is ever undone, so this only adds the opening. */
export function completeLog(log: readonly LogEntry<TagTeamEvent>[], setup: TagTeamSetup): LogEntry<TagTeamEvent>[] {
  return [...openingOf(checkSetup(setup)).map((event) => ({ step: 0, event, standing: true })), ...log];
}

function openingOf(setup: CheckedSetup): TagTeamEvent[] {
  if ('draft' in setup)
    return [
      {
        type: 'game-started',
        fighters: [
          [EMPTY_PLACE, EMPTY_PLACE],
          [EMPTY_PLACE, EMPTY_PLACE],
        ],
      },
    ];
  // Pieces that are put in place by hand have no events, so such a game's story begins after that.
  if (setup.start) return [{ type: 'game-started', fighters: showBoard(beginGame(setup).table) }];
  const events: TagTeamEvent[] = [{ type: 'game-started', fighters: boardBeforeSetup(setup.teams.flat()) }];
  beginGame(setup, events);
  return events;
}
