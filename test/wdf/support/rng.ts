/** A seeded RNG (SplitMix32). Picking from an empty list gives `undefined`. */
export function rngFrom(seed) {
  let state = seed | 0;
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
  const below = (bound) => Math.floor(next() * bound);
  const pick = (options) => options[below(options.length)];
  const odds = (share) => next() < share;
  return {
    below,
    pick,
    odds,
    /** One of the options for this share of calls, and otherwise `undefined`. */
    maybe: (share, options) => (odds(share) ? pick(options) : undefined),
    /** Picks an option from `[weight, option]` pairs. */
    weighted(pairs) {
      let left = next() * pairs.reduce((sum, [weight]) => sum + weight, 0);
      return pairs.find(([weight]) => (left -= weight) < 0)?.[1];
    },
  };
}
