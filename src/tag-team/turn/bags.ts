import type { ReadyBag } from '../board/kit.js';
import { without } from '../board/lists.js';
import type { Ring } from '../board/ring.js';
import type { Change, Source, Turn } from './context.js';
import { placeCounter } from './counters.js';

/** Nobody knows which token is planted, so it stays in the bag and only the counter moves. */
export function plant({ ring }: Turn, { source, seat, part }: Change): void {
  const { id, slot } = ring.lineup.kits[seat]!.bags[part]!;
  const { counts, bags } = ring.corners[seat]!;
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
