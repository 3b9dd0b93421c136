import type { Player } from './board.js';

/** A Fighter's place: 0 and 1 are player 0's, 2 and 3 are player 1's. */
export type Seat = number;

export const PLAYERS: readonly [0, 1] = [0, 1];
export const SEATS: readonly Seat[] = [0, 1, 2, 3];

export function playerOf(seat: Seat): Player {
  return seat < 2 ? 0 : 1;
}

export function partnerOf(seat: Seat): Seat {
  return seat ^ 1;
}

export function firstSeatOf(player: Player): Seat {
  return player * 2;
}

export function seatsOf(player: Player): [Seat, Seat] {
  return [player * 2, player * 2 + 1];
}

export function rivalOf(player: Player): Player {
  return player === 0 ? 1 : 0;
}

export function byPlayer<Item>(make: (player: Player) => Item): [Item, Item] {
  return [make(0), make(1)];
}
