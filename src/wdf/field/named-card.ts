import { described, livesInExtraDeck, type CardFace, type CardRef, type Piece } from '../model/card.js';
import { chanceOf, type Table } from '../model/duel.js';
import type { Seat } from '../model/seats.js';
import { newId, pieceOf, pileOf } from './zones.js';

/** The card that a play names. One that is only described comes from a hand or Extra Deck that the table keeps. */
export function namedCard(table: Table, player: Seat, ref: CardRef, details?: CardFace): Piece {
  const { duel } = table;
  let piece: Piece;
  if (typeof ref === 'string') piece = pieceOf(duel, ref);
  else if ('top' in ref) piece = pileOf(duel, 'deck', ref.top).at(-1)!;
  else if ('random' in ref) {
    const hand = pileOf(duel, 'hand', ref.random);
    piece = hand[chanceOf(table)(hand.length)]!;
  } else {
    const { owner = player, ...face } = ref;
    const zone = livesInExtraDeck(face) ? 'extra-deck' : 'hand';
    piece = { id: newId(duel), zone, seat: owner, slot: null, owner, face: Object.freeze(face), faceUp: false };
  }
  return details ? { ...piece, face: described(piece.face, details) } : piece;
}
