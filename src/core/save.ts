// Reads a stored value: checks its kind and version, and migrates an older format to today's.
import type { ReadErrorCode } from './engine.js';
import { readJson, type SizeLimits } from './json.js';
import { kindOf, mixUp, wrongKind, type ValueKind } from './mix-up.js';
import { fail, RulesError, type Failure } from './result.js';
import { describeProblem, isObject, validate, type Problem, type Schema } from './schema.js';
import { quote } from './text.js';

/** A stored value whose shape has not been checked. */
export type Stored = Readonly<Record<string, unknown>>;

/** Rewrites a value for the next format. It is given damaged values too, and leaves their faults for the schema. */
export type Migration = (stored: Stored) => Stored;

/** One kind of stored value. */
export interface Format {
  /** How a message names it, such as "The saved game". */
  readonly subject: string;
  readonly game: string;
  /** Default: `state`. */
  readonly kind?: ValueKind;
  /** From format 1 to 2, from 2 to 3, and so on. A released one is never changed. */
  readonly migrations: readonly Migration[];
  /** The newest rules that this release can play. */
  readonly rulesVersion: number;
  readonly limits: SizeLimits;
  /** A field that this kind has in every format, and that other kinds with the same `game` lack. */
  readonly requiredField?: string;
}

export type ReadSave<Value> = { ok: true; value: Value } | Failure<ReadErrorCode | 'invalid-state'>;

/** The version that this release writes. */
export const versionOf = ({ migrations }: Format): number => migrations.length + 1;

/**
 * Checks a save's kind and version before its shape, so that the error for another game's save or a newer one says so.
 */
export function readSave<Value>(format: Format, schema: Schema<Value>, input: unknown): ReadSave<Value> {
  const { subject, game, kind = 'state', requiredField } = format;
  const read = readJson(input, format.limits);
  if (!read.ok) return fail(read.code, `${subject} ${read.message}.`);
  const { value } = read;
  const refuseMixUp = (code: 'wrong-game' | 'invalid-state', path?: string): ReadSave<Value> => {
    const { message, details } = mixUp(value, kind, game);
    return fail(code, message, path, details);
  };
  if (!isObject(value)) return refuseMixUp('invalid-state');
  if (value.game !== game) return refuseMixUp('wrong-game', 'game');
  const isOtherKind = (kindOf(value) ?? kind) !== kind;
  if (requiredField && !(requiredField in value)) {
    return isOtherKind
      ? refuseMixUp('invalid-state', requiredField)
      : invalidSave(subject, { path: requiredField, message: 'is missing' });
  }
  const later = refuseNewerVersion(format, value);
  if (later) return later;
  const shaped = validate(schema, migrate(format, value));
  if (shaped.ok) return shaped;
  const [problem] = shaped.problems;
  return isOtherKind ? refuseMixUp('invalid-state', problem.path) : invalidSave(subject, problem);
}

/**
 * Brings a state that an app took straight from its storage to today's format, and checks only its kind and version.
 * The result still holds the app's own objects, so copy whatever is kept.
 */
export function trustSave(format: Format, state: unknown): Stored {
  const { game, kind = 'state' } = format;
  if (!isObject(state) || state.game !== game || (kindOf(state) ?? kind) !== kind) {
    throw new RulesError({ ...wrongKind(state, kind, game), code: 'invalid-state' });
  }
  const later = refuseNewerVersion(format, state);
  if (later) throw new RulesError(later.error);
  return migrate(format, state);
}

export function invalidSave(subject: string, problem: Problem): Failure<'invalid-state'> {
  return fail('invalid-state', describeProblem(subject, problem), problem.path);
}

const isPast = (version: unknown, newest: number): boolean => Number.isInteger(version) && (version as number) > newest;

function refuseNewerVersion(
  format: Format,
  { version, rulesVersion }: Stored,
): Failure<'unsupported-version'> | undefined {
  const refuse = (fault: string, path: string): Failure<'unsupported-version'> =>
    fail('unsupported-version', `${format.subject} ${fault}; upgrade tag-team-rules.`, path);
  if (isPast(version, versionOf(format))) {
    return refuse(`has format version ${quote(version)}, and this release reads up to ${versionOf(format)}`, 'version');
  }
  if (isPast(rulesVersion, format.rulesVersion)) {
    return refuse(
      `follows rules version ${quote(rulesVersion)}, and this release has ${format.rulesVersion}`,
      'rulesVersion',
    );
  }
  return undefined;
}

function migrate({ migrations }: Format, stored: Stored): Stored {
  return migrations.reduce(
    (value, migration, i) => (value.version === i + 1 ? { ...migration(value), version: i + 2 } : value),
    stored,
  );
}
