// JavaScript engines may round Math.exp, Math.log and ** differently, and the last digit can decide between two moves.
// Every engine rounds + - * and / alike, so these versions give a seed the same result everywhere.

/** Past this, e^x is too large or too small for a number. */
const MAX_EXPONENT = 750;

/** e to the power of `x`, to about 13 digits. */
export function exp(x: number): number {
  if (Math.abs(x) > MAX_EXPONENT) return x > 0 ? Infinity : 0;
  // e^x = 2^doublings * e^rest, and the Taylor series converges quickly for the small rest.
  let doublings = Math.round(x / Math.LN2);
  const rest = x - doublings * Math.LN2;
  let result = 1;
  for (let n = 12; n > 0; n--) result = 1 + result * (rest / n);
  for (; doublings > 0; doublings--) result *= 2;
  for (; doublings < 0; doublings++) result /= 2;
  return result;
}

/** The natural logarithm of `x`, which must not be negative, to about 13 digits. */
export function log(x: number): number {
  if (x <= 0) return -Infinity;
  if (x === Infinity) return x;
  // log x = doublings * log 2 + log rest, and log rest = 2 * (s + s^3 / 3 + s^5 / 5 + ...).
  let doublings = 0;
  let rest = x;
  for (; rest > Math.SQRT2; rest /= 2) doublings++;
  for (; rest < Math.SQRT1_2; rest *= 2) doublings--;
  const s = (rest - 1) / (rest + 1);
  let series = 0;
  for (let n = 17; n > 0; n -= 2) series = 1 / n + s * s * series;
  return doublings * Math.LN2 + 2 * s * series;
}

/** `base` to the power of a small whole number. */
export const power = (base: number, exponent: number): number =>
  exponent === 0 ? 1 : base * power(base, exponent - 1);
