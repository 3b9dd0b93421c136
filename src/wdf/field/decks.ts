import { shuffled } from '../../core/random.js';
import type { Corrections } from '../corrections.js';
import type { CardFace, Piece } from '../model/card.js';
import { chanceOf, type Table } from '../model/duel.js';
import type { Seat } from '../model/seats.js';
import { newId, pileOf } from './zones.js';

export function shuffleDeck(table: Table, player: Seat): void {
  const deck = pileOf(table.duel, 'deck', player);
  restack(
    table,
    deck,
    shuffled(
      deck.map((card) => ({ ...card, faceUp: false })),
      chanceOf(table),
    ),
  );
  table.duel.players[player].searching = false;
  table.log?.push({ type: 'shuffled', player });
}

/** Shows a team what is in a Deck. Ids are given in the order of the cards' faces, so they say nothing of its order. */
export function searchDeck(table: Table, player: Seat): void {
  const { duel } = table;
  const deck = pileOf(duel, 'deck', player);
  const keyed = deck.map((card) => ({ card, key: sortKeyOf(card.face, table.terms.corrections) }));
  keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
  restack(
    table,
    deck,
    shuffled(
      keyed.map(({ card }) => ({ ...card, id: newId(duel), faceUp: false })),
      chanceOf(table),
    ),
  );
  duel.players[player].searching = true;
  table.log?.push({ type: 'searched', player });
}

/**
 * The whole face counts: copies of which only one has been described must not keep the order that they lay in. Its
 * text comes last, since even the order of its keys would tell two copies apart in a view.
 */
function sortKeyOf(face: CardFace, { searchByValues }: Corrections): string {
  const values = searchByValues ? JSON.stringify(face, Object.keys(face).sort()) : '';
  return `${face.name ?? ''}\n${face.passcode ?? 0}\n${values}${JSON.stringify(face)}`;
}

/** Takes `before` out of the duel, and lays `after` on top of their piles. */
export function restack({ duel }: Table, before: readonly Piece[], after: readonly Piece[]): void {
  const gone = new Set(before);
  duel.cards = duel.cards.filter((card) => !gone.has(card)).concat(after);
}
