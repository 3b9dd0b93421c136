// A file that was opened as something else: saying what it is helps more than naming the first field that is wrong.
import { KINDS } from './english.js';
import type { CommonRefusals } from './common-refusals.js';
import type { Refusal } from './result.js';
import { isObject } from './schema.js';
import { quote } from './text.js';

type Kinds = CommonRefusals['other-kind'];

export type SaveKind = Kinds['expected'];

/** What a value looks like. This only chooses the words of a refusal, never whether there is one. */
export function kindOf(value: unknown): Kinds['found'] {
  if (!isObject(value)) return null;
  if (typeof value.game !== 'string') return 'cards' in value && 'power' in value ? 'fighter' : null;
  if (!('version' in value)) return 'entries' in value ? 'record' : null;
  return value.game.endsWith('-position') ? 'position' : 'state';
}

/** Says what a value is, given that it is not the `expected` kind of file for `game`. */
export function mixUp(value: unknown, expected: SaveKind, game: string): Pick<Refusal, 'message' | 'details'> {
  const found = kindOf(value);
  if (found === expected) {
    const { game: other } = value as { game: string };
    const message = `This is ${KINDS[found]} of ${quote(other)}, not of ${quote(game)}.`;
    return { message, details: { reason: 'other-game', expected: game, found: other } };
  }
  const wanted = `${KINDS[expected]}${expected === 'position' ? '' : ` of ${quote(game)}`}`;
  const why = isObject(value) ? '' : `: it must be an object, not ${quote(value)}`;
  const message = `This is ${found ? `${KINDS[found]}, ` : ''}not ${wanted}${why}.`;
  return { message, details: { reason: 'other-kind', expected, found } };
}
