import { describe, expect, it } from 'vitest';
import { batchedRandom } from '../../src/bots/simulate.js';
import { createRandom, keyOf } from '../../src/core/random.js';

describe('batched random numbers', () => {
  const cipher = () => createRandom(keyOf('thrift'), 0);

  it('makes every run of three draws as likely as the others', () => {
    const random = batchedRandom(cipher());
    const counts = Array(3 * 2 * 7).fill(0);
    const expected = 2000;
    for (let i = 0; i < counts.length * expected; i++) counts[random(3) * 14 + random(2) * 7 + random(7)]++;
    const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    // With 41 degrees of freedom, fair draws pass 74.7 one time in a thousand.
    expect(chiSquare).toBeLessThan(74.7);
  });

  it('throws away a word past the last whole multiple of the bound', () => {
    // 2^30 - 1 is a multiple of 3, so that word alone would favour 0.
    const words = [2 ** 30 - 1, 5];
    expect(batchedRandom(() => words.shift())(3)).toBe(2);
  });

  it('gets several dice out of a word', () => {
    const source = cipher();
    let words = 0;
    const random = batchedRandom((bound) => (words++, source(bound)));
    for (let i = 0; i < 800; i++) random(6);
    expect(words).toBeLessThan(800 / 6);
  });
});
