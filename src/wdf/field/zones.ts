// Where cards go and how they lie. Every change of place goes through `put`.
import { overridable } from '../../core/overrides.js';
import {
  isInPlainSight,
  isOnField,
  livesInExtraDeck,
  livesInMainDeck,
  placeOf,
  positionOf,
  type BattlePosition,
  type CardFace,
  type Piece,
  type Place,
  type Slot,
  type Zone,
} from '../model/card.js';
import type { Duel, Table } from '../model/duel.js';
import type { MoveReason, SummonKind } from '../model/events.js';
import { SEATS, teamOf, type Seat, type Team } from '../model/seats.js';
import { hasDecks } from '../model/setup.js';

export interface Destination {
  readonly zone: Zone;
  /** Whose zones or hand it goes to. In any other zone, a card goes to its owner's. */
  readonly seat?: Seat;
  readonly slot?: Slot;
  readonly faceUp?: boolean;
  readonly position?: BattlePosition;
  readonly host?: string;
  readonly bottom?: boolean;
  /** The player who summons it, if it goes to another player's field. */
  readonly by?: Seat;
  readonly summon?: SummonKind;
}

export const newId = (duel: Duel): string => `c${++duel.serial}`;

export const pieceOf = ({ cards }: Duel, id: string): Piece => cards.find((card) => card.id === id)!;

/** The cards of a pile, from the bottom up. */
export const pileOf = ({ cards }: Duel, zone: Zone, seat: Seat): Piece[] =>
  cards.filter((card) => card.zone === zone && card.seat === seat);

export const materialsOf = ({ cards }: Duel, { id }: Piece): Piece[] => cards.filter(({ host }) => host === id);

/** The id that an event may give for a card; `null` if the card is out of sight, or the engine does not track it. */
export const publicIdOf = ({ cards }: Duel, piece: Piece): string | null =>
  isInPlainSight(piece) && cards.some(({ id }) => id === piece.id) ? piece.id : null;

export function replace({ cards }: Duel, piece: Piece): Piece {
  cards[cards.findIndex(({ id }) => id === piece.id)] = piece;
  return piece;
}

/** Moves a card, which need not be in the duel yet, and returns it as it then is. */
export function put(table: Table, piece: Piece, destination: Destination, reason: MoveReason): Piece {
  const { duel } = table;
  if (destination.slot === 'field') clearFieldZone(table, teamOf(destination.seat!), piece);
  const arrived = arrive(table, piece, possibleDestination(table, piece, destination));
  const placed =
    arrived.zone === 'deck' && !piece.token ? arriveInDeck(table, piece, arrived, destination.bottom) : arrived;
  const at = duel.cards.findIndex(({ id }) => id === piece.id);
  if (at >= 0) duel.cards.splice(at, 1);
  // A Token comes from no pile, and reaches none.
  if (!piece.token) {
    stopShowing(duel, piece);
    stopShowing(duel, placed);
  }

  const isHeld = placed.zone === 'hand' || placed.zone === 'deck' || (placed.zone === 'extra-deck' && !placed.faceUp);
  const isGone = piece.token ? !isOnField(placed) : !hasDecks(table.setup) && (isHeld || placed.zone === 'out');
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
    ...(destination.by && { by: destination.by }),
    ...(destination.summon && { summon: destination.summon }),
  });
  if (placed.id !== piece.id && piece.monster) {
    for (const material of materialsOf(duel, piece)) toGraveyard(table, material, 'detached');
    dropEquips(table, piece);
  }
  return placed;
}

/** A monster that leaves its zones, or turns face-down, loses the cards that are equipped to it. */
export function dropEquips(table: Table, { id }: Piece): void {
  const equips = table.duel.cards.filter(({ equippedTo }) => equippedTo === id);
  for (const equip of equips) toGraveyard(table, equip, 'unequipped');
}

/** A new Field Spell sends the team's old one to the Graveyard. */
function clearFieldZone(table: Table, team: Team, arriving: Piece): void {
  const old = table.duel.cards.find(({ slot, seat }) => slot === 'field' && teamOf(seat) === team);
  if (old && old.id !== arriving.id) toGraveyard(table, old, 'replaced');
}

function arrive(table: Table, piece: Piece, destination: Destination): Piece {
  const { duel } = table;
  const { owner, face, token, listed } = piece;
  const { slot = null, host } = destination;
  const zone = zoneFor(piece, destination);
  const seat = (isOnField({ zone }) || zone === 'hand' ? destination.seat : undefined) ?? owner;
  // A monster that only changes zones or control is still the same monster.
  if (piece.monster && zone === 'monster') return { ...piece, seat, slot };

  const isPrivate = zone === 'hand' || zone === 'deck' || zone === 'extra-deck';
  if (isPrivate && duel.players[seat].eliminated) {
    return { id: newId(duel), zone: 'out', seat, slot, owner, face, faceUp: false, ...(listed && { listed }) };
  }

  const position = positionOnArrival(table, piece, destination.position);
  const faceUp = isFaceUp(zone, { ...destination, position });
  const staysInRow = piece.zone === 'spell-trap' && zone === 'spell-trap' && faceUp;
  const monster = {
    defending: position === 'defense' || position === 'set',
    atk: null,
    def: null,
    level: null,
    movedOn: duel.turn,
    attackedOn: 0,
    pausedAgainst: null,
  };
  return {
    id: newId(duel),
    zone,
    seat,
    slot,
    owner,
    face,
    faceUp,
    ...(listed && { listed }),
    ...(staysInRow && { counters: piece.counters, equippedTo: slot === 'field' ? undefined : piece.equippedTo }),
    ...(zone === 'spell-trap' && !faceUp && { setOn: duel.turn }),
    ...(token && { token }),
    ...(host && { host }),
    ...(zone === 'monster' && { monster }),
  };
}

/** A dealt card is from the Main Deck unless it is known to be from the Extra Deck. */
export const isMainDeckCard = (face: CardFace, isDealt: boolean): boolean =>
  isDealt ? !livesInExtraDeck(face) : livesInMainDeck(face);

/**
 * Of Main Deck cards, only a face-up Pendulum Monster is ever in the Extra Deck. Judging refuses any other that the
 * player can see, and one that is hidden from them goes to the Deck.
 */
export const possibleDestination = /* @__PURE__ */ overridable(
  ({ setup }: Table, { face }: Piece, destination: Destination): Destination => {
    if (destination.zone !== 'extra-deck' || !isMainDeckCard(face, hasDecks(setup))) return destination;
    return face.pendulum || !face.kind ? { ...destination, faceUp: true } : { zone: 'deck' };
  },
);

/**
 * A card that moves within its Deck keeps its id, or an open search would show which card had been moved. An excavated
 * card that goes back on top stays excavated. Any other card on top covers the excavated ones, which are hidden again.
 */
export const arriveInDeck = /* @__PURE__ */ overridable(
  ({ duel }: Table, piece: Piece, arrived: Piece, bottom?: boolean): Piece => {
    const placed = piece.zone === 'deck' ? { ...arrived, id: piece.id, faceUp: piece.faceUp && !bottom } : arrived;
    if (bottom || placed.faceUp) return placed;
    for (const card of pileOf(duel, 'deck', placed.seat)) if (card.faceUp) replace(duel, { ...card, faceUp: false });
    return placed;
  },
);

/**
 * A Link Monster is always in Attack Position. Judging cannot refuse another position for a card that is picked unseen.
 */
export const positionOnArrival = /* @__PURE__ */ overridable(
  (_: Table, { face }: Piece, wanted: BattlePosition | undefined): BattlePosition | undefined =>
    face.kind === 'link-monster' ? 'attack' : wanted,
);

const zoneFor = ({ face }: Piece, { zone }: Destination): Zone =>
  (zone === 'hand' || zone === 'deck') && livesInExtraDeck(face) ? 'extra-deck' : zone;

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

export const leavesFieldAsPendulum = (piece: Piece): boolean => piece.face.pendulum === true && isOnField(piece);

/** Sends a card to the Graveyard. A Pendulum Monster on the field goes face-up to the Extra Deck instead. */
export const toGraveyard = /* @__PURE__ */ overridable((table: Table, piece: Piece, reason: MoveReason): void => {
  put(
    table,
    piece,
    leavesFieldAsPendulum(piece) ? { zone: 'extra-deck', faceUp: true } : { zone: 'graveyard' },
    reason,
  );
});

/** An eliminated player's hand and Decks stay where they are, out of sight, in case the referee brings them back. */
export function removeMonstersOf(table: Table, player: Seat): void {
  const monsters = table.duel.cards.filter(
    ({ monster, owner, seat }) => monster && (owner === player || seat === player),
  );
  for (const monster of monsters) put(table, monster, { zone: 'out' }, 'elimination');
}

/** A hand or Extra Deck is shown until its cards change, or the phase does. */
export function stopShowing({ players }: Duel, { seat, zone }: Pick<Place, 'seat' | 'zone'>): void {
  players[seat].shown = players[seat].shown.filter((each) => each !== zone);
}

export function stopAllShowing({ players }: Duel): void {
  for (const seat of SEATS) players[seat].shown = [];
}
