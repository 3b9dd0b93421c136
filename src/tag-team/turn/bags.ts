import type { Ring } from '../board/ring.js';
import type { Seat } from '../board/seats.js';
import type { Bag, BagToken } from '../fighter/fighter.js';
import type { Source } from './context.js';
import { countOf, setCount } from './counters.js';

const bagOf = (ring: Ring, seat: Seat, id: string): Bag => ring.lineup.kits[seat]!.bags.find((bag) => bag.id === id)!;

/** Nobody knows which token is planted, so it stays in the bag and only the counter moves. */
export function plant(ring: Ring, { seat, cause }: Source, bag: string): void {
  const { counter } = bagOf(ring, seat, bag);
  const planted = countOf(ring, seat, counter);
  if (planted < ring.corners[seat]!.bags[bag]!.length) setCount(ring, seat, counter, planted + 1, cause);
}

export function drawPlanted(ring: Ring, { seat, cause }: Source, bag: string): BagToken | undefined {
  const { counter, tokens } = bagOf(ring, seat, bag);
  const planted = countOf(ring, seat, counter);
  if (planted === 0) return undefined;

  const corner = ring.corners[seat]!;
  const left = corner.bags[bag]!;
  const drawn = ring.draw?.(seat, bag, left) ?? 0;
  const token = left[drawn]!;
  corner.bags = { ...corner.bags, [bag]: left.filter((_, i) => i !== drawn) };
  setCount(ring, seat, counter, planted - 1, cause);
  ring.log?.push({ type: 'unleashed', fighter: cause.fighter, bag, token, cause });
  return tokens.find(({ id }) => id === token);
}
