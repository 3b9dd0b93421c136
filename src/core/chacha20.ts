// ChaCha20's block function (RFC 8439). It is written out here, like SHA-256, because the general-purpose libraries for
// the two add 4 kB to every app's bundle. The tests hold both to published vectors and to Node's own.

export const BLOCK_WORDS = 16;

const input = /* @__PURE__ */ new Int32Array(BLOCK_WORDS);
const EXPAND_32_BYTE_K = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];

const rotate = (word: number, by: number): number => (word << by) | (word >>> (32 - by));

/** Fills `block` with the key stream's block number `counter`. `nonce` is a whole number below 2^53. */
export function chacha20Block(block: Int32Array, key: Uint8Array, nonce: number, counter: number): void {
  for (let i = 0; i < 4; i++) input[i] = EXPAND_32_BYTE_K[i]!;
  for (let i = 0; i < key.length; i += 4) {
    input[4 + i / 4] = key[i]! | (key[i + 1]! << 8) | (key[i + 2]! << 16) | (key[i + 3]! << 24);
  }
  input[12] = counter;
  input[13] = nonce;
  input[14] = nonce / 2 ** 32;
  for (let i = 0; i < BLOCK_WORDS; i++) block[i] = input[i]!;

  for (let round = 0; round < 10; round++) {
    for (let i = 0; i < 4; i++) quarterRound(block, i, 4 + i, 8 + i, 12 + i);
    for (let i = 0; i < 4; i++) quarterRound(block, i, 4 + ((i + 1) & 3), 8 + ((i + 2) & 3), 12 + ((i + 3) & 3));
  }
  for (let i = 0; i < BLOCK_WORDS; i++) block[i]! += input[i]!;
}

function quarterRound(block: Int32Array, i: number, j: number, k: number, l: number): void {
  let a = block[i]!;
  let b = block[j]!;
  let c = block[k]!;
  let d = block[l]!;
  d = rotate(d ^ (a = (a + b) | 0), 16);
  b = rotate(b ^ (c = (c + d) | 0), 12);
  d = rotate(d ^ (a = (a + b) | 0), 8);
  b = rotate(b ^ (c = (c + d) | 0), 7);
  block[i] = a;
  block[j] = b;
  block[k] = c;
  block[l] = d;
}
