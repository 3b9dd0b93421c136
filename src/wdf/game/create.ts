import { replayHistory } from './history.js';
import { stateOf } from './open.js';
import { readBasis, type WdfSetup } from './setup.js';
import type { WdfState } from './state.js';

/**
 * Starts a duel, in the Draw Phase of turn 1. With decks, it shuffles them and deals five cards each.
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
  return stateOf(replayHistory(readBasis(setup), []));
}
