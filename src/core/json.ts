import { oneLine } from './text.js';

/** How big an untrusted value may be. */
export interface SizeLimits {
  /** Characters of JSON text, or of all the strings in a value. */
  readonly characters: number;
  /** Values of any kind, nested ones included. */
  readonly values: number;
  /** Levels of nesting. */
  readonly depth: number;
}

/** The message goes on from a subject, as a Problem's does. */
export type ReadJson =
  { ok: true; value: unknown } | { ok: false; code: 'invalid-json' | 'too-large'; message: string };

const NOT_JSON: ReadJson = { ok: false, code: 'invalid-json', message: 'cannot be read; use plain JSON data' };

const tooLong = (limit: number): string => `is longer than the limit of ${limit} characters`;

/** Takes JSON text or a value. */
export function parseJson(input: unknown, maxCharacters: number): ReadJson {
  if (typeof input !== 'string') return { ok: true, value: input };
  if (input.length > maxCharacters) return { ok: false, code: 'too-large', message: tooLong(maxCharacters) };
  try {
    // trim() also drops the byte order mark that Windows editors add.
    return { ok: true, value: JSON.parse(input.trim()) };
  } catch (error) {
    // The platform's message quotes the text.
    const cause = oneLine((error as Error).message.slice(0, 120));
    return { ok: false, code: 'invalid-json', message: `is not whole, valid JSON: ${cause}` };
  }
}

/** As {@link parseJson}, and makes sure that walking the value will end soon: cycles count as too deep. */
export function readJson(input: unknown, limits: SizeLimits): ReadJson {
  const json = parseJson(input, limits.characters);
  try {
    const excess = json.ok && findExcess(json.value, limits);
    return excess ? { ok: false, code: 'too-large', message: excess } : json;
  } catch {
    return NOT_JSON;
  }
}

/** A copy of a value as it would come back from being saved. */
export function copyJson(value: unknown, limits: SizeLimits): ReadJson {
  const bounded = readJson([value], limits);
  if (!bounded.ok) return bounded;
  try {
    return parseJson(JSON.stringify([value]).slice(1, -1), limits.characters);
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
    if (depth > limits.depth) return `is nested more than ${limits.depth} levels deep, or contains itself`;
    left -= (Array.isArray(value) ? value : Object.keys(value)).length;
    if (left < 0) return `holds more than the limit of ${limits.values} values`;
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
  const text = JSON.stringify(value);
  return { characters: text.length, values: measure(text).values };
}

/** Counts the values and the deepest nesting of JSON text in one pass, without building anything. */
function measure(text: string): { values: number; depth: number } {
  let values = 0;
  let depth = 0;
  let deepest = 0;
  let justOpened = false;
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character <= ' ') continue;
    const closes = character === ']' || character === '}';
    // An array or object that is not empty holds one value more than it has commas.
    if (character === ',' || (justOpened && !closes)) values++;
    justOpened = character === '[' || character === '{';
    if (justOpened) deepest = Math.max(deepest, ++depth);
    else if (closes) depth--;
    else if (character === '"') at = endOfString(text, at);
  }
  return { values, depth: deepest };
}

function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}
