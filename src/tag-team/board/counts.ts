// A corner keeps its Fighter's counters, and where their tokens are, in numbered slots: a record by id would take a tenth
// of a turn's time. This file translates to and from the `counters` that users see.
import type { Fighter } from '../fighter/fighter.js';
import type { Lineup } from './lineup.js';
import type { Corner } from './ring.js';
import { SEATS, type Seat } from './seats.js';

export interface Place {
  readonly owner: Seat;
  readonly slot: number;
}

/** One slot for each counter, one for each bag's planted tokens, then four for each kind of token. Saves rely on this order. */
export function slotOf({ counters = [], bags = [], tokens = [] }: Fighter, id: string): number {
  return [
    ...counters.map((counter) => counter.id),
    ...bags.map((bag) => bag.counter),
    ...tokens.flatMap((token) => SEATS.map(() => token.id)),
  ].indexOf(id);
}

/** A Fighter's own counters, and the tokens that they carry. */
export function countersOf({ kits, tokens }: Lineup, corners: readonly Corner[], seat: Seat): Record<string, number> {
  const counters: Record<string, number> = {};
  const own = kits[seat]!.counters;
  for (let slot = 0; slot < own.length; slot++) counters[own[slot]!.id] = corners[seat]!.counts[slot]!;
  for (let i = 0; i < tokens.length; i++) {
    const count = carried(corners, tokens[i]!, seat);
    if (count > 0) counters[tokens[i]!.key] = count;
  }
  return counters;
}

/** Every key that a Fighter's `counters` can have, and where it is kept. */
export function placesOf({ kits, tokens }: Lineup, seat: Seat): Map<string, Place> {
  const places = new Map(kits[seat]!.counters.map(({ id }, slot) => [id, { owner: seat, slot }]));
  for (const { key, owner, slot } of tokens) places.set(key, { owner, slot: slot + seat });
  return places;
}

export function writeCount(corner: Corner, slot: number, count: number): void {
  const counts = corner.counts.slice();
  counts[slot] = count;
  corner.counts = counts;
}

export function carried(corners: readonly Corner[], { owner, slot }: Place, seat: Seat): number {
  return corners[owner]!.counts[slot + seat]!;
}

export const inPlay = (corners: readonly Corner[], token: Place): number =>
  carried(corners, token, 0) + carried(corners, token, 1) + carried(corners, token, 2) + carried(corners, token, 3);
