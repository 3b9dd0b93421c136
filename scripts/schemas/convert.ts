// Turns valibot schemas into JSON Schemas in which every part worth a class has a name.
import { toJsonSchemaDefs, type ConversionConfig, type JsonSchema } from '@valibot/to-json-schema';
import type { Schema } from '../../src/core/schema.js';

/** Schemas by the names that they get under `$defs`. */
export type Named = Record<string, Schema<unknown>>;

/** What valibot's schemas hold, which `Schema` hides. */
interface Opened extends Schema<unknown> {
  entries?: Record<string, Opened>;
  options?: Opened[];
  wrapped?: Opened;
  item?: Opened;
  items?: Opened[];
  getter?: () => Opened;
  literal?: string;
}

/** Looks through `lazy`, `optional` and `nullable`. */
const open = (schema: Opened): Opened => {
  const inner = schema.getter?.() ?? schema.wrapped;
  return inner ? open(inner) : schema;
};

/** The values that tell a union's members apart, or that tell one member from the rest. */
export function tagsOf({ entries, options = [] }: Opened): string[] {
  const tag = entries?.type ?? entries?.kind ?? entries?.by;
  if (!tag) return options.flatMap(tagsOf);
  return tag.literal ? [tag.literal] : (tag.options ?? []).map(String);
}

/** The part of a schema at a path such as `cards.[].effects`. In a union, a step is a member's tag or its index. */
export function partOf(schema: Schema<unknown>, path = ''): Schema<unknown> {
  return (path ? path.split('.') : []).reduce((whole, step) => {
    const { entries, options, item, items } = whole;
    const member = options?.find((option, i) => step === String(i) || tagsOf(option).includes(step));
    const part = step === '[]' ? (item ?? items?.[0]) : (entries?.[step] ?? member);
    if (!part) throw new Error(`The schema has no "${step}", on the way to "${path}"`);
    return open(part);
  }, open(schema));
}

/** Names a union, and each of its members after its tag: the `hot-tag` of an `Action` is `HotTagAction`. */
export function withMembers(name: string, union: Schema<unknown>): Named {
  const pascal = (words: string) => words.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
  const members = (schema: Opened): Opened[] => (schema.entries ? [schema] : (schema.options ?? []).flatMap(members));
  const named = members(open(union)).map((member) => [pascal(tagsOf(member).join('-or-')) + name, member]);
  return { [name]: open(union), ...Object.fromEntries(named) };
}

/** A lookahead that rules out whole words, such as `(?!this$|that$)`. */
const RESERVED_WORDS = /(?<=^\^)\(\?!(\w+\$\|?)+\)/;

/** Says the same things in ways that more tools understand. */
const portable: ConversionConfig = {
  target: 'draft-2020-12',
  overrideSchema({ jsonSchema, errors }) {
    if (errors) return undefined;
    const { prefixItems, required, ...rest } = jsonSchema;
    // Few code generators read `prefixItems`.
    if (prefixItems && new Set(prefixItems.map((item) => JSON.stringify(item))).size === 1) {
      return { type: 'array', items: prefixItems[0], minItems: prefixItems.length, maxItems: prefixItems.length };
    }
    if (jsonSchema.enum?.every(Number.isInteger)) return { ...jsonSchema, type: 'integer' };
    return required?.length === 0 ? rest : undefined;
  },
  overrideAction({ valibotAction, jsonSchema }) {
    if (!('keywords' in valibotAction)) return undefined;
    const { pattern, ...rest }: JsonSchema = { ...jsonSchema, ...(valibotAction.keywords as JsonSchema) };
    if (!pattern) return rest;
    // The regular expressions of Go and Rust have no lookahead.
    const words = RESERVED_WORDS.exec(pattern)?.[0].match(/\w+/g);
    return { ...rest, pattern: pattern.replace(RESERVED_WORDS, ''), ...(words && { not: { enum: [...words] } }) };
  },
};

type Defs = Record<string, JsonSchema>;

/** Replaces each copy of a named schema with a reference; the converter only spots the very same object. */
function foldCopies(defs: Defs): Defs {
  const names = new Map(Object.entries(defs).map(([name, def]) => [JSON.stringify(def), name]));
  const fold = (key: string, part: unknown): unknown => {
    const name = key && names.get(JSON.stringify(part));
    return name ? { $ref: `#/$defs/${name}` } : part;
  };
  const folded = Object.fromEntries(
    Object.entries(defs).map(([name, def]) => [name, JSON.parse(JSON.stringify(def, fold))]),
  );
  return JSON.stringify(folded) === JSON.stringify(defs) ? defs : foldCopies(folded);
}

/** A JSON Schema of `named[root]` that stands alone, with only the definitions that it needs. */
export function toDocument(named: Named, root: string, title: string, description: string): JsonSchema {
  const defs = foldCopies(toJsonSchemaDefs(named, portable));
  const needed = new Set([root]);
  for (const name of needed) {
    for (const [, used] of JSON.stringify(defs[name]).matchAll(/"#\/\$defs\/(\w+)"/g)) needed.add(used!);
  }
  const [, ...parts] = needed;
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title,
    description,
    ...defs[root],
    $defs: Object.fromEntries(parts.sort().map((name) => [name, { title: name, ...defs[name] }])),
  };
}
