import { overridable } from '../../core/overrides.js';
import { shuffled } from '../../core/random.js';
import type { CardFace, Piece } from '../model/card.js';
import { randomOf, type Table } from '../model/duel.js';
import type { Seat } from '../model/seats.js';
import { newId, pileOf } from './zones.js';

export function shuffleDeck(table: Table, player: Seat): void {
  const deck = pileOf(table.duel, 'deck', player);
  restack(
    table,
    deck,
    shuffled(
      deck.map((card) => ({ ...card, faceUp: false })),
      randomOf(table),
    ),
  );
  table.duel.players[player].searching = false;
  table.log?.push({ type: 'shuffled', player });
}

/**
 * Shows a team what is in a Deck. The cards are sorted before they get new ids, so the ids do not reveal the Deck's
 * order.
 */
export function searchDeck(table: Table, player: Seat): void {
  const { duel } = table;
  const deck = pileOf(duel, 'deck', player);
  const keyed = deck.map((card) => ({ card, key: searchKeyOf(table, card.face) }));
  keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
  restack(
    table,
    deck,
    shuffled(
      keyed.map(({ card }) => ({ ...card, id: newId(duel), faceUp: false })),
      randomOf(table),
    ),
  );
  duel.players[player].searching = true;
  table.log?.push({ type: 'searched', player });
}

/**
 * What a search sorts cards by. It covers the whole face, so that two copies which can be told apart never stay in the
 * order of the Deck. The face's JSON text comes last, because even the order of its keys shows in a view.
 */
export const searchKeyOf = /* @__PURE__ */ overridable((_: Table, face: CardFace): string => {
  const values = JSON.stringify(face, Object.keys(face).sort());
  return `${face.name ?? ''}\n${face.passcode ?? 0}\n${values}${JSON.stringify(face)}`;
});

/** Takes `before` out of the duel, and lays `after` on top of their piles. */
export function restack({ duel }: Table, before: readonly Piece[], after: readonly Piece[]): void {
  const gone = new Set(before);
  duel.cards = duel.cards.filter((card) => !gone.has(card)).concat(after);
}
