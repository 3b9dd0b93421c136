import * as v from 'valibot';
import { listOf, nearest, quote } from './text.js';

/** A fault at one place in a value. */
export interface Problem {
  /**
   * The path to the fault, such as `cards[2].effects[0].amount`. The path is empty if the fault is in the value as a
   * whole.
   */
  readonly path: string;
  /** What is wrong there and what would be right. */
  readonly message: string;
}

export type Schema<Value> = v.GenericSchema<unknown, Value>;
/** A schema for each field but `type`, optional ones too. */
export type FieldsOf<Node> = { readonly [Field in Exclude<keyof Node, 'type'> & string]: Schema<Node[Field]> };

export type Validated<Value> = { ok: true; value: Value } | { ok: false; problems: [Problem, ...Problem[]] };

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Builds a value on first use. Schemas are wrapped in it so that a bundler can drop those an app never needs. */
export function once<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}

export const integer = (minimum: number, maximum: number): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(minimum), v.maxValue(maximum));

/** A string's length. In a pipe it goes before other checks, which JSON Schemas would otherwise leave out. */
export const sized = (minLength: number, maxLength: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.minLength(minLength), v.maxLength(maxLength));

/** `what` names the text that fits, such as "a name". */
export const matching = (pattern: RegExp, what: string): v.GenericValidation<string> =>
  v.regex(pattern, ({ input }) => `must be ${what}, not ${quote(input)}`);

export const text = (min: number, max: number): Schema<string> => sized(min, max);

/**
 * Rejects an oversized collection before reading its items. Valibot alone checks the size only after copying every
 * item.
 */
function atMost<Value>(max: number, sizeOf: (value: unknown) => number, schema: Schema<Value>): Schema<Value> {
  const fits = v.check((value) => sizeOf(value) <= max, `must have at most ${counted(max, 'item')}`);
  return v.pipe(v.unknown(), fits, schema);
}

export const list = <Item>(item: Schema<Item>, minItems: number, maxItems: number): Schema<Item[]> =>
  atMost(
    maxItems,
    (value) => (Array.isArray(value) ? value.length : 0),
    v.pipe(v.array(item), v.minLength(minItems), v.maxLength(maxItems)),
  );

/** An object used as a map. The default `maxKeys` exceeds the number of bags or counters in any Tag Team roster. */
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

export type ObjectSchema<Fields extends v.ObjectEntries> = v.StrictObjectSchema<Fields, () => string>;

/** An object with these fields and no others, so that a misspelt one is not silently ignored. */
export function object<const Fields extends v.ObjectEntries>(fields: Fields): ObjectSchema<Fields> {
  return v.strictObject(fields, () => `is not a known field; use ${listOf(Object.keys(fields), 'or')}`);
}

/** The schema of one member of a union that is told apart by `type`. */
export function kind<const Type extends string, const Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Fields> {
  return object({ type: v.literal(type), ...fields });
}

type Member = ObjectSchema<v.ObjectEntries> | v.ObjectSchema<v.ObjectEntries, undefined>;

export type Variant<Value> = Schema<Value> & { readonly options: readonly Member[] };

/** A union of objects that are told apart by the field `key`. */
export function variant<const Members extends readonly Member[]>(
  key: string,
  options: Members,
): Variant<v.InferOutput<Members[number]>> {
  const tags = options.map(({ entries }) => entries[key]!);
  return v.variant(key, options, ({ input, path }) => explainMismatch(path ? tags : options, input));
}

/** One of a few fixed values. */
export function choice<const Options extends v.PicklistOptions>(options: Options): v.GenericSchema<Options[number]> {
  const schema: v.GenericSchema<Options[number]> = v.picklist(options, ({ input }) => explainMismatch([schema], input));
  return schema;
}

/** A value that fits any of the schemas. */
export function either<const Options extends readonly v.GenericSchema[]>(
  options: Options,
): Schema<v.InferOutput<Options[number]>> {
  return v.union(options, ({ input }) => explainMismatch(options, input));
}

/**
 * Goes straight to the {@link kind} that a value claims to be. Valibot would try each in order, which is slow for every
 * action.
 */
export function byType<Value>(union: Variant<Value>): Schema<Value> {
  const kinds = new Map<unknown, unknown>(
    union.options.map((member) => [(member.entries.type as v.LiteralSchema<string, undefined>).literal, member]),
  );
  return v.lazy((input) => ((isObject(input) ? kinds.get(input.type) : undefined) ?? union) as Schema<Value>);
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

function explain({ type, expected, requirement, input, message, path }: Issue): string {
  if (expected === 'never') return type === 'strict_tuple' ? 'is one item too many' : message;
  if (path?.at(-1)?.origin === 'key' && input === undefined) return 'is missing';
  const limit = `at ${type.startsWith('min') ? 'least' : 'most'}`;
  switch (type) {
    case 'check':
    case 'regex':
    case 'picklist':
    case 'union':
    case 'variant':
      return message;
    case 'integer':
      return `must be a whole number, not ${String(input)}`;
    case 'min_value':
    case 'max_value':
      return `must be ${limit} ${String(requirement)}, not ${String(input)}`;
    case 'min_length':
    case 'max_length':
      return `must have ${limit} ${counted(Number(requirement), typeof input === 'string' ? 'character' : 'item')}`;
    default:
      return `must be ${type === 'literal' ? String(expected) : nounFor(type)}, not ${quote(input)}`;
  }
}

/** Up to this many choices are read at a glance, and need no suggestion. */
const FEW_CHOICES = 5;
const MAX_LISTED = 12;

/** Says that a value fits none of the schemas. Where there are many choices, the nearest helps more than a list. */
function explainMismatch(schemas: readonly Alternative[], input: unknown): string {
  const all = schemas.flatMap(alternativesIn);
  const choices = [...new Set(all.flatMap(valuesOf))];
  const words = choices.filter((value) => typeof value === 'string');
  const meant = typeof input === 'string' && words.length > FEW_CHOICES ? nearest(input, words) : undefined;
  if (meant !== undefined) return `cannot be ${quote(input)}; the nearest choice is ${quote(meant)}`;
  if (choices.length > MAX_LISTED) {
    const examples = listOf(choices.slice(0, 3).map(quote), 'or');
    return `must be one of ${choices.length} choices, such as ${examples}, not ${quote(input)}`;
  }
  const allowed = all.flatMap((each) => (valuesOf(each).length > 0 ? valuesOf(each).map(quote) : nounFor(each.type)));
  return `must be ${listOf([...new Set(allowed)], 'or')}, not ${quote(input)}`;
}

/** The fields of a valibot schema that say what it accepts. */
interface Alternative {
  readonly type: string;
  readonly options?: readonly unknown[];
  readonly literal?: unknown;
}

const alternativesIn = (schema: Alternative): Alternative[] =>
  schema.type === 'union' ? (schema.options as Alternative[]).flatMap(alternativesIn) : [schema];

const valuesOf = ({ type, options = [], literal }: Alternative): readonly unknown[] =>
  type === 'picklist' ? options : type === 'literal' ? [literal] : [];

function nounFor(type: string): string {
  if (type === 'number' || type === 'string' || type === 'boolean') return `a ${type}`;
  if (type === 'null') return type;
  return type === 'array' || type.endsWith('tuple') ? 'a list' : 'an object';
}

const counted = (count: number, unit: string): string => `${count} ${unit}${count === 1 ? '' : 's'}`;
