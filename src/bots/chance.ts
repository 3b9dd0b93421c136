import type { Random } from '../core/random.js';

/** Chance that can be played again from its start, so that every candidate move meets the same luck. */
export function recordChance(random: Random): () => Random {
  const words: number[] = [];
  return () => {
    let at = 0;
    // The bounds are tiny beside 2^30, so the remainder's bias is of no account in a search.
    return (bound) => (words[at++] ??= random(2 ** 30)) % bound;
  };
}

const WORD = 2 ** 30;

/** Unbiased chance for bounds up to 2^24, which makes one of the cipher's words last for several small draws. */
export function thriftily(random: Random): Random {
  // `value` is always as likely to be any whole number under `range` as any other.
  let value = 0;
  let range = 0;
  return (bound) => {
    for (;;) {
      if (range >> 5 < bound) value = random((range = WORD));
      const quotient = (value / bound) | 0;
      const drawn = value - quotient * bound;
      value = quotient;
      range = (range / bound) | 0;
      if (value < range) return drawn;
      range = 0;
    }
  };
}
