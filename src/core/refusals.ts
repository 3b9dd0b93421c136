// Refusals as a player reads them: what both games refuse alike, and how a language's line is found.

import { entryOf, type Complete } from './language.js';
import type { Refusal } from './result.js';

/**
 * The refusals that both games share, each with the `details` that its line in a language is given. A key is a
 * refusal's `code`, or the `details.reason` that narrows it. A code's line must do without any details.
 */
export interface CommonRefusals {
  /** The action is malformed. */
  readonly 'invalid-action': object;
  /** A player's action names no step. */
  readonly 'missing-step': { readonly current?: number };
  /** The action was made for another step. */
  readonly 'stale-action': { readonly sent?: number; readonly current?: number };
  /** An entry's `meta` is not small, plain JSON. */
  readonly 'invalid-meta': object;
  /** The setup cannot begin a game. */
  readonly 'invalid-setup': object;
  /** A save is damaged. */
  readonly 'invalid-state': object;
  /** A record is damaged, or cannot be replayed. */
  readonly 'invalid-record': object;
  /** The text is not JSON. */
  readonly 'invalid-json': object;
  /** The value is past a limit on size. */
  readonly 'too-large': object;
  /** The value is not of this game. */
  readonly 'wrong-game': object;
  /** The value comes from a later release. */
  readonly 'unsupported-version': object;
  /** A reason: one kind of file was opened as another. `found` is `null` for any other JSON. */
  readonly 'other-kind': {
    readonly expected: 'record' | 'state' | 'position' | 'fighter';
    readonly found: 'record' | 'state' | 'position' | 'fighter' | null;
  };
  /** A reason: the file is of the right kind, but has `found` as its game. */
  readonly 'other-game': { readonly expected: string; readonly found: string };
  /** A reason: the record's entry with this index, counted from 0, cannot be played. */
  readonly 'refused-entry': { readonly entry: number };
}

/** The part of a language that words refusals. `Details` maps each key to the details that come with it. */
export interface RefusalLines<Details, Words> {
  readonly refusals?: { readonly [Key in keyof Details]?: (details: Details[Key], words: Words) => string };
  readonly unknownRefusal?: (error: Refusal) => string;
}

/** The line for the reason, or else for the code. A language's general line is better than a precise English one. */
export function refusalLine<Details, Words>(
  { refusals: own, unknownRefusal }: RefusalLines<Details, Words>,
  english: Complete<RefusalLines<Details, Words>>,
  error: Refusal,
  words: Words,
): string {
  // The compiler cannot see that the line under a key takes the details that come with that key.
  type Lines = Readonly<Record<string, (details: object, words: Words) => string>>;
  const tables = [own, english.refusals] as (Lines | undefined)[];
  const reason = error.details?.reason;
  const isKnown = tables.some((table) => entryOf(table, error.code));
  // An app's own code may have any details, so only a known code has a reason that means anything here.
  const keys = isKnown && typeof reason === 'string' ? [reason, error.code] : [error.code];
  const line = tables.flatMap((table) => keys.map((key) => entryOf(table, key))).find(Boolean);
  return line ? line(error.details ?? {}, words) : (unknownRefusal ?? english.unknownRefusal)(error);
}
