import * as v from 'valibot';
import { listOf, quote } from './text.js';

/** A fault at one place in a value. */
export interface Problem {
  /** Where it is, such as `cards[2].effects[0].amount`; empty for the value as a whole. */
  readonly path: string;
  /** What is wrong there and what would be right. */
  readonly message: string;
}

export type Schema<Value> = v.GenericSchema<unknown, Value>;
export type Validated<Value> = { ok: true; value: Value } | { ok: false; problems: [Problem, ...Problem[]] };

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Builds a value on first use. Schemas are wrapped in it so that a bundler can drop those an app never needs. */
export function once<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}

/** A check, with the JSON Schema keywords that say the same. `faultOf` goes on from "must". */
type Limit<Value> = v.GenericValidation<Value> & { readonly keywords: object };

// One kind of check serves for every limit; valibot's six would each add to an app's bundle.
function limit<Value>(keywords: object, faultOf: (value: Value) => string | false): Limit<Value> {
  const check = v.check(
    (value: Value) => !faultOf(value),
    ({ input }) => `must ${faultOf(input) as string}`,
  );
  return { ...check, keywords };
}

export const integer = (minimum: number, maximum: number): Schema<number> =>
  v.pipe(
    v.number(),
    limit({ type: 'integer', minimum, maximum }, (value) => {
      if (!Number.isInteger(value)) return `be a whole number, not ${value}`;
      return value < minimum
        ? `be at least ${minimum}, not ${value}`
        : value > maximum && `be at most ${maximum}, not ${value}`;
    }),
  );

function sizeFault(size: number, min: number, max: number, unit: string): string | false {
  const bound = size < min ? min : max;
  return (
    (size < min || size > max) && `have at ${size < min ? 'least' : 'most'} ${bound} ${unit}${bound === 1 ? '' : 's'}`
  );
}

export const sized = (minLength: number, maxLength: number): Limit<string> =>
  limit({ minLength, maxLength }, ({ length }) => sizeFault(length, minLength, maxLength, 'character'));

/** `what` names the text that fits, such as "a name". */
export const matching = (pattern: RegExp, what: string): Limit<string> =>
  limit({ pattern: pattern.source }, (value) => !pattern.test(value) && `be ${what}, not ${quote(value)}`);

export const text = (min: number, max: number): Schema<string> => v.pipe(v.string(), sized(min, max));

/** Valibot checks a size after it has walked and copied every part. This refuses too many parts unread. */
function atMost<Value>(max: number, sizeOf: (value: unknown) => number, schema: Schema<Value>): Schema<Value> {
  const check = limit({}, (size: number) => sizeFault(size, 0, max, 'item'));
  const run: Schema<unknown>['~run'] = (dataset, config) => {
    const size = sizeOf(dataset.value);
    return size > max ? check['~run']({ typed: true, value: size }, config) : schema['~run'](dataset, config);
  };
  return { ...schema, '~run': run } as Schema<Value>;
}

export const list = <Item>(item: Schema<Item>, minItems: number, maxItems: number): Schema<Item[]> =>
  atMost(
    maxItems,
    (value) => (Array.isArray(value) ? value.length : 0),
    v.pipe(
      v.array(item),
      limit({ minItems, maxItems }, ({ length }) => sizeFault(length, minItems, maxItems, 'item')),
    ),
  );

/** An object whose keys are data. The default is more than the bags or counters of any roster. */
export const record = <Item>(
  key: v.GenericSchema<string>,
  item: Schema<Item>,
  maxKeys = 1000,
): Schema<Record<string, Item>> =>
  atMost(maxKeys, (value) => (value && typeof value === 'object' ? Object.keys(value).length : 0), v.record(key, item));

export const pair = <Item>(item: Schema<Item>): Schema<[Item, Item]> => v.strictTuple([item, item]);

export const step = (): Schema<number> => integer(0, Number.MAX_SAFE_INTEGER);

/** Any string, up to a length that keeps a save small. */
export const seed = (): Schema<string> => text(0, 10_000);

/** An object with these fields and no others, so that a misspelt one is not silently ignored. */
export function object<const Fields extends v.ObjectEntries>(fields: Fields): v.StrictObjectSchema<Fields, string> {
  return v.strictObject(fields, listOf(Object.keys(fields), 'or'));
}

/** The schema of one member of a union that is told apart by `type`. */
export function kind<const Type extends string, const Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.StrictObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Fields, string> {
  return object({ type: v.literal(type), ...fields });
}

/** As valibot's `variant`, but smaller in a bundle, and it looks a member up where that tries each in turn. */
export function variant<const Members extends readonly v.StrictObjectSchema<v.ObjectEntries, string>[]>(
  key: string,
  options: Members,
): Schema<v.InferOutput<Members[number]>> {
  const members = new Map<unknown, Schema<unknown>>();
  for (const member of options) {
    const tag = member.entries[key] as { literal?: string; options?: string[] };
    for (const name of tag.options ?? [tag.literal]) members.set(name, member);
  }
  const untagged: Schema<unknown> = object({ [key]: v.picklist([...members.keys()] as string[]) });
  const run: Schema<unknown>['~run'] = (dataset, config) => {
    const { value } = dataset;
    const tag = (value as Record<string, unknown> | undefined)?.[key];
    // Without a known tag, there is no telling what the other fields should be.
    return (
      members.get(tag)?.['~run'](dataset, config) ??
      untagged['~run']({ value: isObject(value) ? { [key]: tag } : value }, config)
    );
  };
  // The fields are those of valibot's own, by which JSON Schemas are generated.
  return { ...v.unknown(), type: 'variant', expects: 'Object', options, '~run': run } as Schema<
    v.InferOutput<Members[number]>
  >;
}

const FIRST_FAULT = { abortEarly: true };
const EVERY_FAULT = { abortPipeEarly: true };
export const MAX_PROBLEMS = 50;

/** Checks an untrusted value and returns a copy of it. It never throws, not even if the value's getters do. */
export function validate<Value>(schema: Schema<Value>, value: unknown, everyFault = false): Validated<Value> {
  try {
    const result = v.safeParse(schema, value, everyFault ? EVERY_FAULT : FIRST_FAULT);
    if (result.success) return { ok: true, value: result.output };
    const found = result.issues.slice(0, MAX_PROBLEMS).map((issue) => toProblem(issue));
    const [first, ...rest] = found.filter(({ path }, i) => path !== found[i - 1]?.path);
    return { ok: false, problems: [first!, ...rest] };
  } catch {
    return { ok: false, problems: [{ path: '', message: 'cannot be read; use plain JSON data' }] };
  }
}

/** A problem as a sentence about `subject`, such as "The action". */
export function describeProblem(subject: string, { path, message }: Problem): string {
  return path ? `${subject} is not valid: ${path} ${message}.` : `${subject} ${message}.`;
}

export function joinPath(parent: string, key: unknown): string {
  if (typeof key === 'string' && /^[\w-]{1,40}$/.test(key)) return parent ? `${parent}.${key}` : key;
  return `${parent}[${quote(key)}]`;
}

type Issue = v.BaseIssue<unknown>;

function toProblem(issue: Issue, parent = ''): Problem {
  const items = issue.path ?? [];
  // To valibot a list is an object with the wrong fields.
  const listAt = items.findIndex((item) => item.type === 'object' && Array.isArray(item.input));
  const path = (listAt < 0 ? items : items.slice(0, listAt)).reduce(
    (joined, item) => joinPath(joined, item.key),
    parent,
  );
  if (listAt >= 0) return { path, message: 'must be an object, not a list' };
  // A union's fault lies with the option that got furthest into the value.
  const inner = issue.issues?.find((option) => option.path !== undefined || option.kind === 'validation');
  return inner ? toProblem(inner, issue.type === 'union' ? path : parent) : { path, message: explain(issue) };
}

function explain({ type, expected, input, message, path }: Issue): string {
  if (expected === 'never')
    return type === 'strict_tuple' ? 'is one item too many' : `is not a known field; use ${message}`;
  if (path?.at(-1)?.origin === 'key' && input === undefined) return 'is missing';
  return type === 'check' ? message : `must be ${inWords(expected ?? 'something else')}, not ${quote(input)}`;
}

function inWords(expected: string): string {
  return expected
    .replace(/^\(|\)$/g, '')
    .replaceAll(' | ', ' or ')
    .replaceAll('Object', 'an object')
    .replaceAll('Array', 'a list')
    .replace(/(^|[^"-])\b(number|string|boolean)\b/g, '$1a $2');
}
