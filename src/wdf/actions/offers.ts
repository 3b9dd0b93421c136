// What a view's owner is offered: the view's `reports`, and the actions that `legalActions` tries.
import { once } from '../../core/schema.js';
import { asReferee } from '../checks/timing.js';
import { CLOSING_STEPS, MAX_STEPS } from '../model/rules.js';
import type { VisibleDuel } from '../model/view.js';
import { ACTION_TYPES, definitionOf, type ActionType, type WdfAction } from './all.js';

const FIRST: readonly ActionType[] = ['enter-phase', 'end-turn', 'discard', 'life', 'activate', 'set-card'];
const LAST: readonly ActionType[] = ['normal-summon', 'attack', 'battle'];

/** Apps draw their buttons in this order. */
const inOrder = /* @__PURE__ */ once(() => [
  ...FIRST,
  ...ACTION_TYPES.filter((type) => !FIRST.includes(type) && !LAST.includes(type)),
  ...LAST,
]);

export function reportsOf(view: VisibleDuel): ActionType[] {
  if (view.step >= MAX_STEPS) return asReferee(view) && view.step < MAX_STEPS + CLOSING_STEPS ? ['ruling'] : [];
  return inOrder().filter((type) => definitionOf(type).reportable?.(view));
}

export function candidatesOf(view: VisibleDuel): WdfAction[] {
  return inOrder().flatMap((type) => definitionOf(type).candidates?.(view) ?? []);
}
