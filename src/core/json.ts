import { oneLine } from './text.js';

/** How big an untrusted value may be. */
export interface SizeLimits {
  /** Characters of JSON text, or of all the strings in a value. */
  readonly characters: number;
  /** Items and properties at any depth. */
  readonly values: number;
  /** Levels of nesting. */
  readonly depth: number;
  /** Arrays and objects in JSON text, which take the most memory to parse. Default: as many as `values` allows. */
  readonly containers?: number;
  /** Different keys in JSON text, each of which costs far more memory than a repeated one. Default: no limit. */
  readonly distinctKeys?: number;
}

/** A failure's message has no subject, like a Problem's. The caller puts one in front, such as "The action". */
export type ReadJson =
  { ok: true; value: unknown } | { ok: false; code: 'invalid-json' | 'too-large'; message: string };

const NOT_JSON: ReadJson = { ok: false, code: 'invalid-json', message: 'cannot be read; use plain JSON data' };

/** The most that one array of JSON text may hold. The longest in any save is the list of a Fight step's events. */
const MAX_ITEMS = 2_500_000;
/** The most that one object of JSON text may hold. The largest in any save is a banlist. */
const MAX_KEYS = 500_000;

const tooMany = (limit: number, what: string): string => `holds more than the limit of ${limit} ${what}`;
const tooDeep = (limit: number): string => `is nested more than ${limit} levels deep`;
const tooLong = (limit: number): string => `is longer than the limit of ${limit} characters`;

/**
 * Parses JSON text, and returns any other value as it is. The text is measured first, because JSON.parse ends the
 * process when it runs out of memory.
 */
export function parseJson(input: unknown, limits: SizeLimits): ReadJson {
  if (typeof input !== 'string') return { ok: true, value: input };
  if (input.length > limits.characters) return { ok: false, code: 'too-large', message: tooLong(limits.characters) };
  // trim() also drops the byte order mark that Windows editors add.
  const text = input.trim();
  const excess = findExcessInText(text, limits);
  if (excess) return { ok: false, code: 'too-large', message: excess };
  try {
    return { ok: true, value: JSON.parse(text) };
  } catch (error) {
    // The platform's message quotes the text.
    const cause = oneLine((error as Error).message.slice(0, 120));
    return { ok: false, code: 'invalid-json', message: `is not whole, valid JSON: ${cause}` };
  }
}

/** As {@link parseJson}, and makes sure that walking the value will end soon: cycles count as too deep. */
export function readJson(input: unknown, limits: SizeLimits): ReadJson {
  if (typeof input === 'string') return parseJson(input, limits);
  try {
    const excess = findExcess(input, limits);
    return excess ? { ok: false, code: 'too-large', message: excess } : { ok: true, value: input };
  } catch {
    return NOT_JSON;
  }
}

/** A copy of a value as it would come back from being saved. */
export function copyJson(value: unknown, limits: SizeLimits): ReadJson {
  const bounded = readJson([value], limits);
  if (!bounded.ok) return bounded;
  try {
    return parseJson(JSON.stringify([value]).slice(1, -1), limits);
  } catch {
    return NOT_JSON;
  }
}

function findExcess(root: unknown, limits: SizeLimits): string | undefined {
  let left = limits.values;
  let charactersLeft = limits.characters;
  const visit = (value: unknown, depth: number): string | undefined => {
    // One string that is used in many places costs nothing until it is written out.
    if (typeof value === 'string' && (charactersLeft -= value.length) < 0) return tooLong(limits.characters);
    if (typeof value !== 'object' || value === null) return undefined;
    if (depth > limits.depth) return `${tooDeep(limits.depth)}, or contains itself`;
    left -= (Array.isArray(value) ? value : Object.keys(value)).length;
    if (left < 0) return tooMany(limits.values, 'values');
    for (const child of Array.isArray(value) ? value : Object.values(value)) {
      const excess = visit(child, depth + 1);
      if (excess) return excess;
    }
    return undefined;
  };
  return visit(root, 1);
}

/**
 * The size of trusted JSON data: the characters of its text, and its values as {@link SizeLimits} counts them,
 * which is every item and property at any depth, but not the outermost value itself.
 */
export function sizeOf(value: unknown): { characters: number; values: number } {
  return { characters: JSON.stringify(value).length, values: countValues(value) };
}

function countValues(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  // A property that is undefined is left out of the text.
  const children: unknown[] = Array.isArray(value) ? value : Object.values(value).filter((each) => each !== undefined);
  return children.reduce<number>((sum, child) => sum + countValues(child), children.length);
}

/**
 * Finds the first limit that JSON text exceeds, in one pass that counts values and depth as `findExcess` does. Syntax
 * errors are left for JSON.parse.
 */
function findExcessInText(text: string, limits: SizeLimits): string | undefined {
  const { containers: maxContainers = Infinity, distinctKeys } = limits;
  const keys = new Set<string>();
  const open: { size: number; most: number }[] = [];
  let values = 0;
  let containers = 0;
  let justOpened = false;
  let lastString = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character <= ' ') continue;
    const closes = character === ']' || character === '}';
    // An array or object that is not empty holds one value more than it has commas.
    const parent = character === ',' || (justOpened && !closes) ? open.at(-1) : undefined;
    if (parent) {
      if (++values > limits.values) return tooMany(limits.values, 'values');
      if (++parent.size > parent.most) return tooMany(parent.most, 'values in one array or object');
    }
    justOpened = character === '[' || character === '{';
    if (justOpened) {
      open.push({ size: 0, most: character === '[' ? MAX_ITEMS : MAX_KEYS });
      if (open.length > limits.depth) return tooDeep(limits.depth);
      if (++containers > maxContainers) return tooMany(maxContainers, 'arrays and objects');
    } else if (closes) open.pop();
    else if (character === '"') {
      lastString = at;
      at = endOfString(text, at);
    } else if (character === ':' && distinctKeys !== undefined) {
      keys.add(text.slice(lastString, at));
      if (keys.size > distinctKeys) return tooMany(distinctKeys, 'different keys');
      // Text of nothing but colons must not make ever longer keys.
      lastString = at;
    }
    if (open.length === 0) break;
  }
  return undefined;
}

function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}
