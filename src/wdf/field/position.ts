import type { BattlePosition, Piece } from '../model/card.js';
import type { Table } from '../model/duel.js';
import type { PositionReason } from '../model/events.js';
import { dropEquips, replace } from './zones.js';

/** Turning face-down ends what effects did to a monster. One side of the change is always face-up, so the face is public. */
export function setPosition(table: Table, piece: Piece, position: BattlePosition, reason: PositionReason): Piece {
  const monster = { ...piece.monster!, defending: position !== 'attack' };
  table.log?.push({ type: 'position-changed', card: piece.id, face: piece.face, seat: piece.seat, position, reason });
  if (position !== 'set') return replace(table.duel, { ...piece, faceUp: true, monster });

  dropEquips(table, piece);
  const asPrinted = { ...monster, atk: null, def: null, level: null };
  return replace(table.duel, { ...piece, faceUp: false, counters: undefined, monster: asPrinted });
}
