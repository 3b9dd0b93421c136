import type { CardFace, CardRef, NewCard, Piece } from '../model/card.js';
import { randomOf, type Table } from '../model/duel.js';
import { described, isBlindPick, isKindAssumed, pileOfPick, type BlindPick } from '../model/naming.js';
import type { Seat } from '../model/seats.js';
import { newId, pieceOf, pileOf } from './zones.js';

/** The card that a play names. A card that is mentioned for the first time is not in the duel until it is `put`. */
export function namedCard(table: Table, player: Seat, ref: CardRef, details?: CardFace): Piece {
  let piece: Piece;
  if (typeof ref === 'string') piece = pieceOf(table.duel, ref);
  else if (isBlindPick(ref)) piece = picked(table, ref);
  else piece = firstMentioned(table, player, ref);
  return details ? { ...piece, face: described(piece.face, details, isKindAssumed(table, piece)) } : piece;
}

function picked(table: Table, pick: BlindPick): Piece {
  const { zone, seat } = pileOfPick(pick);
  const pile = pileOf(table.duel, zone, seat);
  if (!('random' in pick)) return pile.at('top' in pick ? -1 : 0)!;
  const faceDown = pile.filter(({ faceUp }) => !faceUp);
  return faceDown[randomOf(table)(faceDown.length)]!;
}

function firstMentioned({ duel }: Table, player: Seat, card: NewCard): Piece {
  const { owner = player, from: zone = 'hand', ...face } = card;
  const faceUp = zone === 'graveyard' || zone === 'banished' || zone === 'material';
  return { id: newId(duel), zone, seat: owner, slot: null, owner, face, faceUp };
}
