import { requireState } from '../../core/contract.js';
import type { Applied, ApplyOptions } from '../../core/engine.js';
import type { Failure } from '../../core/result.js';
import type { WdfAction, WdfErrorCode } from '../actions/actions.js';
import { copyDuel, type Duel, type Table } from '../duel/duel.js';
import type { WdfViewer } from '../duel/seats.js';
import type { WdfEvent } from '../events.js';
import { judge } from '../judge/judge.js';
import { judgeRewoundRuling } from '../judge/referee.js';
import { copyBook } from '../referee/book.js';
import { replayHistory } from './history.js';
import { perform } from './perform.js';
import { termsOf } from './setup.js';
import type { Entry, Game, WdfState } from './state.js';
import { viewOf } from './view.js';

// Spares a rewind its replay while the states stay in memory. Without it, playing a record that is full of rewinds
// would take quadratic time. An entry belongs to one history, so it is a safe key.
const duelsAfter = /* @__PURE__ */ new WeakMap<Entry, Duel>();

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
  requireState(state, 'wdf');
  const { game, version, setup, history, duel, book } = state as Game;
  const step = history.length;
  const sender = options?.as;
  const judged = judge((viewer) => viewOf(setup, { duel, book, step }, viewer), action, sender, sender !== undefined);
  if (!judged.ok) return judged;

  const { entry } = judged;
  const events: WdfEvent[] = [];
  const table: Table = { terms: termsOf(setup), duel: copyDuel(duel), book: copyBook(book), step, log: events };
  let earlier: Duel | undefined;
  const recall = (to: number): Duel =>
    (earlier ??= duelsAfter.get(history[to - 1]!) ?? replayHistory(setup, history.slice(0, to)).duel);
  const refusal = judgeRewoundRuling(table, entry, recall);
  if (refusal) return refusal;

  perform(table, entry, recall);
  duelsAfter.set(entry, table.duel);
  const next: Game = { game, version, setup, history: [...history, entry], duel: table.duel, book: table.book };
  return { ok: true, state: next, events };
}

/**
 * {@link apply} for `useReducer` and `Array.reduce`: it returns the next state, or the same one if refused.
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
export function reducer(state: WdfState, action: WdfAction): WdfState {
  const outcome = apply(state, action);
  return outcome.ok ? outcome.state : state;
}
