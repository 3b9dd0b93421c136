import { BLOCK_WORDS, chacha20Block } from './chacha20.js';
import { RulesError } from './result.js';
import { sha256 } from './sha256.js';

declare const crypto: { getRandomValues?(bytes: Uint8Array): Uint8Array } | undefined;

/** Returns a whole number from 0 to `bound - 1`, each as likely as the others. */
export type Random = (bound: number) => number;

const WORD_RANGE = 2 ** 32;

const toHex = (bytes: Uint8Array): string => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

/**
 * 256 random bits as hex text: a seed that nobody can guess.
 *
 * @throws A `RulesError` with the code `no-crypto` where there is no global `crypto.getRandomValues`, as in React
 * Native without a polyfill. Browsers and Node have it.
 * @example
 * ```ts
 * import { randomSeed } from 'tag-team-rules';
 *
 * randomSeed().length; // => 64
 * ```
 */
export function randomSeed(): string {
  if (typeof crypto === 'undefined' || !crypto.getRandomValues) {
    throw new RulesError({
      code: 'no-crypto',
      message:
        'randomSeed needs crypto.getRandomValues. In React Native, install react-native-get-random-values and import it ' +
        'first, or install expo-crypto and set globalThis.crypto = { getRandomValues } from it.',
    });
  }
  return toHex(crypto.getRandomValues(new Uint8Array(32)));
}

export function keyOf(seed: string): Uint8Array {
  return sha256(seed);
}

/** A seed that tells nothing of the text that it was made from. */
export const seedFrom = (text: string): string => toHex(keyOf(text));

/**
 * One of a key's independent streams of chance. A cipher, because a player who sees a few draws from a small
 * generator can work out the rest.
 */
export function createRandom(key: Uint8Array, stream: number): Random {
  const block = new Int32Array(BLOCK_WORDS);
  let used = BLOCK_WORDS;
  let counter = 0;

  return (bound) => {
    for (;;) {
      if (used === BLOCK_WORDS) {
        chacha20Block(block, key, stream, counter++);
        used = 0;
      }
      const word = block[used++]! >>> 0;
      // `%` is slow on numbers above 2^31.
      const rest = word - Math.floor(word / bound) * bound;
      // Words past the last whole multiple of the bound would favour low results.
      if (word - rest + bound <= WORD_RANGE) return rest;
    }
  };
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = items.slice();
  for (let i = result.length - 1; i > 0; i--) {
    const j = random(i + 1);
    const item = result[i]!;
    result[i] = result[j]!;
    result[j] = item;
  }
  return result;
}
