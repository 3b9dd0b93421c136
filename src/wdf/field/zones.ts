// Where cards go. Every change of place goes through `put`.
import {
  isInPlainSight,
  isOnField,
  livesInExtraDeck,
  placeOf,
  positionOf,
  type BattlePosition,
  type Piece,
  type Slot,
  type Zone,
} from '../model/card.js';
import type { Duel, Table } from '../model/duel.js';
import type { MoveReason } from '../model/events.js';
import { teamOf, type Seat, type Team } from '../model/seats.js';

export interface Destination {
  readonly zone: Zone;
  /** Only on the field: elsewhere a card is its owner's. */
  readonly seat?: Seat;
  readonly slot?: Slot;
  readonly faceUp?: boolean;
  readonly position?: BattlePosition;
  readonly host?: string;
  readonly bottom?: boolean;
}

export const newId = (duel: Duel): string => `c${++duel.serial}`;

export const pieceOf = ({ cards }: Duel, id: string): Piece => cards.find((card) => card.id === id)!;

/** Bottom first. */
export const pileOf = ({ cards }: Duel, zone: Zone, seat: Seat): Piece[] =>
  cards.filter((card) => card.zone === zone && card.seat === seat);

export function replace({ cards }: Duel, piece: Piece): Piece {
  cards[cards.findIndex(({ id }) => id === piece.id)] = piece;
  return piece;
}

/** Moves a card, which need not be in the duel yet, and returns it as it then is. */
export function put(table: Table, piece: Piece, destination: Destination, reason: MoveReason): Piece {
  const { duel } = table;
  if (destination.slot === 'field') clearFieldZone(table, teamOf(destination.seat!), piece);
  const placed = arrive(table, piece, destination);
  const at = duel.cards.findIndex(({ id }) => id === piece.id);
  if (at >= 0) duel.cards.splice(at, 1);

  const isHeld = placed.zone === 'hand' || placed.zone === 'deck' || (placed.zone === 'extra-deck' && !placed.faceUp);
  const isGone = piece.token ? !isOnField(placed) : !table.terms.hasDecks && (isHeld || placed.zone === 'out');
  if (!isGone && destination.bottom) duel.cards.unshift(placed);
  else if (!isGone) duel.cards.push(placed);

  table.log?.push({
    type: 'card-moved',
    reason,
    owner: piece.owner,
    face: piece.faceUp || placed.faceUp ? piece.face : null,
    from: at < 0 && piece.token ? null : placeOf(piece),
    to: isGone && piece.token ? null : placeOf(placed),
    was: at >= 0 && isInPlainSight(piece) ? piece.id : null,
    card: !isGone && isInPlainSight(placed) ? placed.id : null,
    position: positionOf(placed),
  });
  if (placed.id !== piece.id && piece.monster) {
    for (const material of duel.cards.filter(({ host }) => host === piece.id)) toGraveyard(table, material, 'detached');
  }
  return placed;
}

/** A new Field Spell sends the team's old one to the Graveyard. */
function clearFieldZone(table: Table, team: Team, arriving: Piece): void {
  const old = table.duel.cards.find(({ slot, seat }) => slot === 'field' && teamOf(seat) === team);
  if (old && old.id !== arriving.id) toGraveyard(table, old, 'replaced');
}

function arrive({ duel }: Table, piece: Piece, destination: Destination): Piece {
  const { owner, face, token } = piece;
  const { slot = null, position, host } = destination;
  const seat = (isOnField(destination) ? destination.seat : undefined) ?? owner;
  // A monster that only changes zones or control is still the same monster.
  if (piece.monster && destination.zone === 'monster') return { ...piece, seat, slot };

  let { zone } = destination;
  if ((zone === 'hand' || zone === 'deck') && livesInExtraDeck(face)) zone = 'extra-deck';
  const isPrivate = zone === 'hand' || zone === 'deck' || zone === 'extra-deck';
  if (isPrivate && duel.players[owner].eliminated) zone = 'out';
  const faceUp = isFaceUp(zone, destination);
  const monster = {
    defending: position === 'defense' || position === 'set',
    atk: null,
    def: null,
    movedOn: duel.turn,
    attackedOn: 0,
  };
  return {
    id: newId(duel),
    zone,
    seat,
    slot,
    owner,
    face,
    faceUp,
    ...(token && { token }),
    ...(host && { host }),
    ...(zone === 'monster' && { monster }),
  };
}

function isFaceUp(zone: Zone, destination: Destination): boolean {
  switch (zone) {
    case 'graveyard':
    case 'material':
      return true;
    case 'monster':
      return destination.position !== 'set';
    case 'spell-trap':
    case 'banished':
      return destination.faceUp ?? true;
    case 'extra-deck':
      return destination.zone === zone && (destination.faceUp ?? false);
    default:
      return false;
  }
}

export function toGraveyard(table: Table, piece: Piece, reason: MoveReason): void {
  put(table, piece, { zone: 'graveyard' }, reason);
}

/** An eliminated player's hand and Decks stay where they are, out of sight, in case the referee brings them back. */
export function removeMonstersOf(table: Table, player: Seat): void {
  const monsters = table.duel.cards.filter(
    ({ monster, owner, seat }) => monster && (owner === player || seat === player),
  );
  for (const monster of monsters) put(table, monster, { zone: 'out' }, 'elimination');
}
