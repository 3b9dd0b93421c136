import { isBlindPick, pileOfPick, sourceOf, type BlindPick } from '../model/card-ref.js';
import type { CardFace, CardRef, NewCard, Piece, Zone } from '../model/card.js';
import { described, isKindAssumed } from '../model/description.js';
import { chanceOf, type Table } from '../model/duel.js';
import type { Seat } from '../model/seats.js';
import { newId, pieceOf, pileOf } from './zones.js';

/** The card that a play names. One that is only described is not in the duel yet; `usual` is where such a card comes from. */
export function namedCard(table: Table, player: Seat, ref: CardRef, details?: CardFace, usual: Zone = 'hand'): Piece {
  const { corrections } = table.terms;
  let piece: Piece;
  if (typeof ref === 'string') piece = pieceOf(table.duel, ref);
  else if (isBlindPick(ref)) piece = picked(table, ref);
  else piece = firstMentioned(table, player, { ...ref, from: sourceOf(ref, details, usual, corrections) });
  return details ? { ...piece, face: described(piece.face, details, isKindAssumed(piece, corrections)) } : piece;
}

function picked(table: Table, pick: BlindPick): Piece {
  const { zone, seat } = pileOfPick(pick);
  const pile = pileOf(table.duel, zone, seat);
  if (!('random' in pick)) return pile.at('top' in pick ? -1 : 0)!;
  const faceDown = pile.filter(({ faceUp }) => !faceUp);
  return faceDown[chanceOf(table)(faceDown.length)]!;
}

function firstMentioned({ duel }: Table, player: Seat, card: NewCard & { from: Zone }): Piece {
  const { owner = player, from: zone, ...face } = card;
  const faceUp = zone === 'graveyard' || zone === 'banished' || zone === 'material';
  return { id: newId(duel), zone, seat: owner, slot: null, owner, face: Object.freeze(face), faceUp };
}
