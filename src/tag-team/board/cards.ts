// Decks hold numbers, since finding each revealed card by its id is slow.
import type { CardId } from '../fighter/fighter.js';
import type { DeckCard, Player } from './board.js';
import type { ReadyCard } from './kit.js';
import type { Lineup } from './lineup.js';
import { firstSeatOf, seatsOf, type Seat } from './seats.js';

/** 16 times its owner's seat, plus its index in their Kit's `cards`. Copies share one. Saves rely on this numbering. */
export type CardNumber = number;

export function startingCardOf(seat: Seat): CardNumber {
  return seat << 4;
}

export function ownerOf(card: CardNumber): Seat {
  return card >> 4;
}

export function cardAt({ kits }: Lineup, card: CardNumber): ReadyCard {
  return kits[card >> 4]!.cards[card & 15]!;
}

/** `undefined` if the player has no such card. */
export function numberOf({ kits }: Lineup, player: Player, id: CardId, starred = false): CardNumber | undefined {
  for (const seat of seatsOf(player)) {
    const at = kits[seat]!.cards.findIndex(({ shown }) => shown.id === id && shown.starred === starred);
    if (at >= 0) return startingCardOf(seat) + at;
  }
  return undefined;
}

/** A player's 18 cards that are not starred, unshuffled. */
export function buildCardsOf({ kits }: Lineup, player: Player): CardNumber[] {
  const first = firstSeatOf(player);
  const cards = new Array<CardNumber>(18);
  for (let i = 0; i < 9; i++) {
    cards[i] = startingCardOf(first) + kits[first]!.buildCards[i]!;
    cards[9 + i] = startingCardOf(first + 1) + kits[first + 1]!.buildCards[i]!;
  }
  return cards;
}

export function showCards(lineup: Lineup, cards: readonly CardNumber[], from = 0, to = cards.length): DeckCard[] {
  const shown = new Array<DeckCard>(Math.max(0, to - from));
  for (let i = from; i < to; i++) shown[i - from] = cardAt(lineup, cards[i]!).shown;
  return shown;
}

export function idsOf(lineup: Lineup, cards: readonly CardNumber[], from = 0, to = cards.length): CardId[] {
  const ids = new Array<CardId>(Math.max(0, to - from));
  for (let i = from; i < to; i++) ids[i - from] = cardAt(lineup, cards[i]!).id;
  return ids;
}
