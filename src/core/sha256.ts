// SHA-256 (FIPS 180-4) of a string's UTF-8 bytes. It only turns seeds into keys.
import { once } from './schema.js';

/** The standard's constants are the first 32 bits of the fractions of the square and cube roots of the first primes. */
const constants = /* @__PURE__ */ once(() => {
  const primes: number[] = [];
  for (let n = 2; primes.length < 64; n++) if (primes.every((prime) => n % prime !== 0)) primes.push(n);
  const fraction = (root: number): number => (root % 1) * 2 ** 32;
  return {
    start: Int32Array.from(primes.slice(0, 8), (prime) => fraction(Math.sqrt(prime))),
    rounds: Int32Array.from(primes, (prime) => fraction(Math.cbrt(prime))),
    schedule: new Int32Array(64),
  };
});

const rotate = (word: number, by: number): number => (word >>> by) | (word << (32 - by));

export function sha256(text: string): Uint8Array {
  const bytes = utf8(text);
  const bits = bytes.length * 8;
  bytes.push(0x80);
  // The length takes 64 bits, of which a seed needs only the last 32.
  while (bytes.length % 64 !== 60 || bytes.length - bits / 8 < 5) bytes.push(0);
  for (let shift = 24; shift >= 0; shift -= 8) bytes.push((bits >>> shift) & 0xff);

  const hash = constants().start.slice();
  for (let at = 0; at < bytes.length; at += 64) compress(hash, bytes, at);
  const digest = new Uint8Array(32);
  for (let i = 0; i < digest.length; i++) digest[i] = hash[i >> 2]! >> (24 - 8 * (i & 3));
  return digest;
}

function compress(hash: Int32Array, bytes: readonly number[], start: number): void {
  const { rounds, schedule: w } = constants();
  for (let i = 0, at = start; i < 16; i++, at += 4) {
    w[i] = (bytes[at]! << 24) | (bytes[at + 1]! << 16) | (bytes[at + 2]! << 8) | bytes[at + 3]!;
  }
  for (let i = 16; i < 64; i++) {
    const x = w[i - 15]!;
    const y = w[i - 2]!;
    w[i] =
      w[i - 16]! +
      (rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3)) +
      w[i - 7]! +
      (rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10));
  }

  let [a, b, c, d, e, f, g, h] = [hash[0]!, hash[1]!, hash[2]!, hash[3]!, hash[4]!, hash[5]!, hash[6]!, hash[7]!];
  for (let i = 0; i < 64; i++) {
    const t1 = (h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + rounds[i]! + w[i]!) | 0;
    const t2 = ((rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c))) | 0;
    h = g;
    g = f;
    f = e;
    e = (d + t1) | 0;
    d = c;
    c = b;
    b = a;
    a = (t1 + t2) | 0;
  }
  [a, b, c, d, e, f, g, h].forEach((word, i) => (hash[i]! += word));
}

/** As `TextEncoder` would, which not every platform has: half a surrogate pair becomes U+FFFD. */
function utf8(text: string): number[] {
  const bytes: number[] = [];
  for (const character of text) {
    let point = character.codePointAt(0)!;
    if (point >= 0xd800 && point <= 0xdfff) point = 0xfffd;
    const more = Number(point >= 0x80) + Number(point >= 0x800) + Number(point >= 0x10000);
    bytes.push(more === 0 ? point : ((0xff80 >> more) & 0xff) | (point >> (6 * more)));
    for (let i = more - 1; i >= 0; i--) bytes.push(0x80 | ((point >> (6 * i)) & 0x3f));
  }
  return bytes;
}
