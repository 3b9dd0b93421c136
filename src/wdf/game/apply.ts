import { readSender, reducerOptions } from '../../core/contract.js';
import type { Applied, ApplyOptions } from '../../core/engine.js';
import type { Failure } from '../../core/result.js';
import type { WdfAction } from '../actions/all.js';
import type { WdfErrorCode } from '../checks/refusals.js';
import { attempt } from '../checks/refuse.js';
import type { Duel } from '../model/duel.js';
import type { WdfEvent } from '../model/events.js';
import type { WdfViewer } from '../model/seats.js';
import { duelAt, momentOf } from './checkpoints.js';
import { standingOf, tableAt } from './game.js';
import { judgeInFull } from './judge-in-full.js';
import { gameOf, stateOf } from './open.js';
import { perform } from './perform.js';
import type { WdfState } from './state.js';

/**
 * Carries out an action. An Illegal Tag is accepted too: the act does not happen, its penalty does, and the events
 * include an `offense`. It never throws because of the action: a bad one is refused with a {@link WdfErrorCode}.
 *
 * @throws A `RulesError` with the code `invalid-state` if `state` is not a state of this game.
 * @example
 * ```ts
 * import { apply, createGame, view } from 'tag-team-rules/wdf';
 *
 * const player = (name: string) => ({ name, actionCards: ['Chair', 'Ladder'] as const });
 * const A = { players: [player('Ann'), player('Abe')] } as const;
 * const B = { players: [player('Bea'), player('Bo')] } as const;
 * const state = createGame({ teams: { A, B }, seed: 'example' });
 *
 * const ended = apply(state, { type: 'end-turn', player: 'A1' });
 * ended.ok && view(ended.state, 'spectator').turn; // => 2
 * const refused = apply(state, { type: 'end-turn', player: 'A1' }, { as: 'B1' });
 * !refused.ok && refused.error.code; // => 'not-allowed'
 * ```
 */
export function apply(
  state: WdfState,
  action: WdfAction,
  options?: ApplyOptions<WdfViewer>,
): Applied<WdfState, WdfEvent> | Failure<WdfErrorCode> {
  const game = gameOf(state);
  const read = readSender(options);
  if (!read.ok) return read;
  const standing = standingOf(game);
  let earlier: Duel | undefined;
  const recall = (to: number): Duel => (earlier ??= duelAt(game, to));
  const judged = attempt(() => judgeInFull(game, standing, recall, action, read.sender));
  if (!judged.ok) return judged;

  const entry = judged.value;
  const events: WdfEvent[] = [];
  const table = tableAt(game, standing, events);
  perform(table, entry, recall);
  const history = [...game.history, Object.freeze(entry)];
  const moments = [...game.moments, momentOf(table)];
  return { ok: true, state: stateOf({ ...game, history, moments, duel: table.duel }), events };
}

/**
 * {@link apply} for `useReducer` and `Array.reduce`: it returns the next state, or the same one if refused. It is for
 * one device: use `apply` with `as` for remote players.
 *
 * @throws A `RulesError` with the code `invalid-state` if `state` is not a state of this game.
 * @example
 * ```ts
 * import { createGame, reducer, view } from 'tag-team-rules/wdf';
 *
 * const player = (name: string) => ({ name, actionCards: ['Chair', 'Ladder'] as const });
 * const A = { players: [player('Ann'), player('Abe')] } as const;
 * const B = { players: [player('Bea'), player('Bo')] } as const;
 * const state = createGame({ teams: { A, B }, seed: 'example' });
 *
 * const next = reducer(state, { type: 'end-turn', player: 'A1' });
 * view(next, 'spectator').turn; // => 2
 * reducer(next, { type: 'end-turn', player: 'A1' }) === next; // => true
 * ```
 */
export function reducer(state: WdfState, action: WdfAction): WdfState;
export function reducer(state: WdfState, action: WdfAction, options?: ApplyOptions<WdfViewer> | number): WdfState {
  const outcome = apply(state, action, reducerOptions(options));
  return outcome.ok ? outcome.state : state;
}
