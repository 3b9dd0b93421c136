// Times every public function of the built package, and prints the slowest first. It fails if a function has no case.
// Usage: node bench/api.js [words that a case's name must contain, such as "wdf undo"]
import { createRequire } from 'node:module';
import { cases as decks } from './api/decks.js';
import { cases as matches } from './api/matches.js';
import { cases as tagTeam } from './api/tag-team.js';
import { cases as wdf } from './api/wdf.js';
import { cpuTimeOf } from './measure.js';

/** What an app calls after each action should take less than this at the usual size. */
const GOAL_MS = 5;
/** Ten times the input may take this many times as long. Above 10, it leaves room for noise and the garbage collector. */
const GOAL_GROWTH = 20;

/**
 * A case has these fields:
 *
 * - `entry` and `name`: the entry point, and the function. A comma in `name` starts a note on the input.
 * - `covers`: the functions that it times, if they are not just the one in `name`.
 * - `afterAction`: whether an app makes this call after each action.
 * - `size`: the usual size of the input, if it has one. The case is then timed again with a `scale` of 10.
 * - `minCalls`: the fewest calls to take the mean of, for a slow function whose time depends much on its input.
 * - `prepare(scale)`: returns a function that makes the call to time, given the number of the repeat. Making the call
 *   is not timed, so each call can get an input that no cache has seen.
 */
const cases = [...matches, ...tagTeam, ...wdf, ...decks];

async function publicFunctions() {
  const { exports } = createRequire(import.meta.url)('tag-team-rules/package.json');
  const names = [];
  for (const path of Object.keys(exports).filter((each) => exports[each].import)) {
    const exported = await import(`tag-team-rules${path.slice(1)}`);
    for (const [name, value] of Object.entries({ ...exported.engine, ...exported })) {
      if (typeof value === 'function') names.push(`${path.slice(2) || 'core'} ${name}`);
    }
  }
  return names;
}

const covered = new Set(
  cases.flatMap(({ entry, name, covers = [name.split(',')[0]] }) => covers.map((each) => `${entry} ${each}`)),
);
const missing = (await publicFunctions()).filter((name) => !covered.has(name));
if (missing.length > 0) throw new Error(`These functions have no case in bench/api: ${missing.join(', ')}.`);

const words = process.argv.slice(2).flatMap((argument) => argument.split(' '));
const rows = cases
  .map((each) => ({ ...each, title: `${each.entry} ${each.name}` }))
  .filter(({ title }) => words.every((word) => title.includes(word)))
  .map(({ prepare, minCalls, ...row }) => ({
    ...row,
    usual: cpuTimeOf(prepare(1), minCalls),
    large: row.size && cpuTimeOf(prepare(10), minCalls),
  }))
  .sort((a, b) => b.usual - a.usual);

const milliseconds = (time) => time.toFixed(time < 1 ? 3 : 1);
const line = (usual, large, growth, title) =>
  console.log(`${usual.padStart(9)} ${large.padStart(9)} ${growth.padStart(7)}  ${title}`);

line('Usual', 'Ten times', 'Growth', 'CPU time of a call in ms. An app makes those with a * after each action.');
for (const { title, size, afterAction, usual, large } of rows) {
  const label = `${afterAction ? '*' : ' '} ${title}${size ? ` (${size})` : ''}`;
  line(milliseconds(usual), size ? milliseconds(large) : '', size ? `${(large / usual).toFixed(1)}×` : '', label);
}

const titles = (isListed) =>
  rows
    .filter(isListed)
    .map(({ title }) => `\n  ${title}`)
    .join('') || ' none';
console.log(
  `\nOver ${GOAL_MS} ms after each action:${titles(({ afterAction, usual }) => afterAction && usual > GOAL_MS)}`,
);
console.log(`Growth over ${GOAL_GROWTH}×:${titles(({ size, usual, large }) => size && large > GOAL_GROWTH * usual)}`);
