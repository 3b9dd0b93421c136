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

const BATCH_MS = 30;
const BATCHES = 5;
const CASE_MS = 600;
const MAX_CALLS = 1024;

function cpuNow() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * The mean CPU time of a call in milliseconds. `makeCall(i)` returns the function to time. The same batch of calls runs
 * a few times, and the fastest run counts, because the others include the compiler's work. Slow calls run less often.
 */
export function cpuTimeOf(makeCall, minCalls = 1) {
  const started = cpuNow();
  function runBatch(length) {
    const start = cpuNow();
    const calls = times(length, makeCall);
    const ready = cpuNow();
    for (const call of calls) call();
    const end = cpuNow();
    return { each: (end - ready) / length, total: end - start };
  }
  const hasTime = () => cpuNow() - started < CASE_MS;

  // The first batch runs before the compiler has warmed up, so a second one decides how long a batch should be.
  let length = minCalls;
  let batch = runBatch(length);
  if (hasTime()) batch = runBatch(length);
  while (batch.total < BATCH_MS && length < MAX_CALLS) batch = runBatch((length *= 2));
  let fastest = batch.each;
  for (let run = 1; run < BATCHES && hasTime(); run++) fastest = Math.min(fastest, runBatch(length).each);
  return fastest;
}

export const times = (length, make) => Array.from({ length }, (_, i) => make(i));

/** Throws for a failure, so that a benchmark cannot time a refusal by mistake. */
export function must(result) {
  if (!result.ok) throw new Error(result.error.message);
  return result;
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
