import { createHash } from 'node:crypto';

/** A seeded RNG: `below(n)` is from 0 to n - 1, and `pick` takes one of a list. */
export function randomFrom(seed) {
  let count = 0;
  const below = (n) => createHash('sha256').update(`${seed}/${count++}`).digest().readUInt32BE() % n;
  return { below, pick: (items) => items[below(items.length)] };
}
