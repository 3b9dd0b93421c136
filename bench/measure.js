import { arthursLegacy } from 'tag-team-rules/arthurs-legacy';
import { baseSet } from 'tag-team-rules/fighters';

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** The median time of a call, in milliseconds. */
export function timeOf(run, repeats) {
  return median(
    Array.from({ length: repeats }, () => {
      const start = performance.now();
      run();
      return performance.now() - start;
    }),
  );
}

export function report(label, figure) {
  console.log(`  ${label.padEnd(58)} ${figure}`);
}

/** Picks from a list, the same way in every run. It is a plain generator, so that it adds nothing to a timing. */
export function seededPicker() {
  let state = 1;
  return (items) => items[(state = (state * 48271) % 2147483647) % items.length];
}

/** Makes two teams of random base Fighters at each call. */
export function seededTeams(pick = seededPicker()) {
  return () => {
    const four = new Set();
    while (four.size < 4) four.add(pick(baseSet));
    const [a, b, c, d] = four;
    return [
      [a, b],
      [c, d],
    ];
  };
}

/** Makes two teams at each call, of a Fighter of Arthur's Legacy and a Partner from either set. */
export function seededLegacyTeams(pick = seededPicker()) {
  const roster = [...baseSet, ...arthursLegacy];
  return () => {
    const four = new Set();
    while (four.size < 4) four.add(pick(four.size < 2 ? arthursLegacy : roster));
    const [a, b, c, d] = four;
    return [
      [a, c],
      [b, d],
    ];
  };
}
