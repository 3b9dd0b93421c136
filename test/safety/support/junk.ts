// Invalid inputs, and the checks that must pass for any input.
import { inspect } from 'node:util';
import { RulesError } from 'tag-team-rules';
import { rngFrom } from '../../wdf/support/rng.js';

/** `JUNK_SCALE=20` makes a long run of the same tests. */
const SCALE = Number(process.env.JUNK_SCALE || 1);
const SEED = Number(process.env.FC_SEED || 1);
const MAX_MESSAGE = 2200;

export const KEYS = ['__proto__', 'constructor', 'prototype', 'toString', 'hasOwnProperty', 'toJSON', 'length', ''];
export const HUGE_TEXT = 'x'.repeat(1_000_000);

export const nest = (depth, wrap, core = null) => Array.from({ length: depth }).reduce((inner) => wrap(inner), core);

/** A trillion values, in three small lists. */
export const multiplied = nest(3, (inner) => Array(10_000).fill(inner), 1);

let overran = false;

/**
 * A list with four billion holes. Iterating over it is stopped and reported, since a plain list would hang the test.
 */
export function sparse() {
  let reads = 0;
  return new Proxy(Array(2 ** 32 - 1), {
    get(list, key) {
      if (++reads < 100_000) return Reflect.get(list, key);
      overran = true;
      throw new Error('Walked too far');
    },
  });
}

function cycle(value, key) {
  value[key] = value;
  return value;
}

const explode = () => {
  throw new Error(HUGE_TEXT);
};

const NUMBERS = [NaN, Infinity, -Infinity, -0, -1, 0, 0.5, 1, 2, 99, 100, 1000, 1e9, 2 ** 53 - 1, 2 ** 53, 1e308];
const TEXTS = [...KEYS, HUGE_TEXT, '\u0000'.repeat(100), '\ud800', '0', 'null', '{}', 'a/b', '['.repeat(100_000)];
const DEEP = [nest(20_000, (inner) => [inner]), nest(20_000, (amount) => ({ type: 'half', amount }))];

/** One of each kind of junk. */
export const junk = () => [
  ...[undefined, null, true, false, 10n, Symbol('junk'), explode, ...NUMBERS, ...TEXTS, ...DEEP],
  ...[[], [null], [[]], Array(3), {}, Object.create(null), new Date(NaN), new Map(), /x/, new Uint8Array(4)],
  ...[cycle({ type: 'not' }, 'condition'), cycle([], 0), multiplied, sparse()],
  JSON.parse('{"__proto__":{"polluted":true},"constructor":{"prototype":{"polluted":true}}}'),
  { toString: null, valueOf: null, length: 2 ** 40 },
  { toJSON: explode },
  Object.defineProperty({}, 'type', { get: explode, enumerable: true }),
  { [HUGE_TEXT]: 1 },
];

const isNode = (value) => typeof value === 'object' && value !== null;

/** Every `{ path, value }` inside a real value. */
export function placesIn(value, path = [], places = []) {
  places.push({ path, value });
  if (isNode(value)) for (const [key, child] of Object.entries(value)) placesIn(child, [...path, key], places);
  return places;
}

/** A copy with something else at one path. A key such as `__proto__` becomes an own field, as `JSON.parse` makes it. */
export function replaced(root, [key, ...rest], value) {
  if (key === undefined) return value;
  const copy = Array.isArray(root) ? [...root] : { ...root };
  const field = { value: replaced(root[key], rest, value), enumerable: true, writable: true, configurable: true };
  return Object.defineProperty(copy, key, field);
}

/** A real value with one part changed, either to junk or to something close enough to pass a schema. */
export function damage(real, rng) {
  const { path, value } = somePlace(real, rng);
  return replaced(real, path, rng.odds(0.35) ? rng.pick(junk()) : nearMiss(value, real, rng));
}

/** Picks a path one level at a time, so that a small field near the top is picked as often as a large one. */
function somePlace(value, rng, path = []) {
  const key = isNode(value) && rng.odds(0.9) ? rng.pick(Object.keys(value)) : undefined;
  return key === undefined ? { path, value } : somePlace(value[key], rng, [...path, key]);
}

function nearMiss(value, real, rng) {
  const { pick } = rng;
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'number') return pick([value + 1, value - 1, 0, 1, 99, 1000, 1e9]);
  if (Array.isArray(value)) {
    const at = rng.below(value.length);
    return pick([[], value.toReversed(), value.toSpliced(at, 1), [...value, value[at]], value.map(() => value[at])]);
  }
  if (isNode(value) && rng.odds(0.7)) {
    const entries = Object.entries(value);
    const [key, child] = pick(entries) ?? ['', 1];
    const rest = entries.filter(([other]) => other !== key);
    const stray = [pick(KEYS), child];
    return Object.fromEntries(pick([rest, [...rest, stray], [...entries, stray]]));
  }
  const others = Array.from({ length: 8 }, () => somePlace(real, rng).value);
  return others.find((other) => typeof other === typeof value && other !== value) ?? pick(KEYS);
}

const BUILT_INS = [Object, Object.prototype, Array.prototype, Function.prototype, Object.prototype.toString];
const countFields = () => BUILT_INS.reduce((sum, builtIn) => sum + Reflect.ownKeys(builtIn).length, 0);
const FIELDS = countFields();

/** Makes a call, and throws unless it ends, leaves the built-ins alone, and gives a short reason for a refusal. */
export function safely(call) {
  overran = false;
  const outcome = call();
  if (overran) throw new Error('It walked a list of four billion holes');
  if (countFields() !== FIELDS) throw new Error('It changed a built-in object');
  const faults = [outcome.error ?? [], outcome.problems ?? [], outcome.warnings ?? []].flat();
  if (outcome.ok === false && !outcome.error.code) throw new Error('It refused without a code');
  for (const { message, path = '' } of faults) {
    if (message && Math.max(message.length, path.length) <= MAX_MESSAGE) continue;
    throw new Error(`Its message has ${message.length} characters: ${message.slice(0, 200)}`);
  }
  return outcome;
}

/** Calls `createGame` and returns an outcome. Any error other than a `RulesError` is rethrown. */
export function create(engine, setup) {
  try {
    return { ok: true, state: engine.createGame(setup) };
  } catch (error) {
    if (error instanceof RulesError) return { ok: false, error };
    throw error;
  }
}

/**
 * Sends all the junk, and then `runs` damaged copies of `reals`, to `send(input, real, rng)`. What it accepts goes
 * to `use(outcome, rng)`. Returns how many inputs were accepted and refused.
 */
export function fuzz({ reals, runs, send, use, inputOf = (real) => real }) {
  const rng = rngFrom(SEED);
  const counts = { accepted: 0, refused: 0 };
  const attempt = (real, input) => {
    try {
      const outcome = safely(() => send(input, real, rng));
      counts[outcome.ok ? 'accepted' : 'refused']++;
      if (outcome.ok) use?.(outcome, rng);
    } catch (cause) {
      const change = inspect(changeIn(inputOf(real), input), {
        maxStringLength: 80,
        maxArrayLength: 20,
        depth: 3,
        breakLength: Infinity,
      });
      throw new Error(`With ${change}: ${cause.message.slice(0, 500)}`, { cause });
    }
  };
  for (const input of junk()) attempt(reals[0], input);
  for (let run = 0; run < runs * SCALE; run++) {
    const real = rng.pick(reals);
    attempt(real, damage(inputOf(real), rng));
  }
  return counts;
}

/** Finds the part that was changed, for a failure's message. */
function changeIn(real, input, path = '') {
  try {
    const [key, ...more] = Object.keys({ ...real, ...input }).filter((key) => real[key] !== input[key]);
    if (isNode(real) && key !== undefined && more.length === 0)
      return changeIn(real[key], input[key], `${path}.${key}`);
  } catch {
    // The junk is here.
  }
  return { path, input };
}
