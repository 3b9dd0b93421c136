import type { BattlePosition, Piece } from '../model/card.js';
import type { Table } from '../model/duel.js';
import type { PositionReason } from '../model/events.js';
import { replace } from './zones.js';

/** Turning face-down ends changes to ATK and DEF. One side of the change is always face-up, so the face is public. */
export function setPosition(table: Table, piece: Piece, position: BattlePosition, reason: PositionReason): Piece {
  const faceUp = position !== 'set';
  const monster = { ...piece.monster!, defending: position !== 'attack', ...(!faceUp && { atk: null, def: null }) };
  table.log?.push({ type: 'position-changed', card: piece.id, face: piece.face, seat: piece.seat, position, reason });
  return replace(table.duel, { ...piece, faceUp, monster });
}
