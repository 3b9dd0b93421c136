import { readSender, reducerOptions } from '../../core/contract.js';
import type { Applied, ApplyOptions } from '../../core/engine.js';
import type { Failure } from '../../core/result.js';
import type { TagTeamEvent } from '../board/events.js';
import type { TagTeamAction, TagTeamErrorCode } from '../game/actions.js';
import { perform } from '../game/flow.js';
import { copyGame, type Game } from '../game/game.js';
import { judge, questionOf } from '../game/judge.js';
import type { TagTeamState } from '../saves/format.js';
import { openGame } from '../saves/load.js';
import { freezeEvents, storeGame } from '../saves/store.js';
import { boardForEvent } from '../table/show.js';
import type { TagTeamViewer } from './view.js';

/**
 * Carries out an action, and returns the next state and the events. Once both players have answered, the game plays on
 * to the next decision, through a whole Fight step if necessary. A bad action never causes an exception, and is refused
 * with a {@link TagTeamErrorCode}.
 *
 * @throws A `RulesError` with the code `invalid-state` if `state` is not a state of this game.
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { apply, createGame, view } from 'tag-team-rules/tag-team';
 *
 * const state = createGame({ teams: [[joan, golem], [bodvar, shango]], seed: 'example' });
 * const led = apply(state, { type: 'lead', player: 0, fighter: 'joan' });
 * led.ok && view(led.state, 0).waitingFor; // => [1]
 * const refused = apply(state, { type: 'lead', player: 0, fighter: 'bodvar' });
 * !refused.ok && refused.error.code; // => 'invalid-option'
 * ```
 */
export function apply(
  state: TagTeamState,
  action: TagTeamAction,
  options?: ApplyOptions<TagTeamViewer>,
): Applied<TagTeamState, TagTeamEvent> | Failure<TagTeamErrorCode> {
  const before = openGame(state);
  const read = readSender(options);
  if (!read.ok) return read;
  const { sender } = read;
  const judged = judge(questionOf(before), action, sender, sender !== undefined);
  if (!judged.ok) return judged;

  const game = copyGame(before);
  const events: TagTeamEvent[] = [];
  game.table.log = events;
  perform(game, normalize(judged.action));
  game.table.log = null;
  freezeEvents(events);
  const { type } = judged.action;
  if (game.step > before.step && type !== 'concede' && type !== 'end') rememberFight(before, game, events);
  return { ok: true, state: storeGame(game, state), events };
}

/**
 * Like {@link apply}, for `useReducer` and `Array.reduce`: returns the next state, or the same state if the action is
 * refused. Use `reducer` for play on one device, and `apply` with `as` for remote players.
 *
 * @throws A `RulesError` with the code `invalid-state` if `state` is not a state of this game.
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createGame, reducer, view } from 'tag-team-rules/tag-team';
 *
 * const state = createGame({ teams: [[joan, golem], [bodvar, shango]], seed: 'example' });
 * const next = reducer(state, { type: 'lead', player: 0, fighter: 'joan' });
 * view(next, 0).waitingFor; // => [1]
 * reducer(next, { type: 'lead', player: 0, fighter: 'golem' }) === next; // => true
 * ```
 */
export function reducer(state: TagTeamState, action: TagTeamAction): TagTeamState;
export function reducer(
  state: TagTeamState,
  action: TagTeamAction,
  options?: ApplyOptions<TagTeamViewer> | number,
): TagTeamState {
  const outcome = apply(state, action, reducerOptions(options));
  return outcome.ok ? outcome.state : state;
}

/**
 * Prepares an action to be stored in a state. It removes `undefined` fields, which JSON would lose, and `step`, which
 * would make the states of equal games differ.
 */
function normalize(action: TagTeamAction): TagTeamAction {
  if (action.type === 'concede' || action.type === 'end') return action;
  const { player } = action;
  switch (action.type) {
    case 'build': {
      const { card, position, bottom } = action;
      return bottom ? { type: 'build', player, card, position, bottom } : { type: 'build', player, card, position };
    }
    case 'draft': {
      const { fighter, discard } = action;
      return discard ? { type: 'draft', player, fighter, discard } : { type: 'draft', player, fighter };
    }
    case 'lead':
      return { type: 'lead', player, fighter: action.fighter };
    case 'choose':
      return { type: 'choose', player, option: action.option };
  }
}

/**
 * Updates `lastFight`. It leaves out the first event, `answered`, so that the state does not depend on who answered
 * first.
 */
function rememberFight(before: Game, game: Game, events: readonly TagTeamEvent[]): void {
  const fresh = events.slice(1);
  const last = before.lastFight;
  if (game.round > before.round) {
    game.lastFight = { before: boardForEvent(before.table), events: fresh };
  } else if (last) {
    game.lastFight = { before: last.before, events: [...last.events, ...fresh] };
  }
}
