import { expect, test } from 'vitest';
import { exp, log, power } from '../../src/bots/math.js';

const steps = (from, to) => Array.from({ length: 2001 }, (_, i) => from + ((to - from) * i) / 2000);

test('exp agrees with Math.exp to 12 digits', () => {
  for (const x of [...steps(-700, 700), ...steps(-5, 5)]) expect(exp(x) / Math.exp(x)).toBeCloseTo(1, 12);
});

test('log agrees with Math.log to 12 decimal places', () => {
  for (const x of [...steps(0.001, 50), ...steps(1, 1e9), 1e-300, 1e300]) expect(log(x)).toBeCloseTo(Math.log(x), 12);
});

test('a certain win or loss has infinite log odds, and converts back', () => {
  expect([0, 1, Infinity].map(log)).toEqual([-Infinity, 0, Infinity]);
  expect([-Infinity, -1e300, 0, 1e300, Infinity].map(exp)).toEqual([0, 0, 1, Infinity, Infinity]);
});

test('power multiplies', () => {
  expect([power(0.5, 3), power(0, 3), power(7, 0)]).toEqual([0.125, 0, 1]);
});
