import { overridable } from '../../core/overrides.js';
import type { Table } from '../table/table.js';
import { isEndless, type Turn } from '../table/turn.js';
import { followUp } from './3-declare.js';
import { beginMove, changePieces, moveHealthMarkers } from './4-move.js';
import { fireIcons, fireImmediateIcons, unleashNext } from './5-icons.js';

/**
 * Carries out everything that has been declared and all of its consequences, by repeating steps 3 to 5 until nothing is
 * left.
 */
export function settle(turn: Turn): void {
  do followUp(turn);
  while (!isEndless(turn) && (moveAndFireIcons(turn) || unleashNext(turn)));
}

/** Like {@link settle}, for the cards' own actions. Tokens that a track unleashes meanwhile wait for step 6. */
export const settleCards = /* @__PURE__ */ overridable((_: Table, turn: Turn): void => {
  do followUp(turn);
  while (!isEndless(turn) && moveAndFireIcons(turn));
});

/** Returns whether any icon fired. */
function moveAndFireIcons(turn: Turn): boolean {
  if (!beginMove(turn)) return false;
  changePieces(turn);
  if (fireImmediateIcons(turn)) return true;
  moveHealthMarkers(turn);
  return fireIcons(turn);
}
