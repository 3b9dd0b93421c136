import fc from 'fast-check';
import { expect } from 'vitest';

// `FC_SCALE=50 npm test` runs each property 50 times as often.
const scale = Number(process.env.FC_SCALE || 1);

/**
 * Asserts a property, and that its generator reaches the cases that it is about: `check` calls `hit(name, reached)`,
 * and each name in `floors` must be hit at least that often.
 */
export function holds(arbitrary, { runs, floors }, check) {
  const hits = {};
  const hit = (name, reached = true) => {
    if (reached) hits[name] = (hits[name] ?? 0) + 1;
  };
  fc.assert(
    fc.property(arbitrary, (value) => void check(value, hit)),
    { numRuns: runs * scale },
  );
  for (const [name, floor] of Object.entries(floors)) {
    expect(hits[name] ?? 0, `hits of "${name}"`).toBeGreaterThanOrEqual(floor * scale);
  }
}
