import type { ReadyBag } from '../board/kit.js';
import { without } from '../board/lists.js';
import type { Ring } from '../board/ring.js';
import type { Seat } from '../board/seats.js';
import type { Source } from './context.js';
import { placeCounter } from './counters.js';

export const bagOf = (ring: Ring, seat: Seat, id: string): ReadyBag =>
  ring.lineup.kits[seat]!.bags.find((bag) => bag.id === id)!;

/** Nobody knows which token is planted, so it stays in the bag and only the counter moves. */
export function plant(ring: Ring, source: Source, { id, slot }: ReadyBag): void {
  const { counts, bags } = ring.corners[source.seat]!;
  if (counts[slot]! < bags[id]!.length) placeCounter(ring, source, slot, counts[slot]! + 1);
}

export function drawPlanted(
  ring: Ring,
  source: Source,
  { id: bag, slot, tokens }: ReadyBag,
): ReadyBag['tokens'][number] | undefined {
  const { seat, cause } = source;
  const corner = ring.corners[seat]!;
  const planted = corner.counts[slot]!;
  if (planted === 0) return undefined;

  const left = corner.bags[bag]!;
  const token = ring.draw?.(seat, bag, left) ?? left[0]!;
  const bags = { ...corner.bags };
  bags[bag] = without(left, [token]);
  corner.bags = bags;
  placeCounter(ring, source, slot, planted - 1);
  ring.log?.push({ type: 'unleashed', fighter: cause.fighter, bag, token, cause });
  return tokens.find(({ id }) => id === token);
}
