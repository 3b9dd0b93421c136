// The public functions that start a duel, play it and look at it.
import { readSender, reducerOptions, requireViewer } from '../../core/contract.js';
import type { Applied, ApplyOptions } from '../../core/engine.js';
import { seal } from '../../core/frozen.js';
import type { Failure } from '../../core/result.js';
import type { WdfAction } from '../actions/all.js';
import { attempt, type WdfErrorCode } from '../checks/refusals.js';
import { parseAction } from '../judge/judge.js';
import { newTable } from '../model/duel.js';
import type { WdfEvent } from '../model/events.js';
import { VIEWERS, type WdfViewer } from '../model/seats.js';
import type { WdfSetup } from '../model/setup.js';
import { failureFor } from '../text/describe.js';
import { fullView, type WdfView } from '../view/view.js';
import type { WdfState } from './format.js';
import { judgeAt, playEntry } from './history.js';
import { checkSetup, firstTable } from './setup.js';
import { stateOf, withGame, withTable } from './state.js';

/**
 * Starts a duel, in the Draw Phase of turn 1. If the setup has decks, the engine shuffles them and deals five cards to
 * each player, unless `deal` is `false`.
 *
 * @throws A `RulesError` with the code `invalid-setup`, whose message and `path` name the fault. For an illegal deck,
 * the message names the player and the problems.
 * @example
 * ```ts
 * import { createGame, view } from 'tag-team-rules/wdf';
 *
 * const player = (name: string) => ({ name, actionCards: ['Chair', 'Ladder'] as const });
 * const A = { players: [player('Ann'), player('Abe')] } as const;
 * const B = { players: [player('Bea'), player('Bo')] } as const;
 * const state = createGame({ teams: { A, B } });
 *
 * view(state, 'spectator').players.A1.lp; // => 8000
 * ```
 */
export function createGame(setup: WdfSetup): WdfState {
  return stateOf({ table: firstTable(checkSetup(setup)), history: [] });
}

/**
 * Carries out an action, and returns the next state and the events. By default an Illegal Tag is accepted too: the
 * attempted action does not happen, the team is penalized, and the events include an `offense`. A bad action never
 * causes an exception, and is refused with a {@link WdfErrorCode}.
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
  return withGame(state, (game) => {
    const read = readSender(options);
    if (!read.ok) return read;
    const judged = attempt(() => judgeAt(game, parseAction(game.table, action), read.sender));
    if (!judged.ok) return failureFor(judged.cause);

    const history = [...game.history, seal(judged.value)];
    const events: WdfEvent[] = [];
    const table = newTable(game.table, events);
    playEntry(table, history);
    events.forEach(seal);
    return { ok: true, state: stateOf({ table, history }), events };
  });
}

/**
 * Like {@link apply}, for `useReducer` and `Array.reduce`: returns the next state, or the same state if the action is
 * refused. Use `reducer` for play on one device, and `apply` with `as` for remote players.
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

/**
 * Returns everything that one viewer may know about a duel. The view is safe to send to that viewer.
 *
 * @throws A `RulesError` with the code `invalid-viewer` for anyone but a seat, `'spectator'` or `'referee'`, or
 * `invalid-state` if `state` is not a state of this game.
 * @example
 * ```ts
 * import { createGame, view } from 'tag-team-rules/wdf';
 *
 * const player = (name: string) => ({ name, actionCards: ['Chair', 'Ladder'] as const });
 * const A = { players: [player('Ann'), player('Abe')] } as const;
 * const B = { players: [player('Bea'), player('Bo')] } as const;
 * const state = createGame({ teams: { A, B }, seed: 'example' });
 *
 * const { turn, phase, teams } = view(state, 'spectator');
 * [turn, phase, teams.A.lp]; // => [1, 'draw', 16000]
 * ```
 */
export function view(state: WdfState, viewer: WdfViewer): WdfView {
  return withTable(state, (table) => {
    requireViewer(viewer, VIEWERS);
    return fullView(table, viewer);
  });
}
