// Step 2.
import { isTurned } from '../board/ring.js';
import type { CardEffect } from '../fighter/effect.js';
import type { Fighter } from '../fighter/fighter.js';
import { testOf } from './read.js';
import type { Test } from './script.js';

/** Whether a card Cancels; `null` if it never can. */
export function cancelTestOf(
  fighter: Fighter,
  front: readonly CardEffect[],
  back?: readonly CardEffect[],
): Test | null {
  const branch = (test: Test, then?: readonly CardEffect[], otherwise?: readonly CardEffect[]): Test[] => {
    const [ifSo, ifNot] = [testsIn(then), testsIn(otherwise)];
    if (ifSo.length + ifNot.length === 0) return [];
    return [(turn, source) => (test(turn, source) ? ifSo : ifNot).some((cancels) => cancels(turn, source))];
  };
  const testsIn = (effects: readonly CardEffect[] = []): Test[] =>
    effects.flatMap((effect) => {
      if (effect.type === 'when') return branch(testOf(fighter, effect.condition), effect.effects, effect.otherwise);
      return effect.type === 'cancel' ? [() => true] : [];
    });
  return branch(({ ring }, { seat, card }) => isTurned(ring, seat, card!), back, front)[0] ?? null;
}
