import { isObject } from '../../core/schema.js';
import type { WdfAction } from '../actions/all.js';
import { duelAt } from './checkpoints.js';
import { gameOf, stateOf } from './open.js';
import type { WdfState } from './state.js';

/** `undo`'s short cut. Every accepted action is one entry of the history, so nothing needs judging again. */
export function takeBack(
  state: WdfState,
  entries: readonly { action: WdfAction }[],
  kept: number,
): WdfState | undefined {
  // If the state's history has other steps or types of action than the record, `undo` believes the record.
  if (!isObject(state) || !Array.isArray(state.history) || state.history.length !== entries.length) return undefined;
  const game = gameOf(state);
  const { history, moments } = game;
  const agrees = ({ action }: { action: WdfAction }, step: number): boolean =>
    isObject(action) && (action.step ?? step) === step && [action.type, 'offense'].includes(history[step]!.type);
  if (!entries.every(agrees)) return undefined;
  return stateOf({
    ...game,
    history: history.slice(0, kept),
    moments: moments.slice(0, kept + 1),
    duel: duelAt(game, kept),
  });
}
