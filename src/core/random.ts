import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

declare const crypto: { getRandomValues(bytes: Uint8Array): Uint8Array };

/** Returns a whole number from 0 to `bound - 1`, each as likely as the others. */
export type Random = (bound: number) => number;

/** Enough for most whole games, since a call of the cipher costs more than a block does. */
const BLOCKS_PER_REFILL = 6;
const REFILL_BYTES = 64 * BLOCKS_PER_REFILL;
const WORD_RANGE = 2 ** 32;

/** 256 random bits as hex text: a seed that nobody can guess. */
export function randomSeed(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
}

export function keyOf(seed: string): Uint8Array {
  return sha256(utf8ToBytes(seed));
}

/** A seed that tells nothing of the text that it was made from. */
export const seedFrom = (text: string): string => bytesToHex(keyOf(text));

/**
 * One of a key's independent streams of chance. A cipher, because a player who sees a few draws from a small
 * generator can work out the rest.
 */
export function createRandom(key: Uint8Array, stream: number): Random {
  let words: number[] = [];
  let used = 0;
  let block = 0;

  return (bound) => {
    for (;;) {
      if (used === words.length) {
        words = keystream(key, stream, block);
        block += BLOCKS_PER_REFILL;
        used = 0;
      }
      const word = words[used++]! >>> 0;
      // `%` is slow on numbers above 2^31.
      const rest = word - Math.floor(word / bound) * bound;
      // Words past the last whole multiple of the bound would favour low results.
      if (word - rest + bound <= WORD_RANGE) return rest;
    }
  };
}

// Scratch space for the cipher. Making typed arrays anew would cost more than the cipher does.
const nonce = /* @__PURE__ */ new Uint8Array(12);
const bytes = /* @__PURE__ */ new Uint8Array(REFILL_BYTES);

function keystream(key: Uint8Array, stream: number, block: number): number[] {
  for (let i = 0, rest = stream; i < 8; i++, rest = Math.floor(rest / 256)) nonce[i] = rest % 256;
  chacha20(key, nonce, bytes.fill(0), bytes, block);
  const words = new Array<number>(REFILL_BYTES / 4);
  for (let at = 0; at < REFILL_BYTES; at += 4) {
    words[at / 4] = bytes[at]! | (bytes[at + 1]! << 8) | (bytes[at + 2]! << 16) | (bytes[at + 3]! << 24);
  }
  return words;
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
