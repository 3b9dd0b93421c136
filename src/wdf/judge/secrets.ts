import type { WdfAction } from '../actions/all.js';
import { refuse } from '../checks/refuse.js';
import { isBlindPick, pileOfPick } from '../model/card-ref.js';
import { teamOf, type Seat } from '../model/seats.js';
import type { VisibleDuel } from '../model/view.js';

/**
 * A remote player cannot take or uncover a card that they do not see in the other team's Deck, hand or Extra Deck,
 * because no rewind could make it secret again. That team, or the referee, reports what the effect does to it.
 */
export function needSightOfOpposingCards(view: VisibleDuel, sender: Seat, action: WdfAction): void {
  const pile = pileReachedBy(action);
  if (!pile || !view.hasDecks || teamOf(pile.seat) === teamOf(sender)) return;
  const { zone, seat } = pile;
  const { count, cards } = view.players[seat][zone === 'extra-deck' ? 'extraDeck' : zone];
  if (cards.length === count) return;
  const team = teamOf(seat);
  refuse('not-allowed', `Only team ${team} or the referee may take or uncover a hidden card in ${seat}'s ${zone}.`, {
    reason: 'opposing-secret',
    seat,
    zone,
  });
}

/** The pile in which an action reaches for cards without naming their ids. */
function pileReachedBy(action: WdfAction): ReturnType<typeof pileOfPick> | undefined {
  if (action.type === 'excavate') return { zone: 'deck', seat: action.seat ?? action.player };
  return 'card' in action && isBlindPick(action.card) ? pileOfPick(action.card) : undefined;
}
