// Step 2: a cancelled card does nothing at all. Two Cancels cancel each other.
import type { Pair } from '../board/board.js';
import type { Revealed } from './1-reveal.js';

/** Returns the cards that are left. */
export function cancel(cards: Pair<Revealed>): Revealed[] {
  return cards.filter((own) => !isCancelledBy(own, cards[own.you.player === 0 ? 1 : 0]));
}

function isCancelledBy({ turn, card }: Revealed, other: Revealed): boolean {
  if (!other.card.cancels?.(other)) return false;
  turn.log?.push({ type: 'card-cancelled', card: card.id, cause: other.cause });
  return true;
}
