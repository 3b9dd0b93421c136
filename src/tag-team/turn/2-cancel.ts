// Step 2: a cancelled card does nothing at all. Two Cancels cancel each other.
import type { Pair } from '../board/board.js';
import { NONE } from '../table/lists.js';
import type { Revealed } from './1-reveal.js';

/** Returns the cards that are not Cancelled. */
export function cancel(cards: Pair<Revealed>): readonly Revealed[] {
  const isFirstCancelled = isCancelledBy(cards[0], cards[1]);
  const isSecondCancelled = isCancelledBy(cards[1], cards[0]);
  if (isFirstCancelled) return isSecondCancelled ? NONE : [cards[1]];
  return isSecondCancelled ? [cards[0]] : cards;
}

function isCancelledBy(own: Revealed, other: Revealed): boolean {
  if (!other.card.cancels?.(other) && !(other.card.cancelsByAttack?.(other) && !stopsAttack(own))) return false;
  own.turn.log?.push({ type: 'card-cancelled', card: own.card.id, cause: other.cause });
  return true;
}

/**
 * A Cancel that is an Attack's bonus applies only if the Attack succeeds, so a card that Blocks or Cancels stops it.
 */
const stopsAttack = (own: Revealed): boolean => Boolean(own.card.blocks?.(own)) || Boolean(own.card.cancels?.(own));
