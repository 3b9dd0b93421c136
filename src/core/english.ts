// The English of what both games refuse alike.
import type { CommonRefusals } from './common-refusals.js';
import type { Refusal } from './result.js';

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

/** An app's own refusal has only its message to go by. One with a `path` is about a field, and not for a player. */
export const unknownRefusal = ({ message, path }: Refusal): string =>
  message && !path ? message : 'That cannot be done';
