// Version 1 of these, because version 2 has no CommonJS build.
import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { RulesError } from './result.js';

declare const crypto: { getRandomValues?(bytes: Uint8Array): Uint8Array } | undefined;

/** Returns a whole number from 0 to `bound - 1`, each as likely as the others. */
export type Random = (bound: number) => number;

const WORD_RANGE = 2 ** 32;

/**
 * Returns a seed that nobody can guess: 256 random bits as hexadecimal text. A setup without a `seed` gets its seed
 * from this function.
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
        'A new seed needs crypto.getRandomValues. In React Native, install react-native-get-random-values and import it ' +
        'first, or install expo-crypto and set globalThis.crypto = { getRandomValues } from it.',
    });
  }
  return bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
}

export const keyOf = (seed: string): Uint8Array => sha256(utf8ToBytes(seed));

/** A seed that tells nothing of the text that it was made from. */
export const seedFrom = (text: string): string => bytesToHex(keyOf(text));

// The cipher is asked for two blocks of 64 bytes at a time. Making these arrays anew
// would cost more than the cipher does.
const BLOCKS = 2;
const zeros = /* @__PURE__ */ new Uint8Array(64 * BLOCKS);
const bytes = /* @__PURE__ */ new Uint8Array(64 * BLOCKS);
const nonce = /* @__PURE__ */ new Uint8Array(12);
const viewOf = ({ buffer }: Uint8Array): DataView => new DataView(buffer);
const bytesView = /* @__PURE__ */ viewOf(bytes);
const nonceView = /* @__PURE__ */ viewOf(nonce);

/** ChaCha20's key stream from block number `block`, as words. `stream` is a whole number below 2^53. */
function wordsOf(key: Uint8Array, stream: number, block: number): number[] {
  nonceView.setUint32(0, stream, true);
  nonceView.setUint32(4, stream / WORD_RANGE, true);
  chacha20(key, nonce, zeros, bytes, block);
  const words = new Array<number>(bytes.length / 4);
  for (let i = 0; i < words.length; i++) words[i] = bytesView.getUint32(4 * i, true);
  return words;
}

/**
 * One of a key's independent streams of random numbers. It uses a cipher, because a player who sees a few draws from
 * a small generator can work out the rest.
 */
export function createRandom(key: Uint8Array, stream: number): Random {
  let words: number[] = [];
  let used = 0;
  let block = 0;

  return (bound) => {
    for (;;) {
      if (used === words.length) {
        words = wordsOf(key, stream, block);
        block += BLOCKS;
        used = 0;
      }
      const word = words[used++]!;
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
