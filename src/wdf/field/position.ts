// Changing a monster's battle position.
import { overridable } from '../../core/overrides.js';
import { ZONES_IN_A_ROW, type BattlePosition, type Piece } from '../model/card.js';
import type { Table } from '../model/duel.js';
import type { PositionReason } from '../model/events.js';
import { teamOf } from '../model/seats.js';
import { dropEquips, put, replace } from './zones.js';

/** Turning face-down ends what effects did to a monster. It is face-up before or after, so the event may name it. */
export function setPosition(table: Table, piece: Piece, position: BattlePosition, reason: PositionReason): Piece {
  const monster = { ...piece.monster!, defending: position !== 'attack' };
  table.log?.push({ type: 'position-changed', card: piece.id, face: piece.face, seat: piece.seat, position, reason });
  if (position !== 'set') return replace(table.duel, { ...piece, faceUp: true, monster });
  return turnFaceDown(table, { ...piece, monster });
}

/**
 * A Trap Monster is Set in its controller's Spell and Trap Zones instead, or goes to the Graveyard if they are full.
 */
export const turnFaceDown = /* @__PURE__ */ overridable((table: Table, piece: Piece): Piece => {
  if (piece.face.kind !== 'trap') return setInPlace(table, piece);
  const taken = table.duel.cards.filter(
    ({ zone, seat }) => zone === 'spell-trap' && teamOf(seat) === teamOf(piece.seat),
  );
  const slot = Array.from({ length: ZONES_IN_A_ROW }, (_, i) => i).find((i) => taken.every((card) => card.slot !== i));
  const destination =
    slot === undefined
      ? { zone: 'graveyard' as const }
      : { zone: 'spell-trap' as const, seat: piece.seat, slot, faceUp: false };
  return put(table, piece, destination, 'effect');
});

export function setInPlace(table: Table, piece: Piece): Piece {
  dropEquips(table, piece);
  const asPrinted = { ...piece.monster!, atk: null, def: null, level: null };
  return replace(table.duel, { ...piece, faceUp: false, counters: undefined, monster: asPrinted });
}
