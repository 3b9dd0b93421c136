import type { Table } from '../duel/duel.js';
import type { PositionReason } from '../events.js';
import type { BattlePosition, Piece } from './card.js';
import { replace } from './zones.js';

/** Turning face-down ends changes to ATK and DEF. One side of the change is always face-up, so the face is public. */
export function setPosition(table: Table, piece: Piece, position: BattlePosition, reason: PositionReason): Piece {
  const faceUp = position !== 'set';
  const monster = { ...piece.monster!, defending: position !== 'attack', ...(!faceUp && { atk: null, def: null }) };
  table.log?.push({ type: 'position-changed', card: piece.id, face: piece.face, seat: piece.seat, position, reason });
  return replace(table.duel, { ...piece, faceUp, monster });
}
