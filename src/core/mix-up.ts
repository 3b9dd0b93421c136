// One kind of value passed in place of another. Saying what it is helps more than naming the first wrong field.
import { KINDS, type CommonRefusals } from './refusals.js';
import type { Refusal } from './result.js';
import { isObject } from './schema.js';
import { quote } from './text.js';

type Kinds = CommonRefusals['other-kind'];

export type ValueKind = Kinds['expected'];

/** What a value looks like, judged by a few of its fields. */
export function kindOf(value: unknown): Kinds['found'] {
  if (!isObject(value)) return null;
  if ('record' in value && 'state' in value) return 'match';
  if (typeof value.game !== 'string') return 'cards' in value && 'power' in value ? 'fighter' : null;
  if ('version' in value) return value.game.endsWith('-position') ? 'position' : 'state';
  if ('entries' in value) return 'record';
  return 'viewer' in value ? 'view' : null;
}

/** Says what a value is, given that it is not the `expected` kind of value for `game`. */
export function mixUp(value: unknown, expected: ValueKind, game: string): Pick<Refusal, 'message' | 'details'> {
  const found = kindOf(value);
  if (found === expected) {
    const { game: other } = value as { game: string };
    if (other === game) return { message: `This is ${KINDS[found]}, but parts of it are missing.` };
    const message = `This is ${KINDS[found]} of ${quote(other)}, not of ${quote(game)}.`;
    return { message, details: { reason: 'other-game', expected: game, found: other } };
  }
  const wanted = `${KINDS[expected]}${expected === 'position' ? '' : ` of ${quote(game)}`}`;
  const why = isObject(value) ? '' : `: it must be an object, not ${quote(value)}`;
  const message = `This is ${found ? `${KINDS[found]}, ` : ''}not ${wanted}${why}.`;
  return { message, details: { reason: 'other-kind', expected, found } };
}

const WHAT_TO_PASS: Readonly<Record<ValueKind, string>> = {
  state: 'what createGame returned, or the `state` of a match or of what apply or parseState returned',
  view: 'what `view` returned',
  match: 'what startMatch or undo returned, or the `match` of what play or replay returned',
  record: 'the `record` of a match',
  position: 'the `position` of what createPosition or parsePosition returned',
};

/** The refusal for an argument of the wrong kind, with advice for the programmer who passed it. */
export function wrongKind<Kind extends ValueKind>(
  value: unknown,
  expected: Kind,
  game: string,
): Refusal<`invalid-${Kind}`> {
  const { message, details } = mixUp(value, expected, game);
  return { code: `invalid-${expected}`, message: `${message} Pass ${WHAT_TO_PASS[expected]}.`, details };
}
