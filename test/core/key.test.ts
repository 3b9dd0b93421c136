import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyOf } from '../../src/core/random.js';

const hex = (text) => Buffer.from(keyOf(text)).toString('hex');
const nodes = (text) => createHash('sha256').update(text, 'utf8').digest('hex');

test.each([
  ['', 'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855'],
  ['abc', 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad'],
])('gives the published digest of "%s"', (text, digest) => expect(hex(text)).toBe(digest));

test("agrees with Node's at every length around the edges of three blocks", () => {
  for (let length = 0; length <= 200; length++) expect(hex('x'.repeat(length))).toBe(nodes('x'.repeat(length)));
});

test("agrees with Node's on each length of UTF-8, and on half a surrogate pair", () => {
  for (const text of ['\x7f', '\x80', '\u07ff', '\u0800', '\uffff', '\u{10000}', '\u{10ffff}', 'a\ud800b', '\udfff']) {
    expect(hex(text)).toBe(nodes(text));
  }
  fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 300 }), (text) => hex(text) === nodes(text)));
});
