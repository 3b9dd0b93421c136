// Step 6: the effects after THEN resolve, then the tokens that a track has unleashed, and then the effects marked "last".
// The boards' turn-end passives follow. All of them read the current board.
import { passivesOn } from '../effects/passives.js';
import type { Due } from '../table/declarations.js';
import { NONE, without } from '../table/lists.js';
import { declare, derived, firstOfEachSide, isEndless, type Turn } from '../table/turn.js';
import { settle } from './settle.js';

export function resolveAfterwards(turn: Turn): void {
  const { afterwards, unleashings } = turn.declared;
  if (afterwards.length === 0) {
    if (unleashings.length > 0 && !isEndless(turn)) settle(turn);
    return;
  }
  turn.declared.afterwards = NONE;
  resolveNow(turn, afterwards);
}

/** Effects marked "last" resolve one at a time, each with all of its consequences. */
export function resolveLast(turn: Turn): void {
  const { declared } = turn;
  while (declared.last.length > 0 && !isEndless(turn)) {
    const next = firstOfEachSide(turn, declared.last);
    declared.last = without(declared.last, next);
    resolveNow(turn, next);
  }
}

/** All boards' turn-end passives happen together, once, after a doubled card has resolved again. */
export function resolveTurnEnd(turn: Turn): void {
  const passives = passivesOn(turn, 'turn-end');
  if (passives.length === 0 || isEndless(turn)) return;
  resolveNow(turn, passives);
  resolveLast(turn);
}

function resolveNow(turn: Turn, waiting: readonly Due[]): void {
  const now = turn.table.fighters;
  turn.moment++;
  for (const { source, script } of waiting) declare(derived(source, source.cause, now), script);
  settle(turn);
}
