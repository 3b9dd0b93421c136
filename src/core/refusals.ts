// Refusals as a player reads them: those that both games share, their English, and how a language's line is found.
import { entryOf } from './language.js';
import type { Refusal } from './result.js';

/**
 * The refusals that both games share, for writing a translation. Each key is a refusal's `code`, or a more specific
 * `details.reason`. Each value is the type of the `details` that the translation's function receives. The function for
 * a code must also work without any details.
 */
export interface CommonRefusals {
  /** The action is malformed. */
  readonly 'invalid-action': object;
  /** A player's action has no `step`. */
  readonly 'missing-step': { readonly current?: number };
  /** The action's `step` is not the current step. */
  readonly 'stale-action': { readonly sent?: number; readonly current?: number };
  /** The options of `apply` or `play` are malformed, so it is not known who sent the action. */
  readonly 'invalid-options': object;
  /** A match's record has no room for another action. */
  readonly 'record-full': object;
  /** An entry's `meta` is not small, plain JSON. */
  readonly 'invalid-meta': object;
  /** The setup is not valid, so no game can start. */
  readonly 'invalid-setup': object;
  /** A save is damaged. */
  readonly 'invalid-state': object;
  /** A record is damaged, or cannot be replayed. */
  readonly 'invalid-record': object;
  /** A view is damaged, or is not a view of this game. */
  readonly 'invalid-view': object;
  /** A match is damaged, or its state is not the one that its record leads to. */
  readonly 'invalid-match': object;
  /** The text is not JSON. */
  readonly 'invalid-json': object;
  /** The value exceeds a size limit. */
  readonly 'too-large': object;
  /** The value does not belong to this game. */
  readonly 'wrong-game': object;
  /** The value comes from a later release. */
  readonly 'unsupported-version': object;
  /**
   * A `details.reason`: one kind of value was given in place of another. `found` is `null` if the value is none of the
   * listed kinds.
   */
  readonly 'other-kind': {
    readonly expected: 'record' | 'state' | 'position' | 'view' | 'match';
    readonly found: 'record' | 'state' | 'position' | 'view' | 'match' | 'fighter' | null;
  };
  /** A `details.reason`: the value is of the right kind, but belongs to the game `found`. */
  readonly 'other-game': { readonly expected: string; readonly found: string };
  /** A `details.reason`: the record's entry at the index `entry`, counted from 0, cannot be played. */
  readonly 'refused-entry': { readonly entry: number };
}

type Kinds = CommonRefusals['other-kind'];

export const KINDS: Readonly<Record<NonNullable<Kinds['found']>, string>> = {
  record: 'a game record',
  state: 'a saved game',
  position: 'a Position',
  view: 'a view',
  match: 'a match',
  fighter: 'a Fighter',
};

const otherKind = ({ expected, found }: Kinds): string =>
  found ? `This is ${KINDS[found]}, not ${KINDS[expected]}` : `This is not ${KINDS[expected]}`;

export const commonRefusals: { readonly [Key in keyof CommonRefusals]: (details: CommonRefusals[Key]) => string } = {
  'invalid-action': () => 'That move was not understood',
  'missing-step': () => 'That move does not say which moment of the game it is for. Try it again',
  'stale-action': () => 'The game has moved on since that move was chosen. Look again, then choose',
  'invalid-options': () => 'The app did not say who made that move',
  'record-full': () => 'The record of this game is full, and cannot take another move',
  'invalid-meta': () => 'The note that came with that move cannot be kept',
  'invalid-setup': () => 'A game cannot be set up that way',
  'invalid-state': () => 'This saved game is damaged, and cannot be opened',
  'invalid-record': () => 'This record is damaged, and cannot be replayed',
  'invalid-view': () => 'The game cannot be shown, because its data is damaged',
  'invalid-match': () => 'This match is damaged, and cannot be continued',
  'invalid-json': () => 'This cannot be read: it is cut short, or is not a file of this game',
  'too-large': () => 'This is too large to open',
  'wrong-game': () => 'This is not a file of this game',
  'unsupported-version': () => 'This was made by a newer version. Update the app to open it',
  'other-kind': otherKind,
  'other-game': () => 'This belongs to a different game',
  'refused-entry': ({ entry }) => `Move ${entry + 1} of this record cannot be played, so it cannot be replayed`,
};

/**
 * An app's own refusal is shown as its message. If it has a `path`, it is about a field and not meant for a player, so
 * a general message is shown instead.
 */
export const unknownRefusal = ({ message, path }: Refusal): string =>
  message && !path ? message : 'That cannot be done';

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
