import type { ReadErrorCode } from './engine.js';
import { readJson, type SizeLimits } from './json.js';
import { fail, type Failure } from './result.js';
import { describeProblem, isObject, validate, type Problem, type Schema } from './schema.js';
import { quote } from './text.js';

/** One kind of saved value. */
export interface SaveFormat<Value> {
  /** How a message names it, such as "The saved game". */
  readonly subject: string;
  readonly game: string;
  /** The latest version that this release reads. */
  readonly version: number;
  readonly limits: SizeLimits;
  readonly schema: Schema<Value>;
}

export type ReadSave<Value> = { ok: true; value: Value } | Failure<ReadErrorCode | 'invalid-state'>;

/** Checks what a save is and how new before its shape, so that a foreign or later one is refused as that. */
export function readSave<Value>(format: SaveFormat<Value>, input: unknown): ReadSave<Value> {
  const { subject, game, version } = format;
  const read = readJson(input, format.limits);
  if (!read.ok) return fail(read.code, `${subject} ${read.message}.`);
  const { value } = read;
  if (!isObject(value)) return invalidSave(subject, { path: '', message: `must be an object, not ${quote(value)}` });
  if (value.game !== game) {
    return fail('wrong-game', `${subject} must have ${quote(game)} as its game, not ${quote(value.game)}.`, 'game');
  }
  if (Number.isInteger(value.version) && (value.version as number) > version) {
    const message = `${subject} has format version ${quote(value.version)}, and this release reads up to ${version}`;
    return fail('unsupported-version', `${message}; upgrade tag-team-rules.`, 'version');
  }
  const shaped = validate(format.schema, value);
  return shaped.ok ? shaped : invalidSave(subject, shaped.problems[0]);
}

export function invalidSave(subject: string, problem: Problem): Failure<'invalid-state'> {
  return fail('invalid-state', describeProblem(subject, problem), problem.path);
}
