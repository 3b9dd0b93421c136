// Refusals as a player reads them: how a language's line is found.

import type { CommonRefusals } from './common-refusals.js';
import { commonRefusals, unknownRefusal } from './english.js';
import { entryOf } from './language.js';
import type { Refusal } from './result.js';

/** The part of a language that words refusals. `Details` maps each key to the details that come with it. */
interface RefusalLines<Details, Words> {
  readonly refusals?: { readonly [Key in keyof Details]?: (details: Details[Key], words: Words) => string };
  readonly unknownRefusal?: (error: Refusal) => string;
}

/** A game's English: a line for every key that the games do not share. */
export type OwnRefusals<Details, Words> = {
  readonly [Key in Exclude<keyof Details, keyof CommonRefusals>]: (details: Details[Key], words: Words) => string;
};

/** The line for the reason, or else for the code. A language's general line is better than a precise English one. */
export function refusalLine<Details, Words>(
  language: RefusalLines<Details, Words>,
  english: OwnRefusals<Details, Words>,
  error: Refusal,
  words: Words,
): string {
  // The compiler cannot see that the line under a key takes the details that come with that key.
  type Lines = Readonly<Record<string, (details: object, words: Words) => string>>;
  const tables = [language.refusals, english, commonRefusals] as (Lines | undefined)[];
  const reason = error.details?.reason;
  const isKnown = tables.some((table) => entryOf(table, error.code));
  // An app's own code may have any details, so only a known code has a reason that means anything here.
  const keys = isKnown && typeof reason === 'string' ? [reason, error.code] : [error.code];
  const line = tables.flatMap((table) => keys.map((key) => entryOf(table, key))).find(Boolean);
  return line ? line(error.details ?? {}, words) : (language.unknownRefusal ?? unknownRefusal)(error);
}
