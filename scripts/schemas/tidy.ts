// Adapts a generated JSON Schema for code generators: it names each part that deserves a class, and replaces rarely
// supported keywords.
import type { JsonSchema } from '@valibot/to-json-schema';

const pascal = (words: string): string => words.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
const singular = (name: string): string => name.replace(/(?<!s)s$/, '');
const unprefixed = (name: string): string => name.replace(/^(TagTeam|Wdf)/, '');
const membersOf = ({ oneOf, anyOf }: JsonSchema) => (oneOf ?? anyOf) as JsonSchema[] | undefined;
const fieldsOf = ({ properties = {} }: JsonSchema) => properties as Record<string, JsonSchema>;

/** The values that tell a union's member from the rest. */
function tagsOf(member: JsonSchema): string[] {
  const key = member.required?.find((field) => ['type', 'kind', 'by'].includes(field));
  const tag = fieldsOf(member)[key ?? ''] ?? {};
  return (tag.const ? [tag.const] : (tag.enum ?? [])).filter((value) => typeof value === 'string');
}

/** A lookahead that rules out whole words, such as `(?!this$|that$)`. */
const RESERVED_WORDS = /(?<=^\^)\(\?!(\w+\$\|?)+\)/;

/** Rewrites a schema with equivalent keywords that more tools understand. */
function portable({ prefixItems, ...schema }: JsonSchema): JsonSchema {
  if (schema.enum && Array.isArray(schema.type)) delete schema.type;
  if (Array.isArray(schema.type)) return { anyOf: schema.type.map((type) => ({ type })) };
  // Both games count in whole numbers, which TypeScript cannot say.
  if (schema.type === 'number') schema.type = 'integer';
  if (schema.required?.length === 0) delete schema.required;
  if (schema.minItems === 0) delete schema.minItems;
  // All items of a tuple have the same type.
  if (prefixItems) return { ...schema, items: prefixItems[0], maxItems: prefixItems.length };
  // The regular expressions of Go and Rust have no lookahead.
  const words = schema.pattern?.match(RESERVED_WORDS)?.[0].match(/\w+/g);
  if (!words) return schema;
  return { ...schema, pattern: schema.pattern?.replace(RESERVED_WORDS, ''), not: { enum: [...words] } };
}

/** The names of the TypeScript types met so far, by their values or fields. */
const typeNames = new Map<string, string>();

function outlineOf(part: JsonSchema): string | undefined {
  const fields = Object.keys(fieldsOf(part));
  // Unrelated types often share one or two fields.
  return part.enum?.map(String).sort().join('|') ?? (fields.length > 2 ? fields.sort().join() : undefined);
}

export function tidy({ $defs: given = {}, ...root }: JsonSchema, title: string, description: string): JsonSchema {
  const defs = new Map<string, JsonSchema>();
  const names = new Map<string, string>();
  const keyOf = ({ $ref }: JsonSchema): string => $ref?.replace(/^#\/[$\w]+\//, '') ?? '';
  const resolve = (part: JsonSchema): JsonSchema => (part.$ref ? resolve(given[keyOf(part)] as JsonSchema) : part);
  const leavesOf = (part: JsonSchema): JsonSchema[] => membersOf(resolve(part))?.flatMap(leavesOf) ?? [part];
  const isTagged = (part: JsonSchema): boolean => {
    const tags = leavesOf(part).map((leaf) => tagsOf(resolve(leaf)));
    return tags.every(({ length }) => length > 0) && new Set(tags.flat()).size === tags.flat().length;
  };

  /** A part is named after its TypeScript type, or else after `place`, with `owner` in front if that is taken. */
  function refer(use: JsonSchema, place: string, owner: string): JsonSchema {
    const part = resolve(use);
    const outline = outlineOf(part);
    const typeName = /^[A-Z]\w+$/.test(keyOf(use)) ? unprefixed(keyOf(use)) : undefined;
    if (typeName && outline) typeNames.set(outline, typeName);
    const known = typeName ?? (outline && tagsOf(part).length === 0 ? typeNames.get(outline) : undefined);
    const mayRecur = use.$ref && !keyOf(use).includes('<');
    const isClass = part.properties ?? (membersOf(part) && isTagged(part));
    if (!known && !mayRecur && !isClass) return expand(part, place, owner);

    const content = part.enum ? outline! : JSON.stringify(part);
    let name = names.get(content);
    if (!name) {
      name = known ?? place;
      if (defs.has(name) || (!known && name in given)) name = owner + name;
      while (defs.has(name)) name = `Other${name}`;
      names.set(content, name);
      defs.set(name, {});
      defs.set(name, { title: name, ...expand(part, name, name) });
    }
    return { $ref: `#/$defs/${name}` };
  }

  function expand(raw: JsonSchema, name: string, owner: string): JsonSchema {
    const part = portable(raw);
    const members = membersOf(part)?.flatMap((member) => membersOf(member) ?? [member]);
    if (members) {
      // A member of a union is named after its tags, or else after its first required field.
      const isAlone = members.filter(({ type }) => type !== 'null').length === 1;
      const named = (member: JsonSchema): JsonSchema => {
        const mark = tagsOf(resolve(member)).join('-or-') || (resolve(member).required?.[0] ?? '');
        return refer(member, isAlone ? name : pascal(mark) + name, owner);
      };
      return isTagged(part) ? { oneOf: leavesOf(part).map(named) } : { anyOf: members.map(named) };
    }
    for (const key of ['items', 'additionalProperties'] as const) {
      if (typeof part[key] === 'object') part[key] = refer(part[key] as JsonSchema, singular(name), owner);
    }
    // Fields such as `A` and `B1` are the keys of a map.
    const placeOf = (key: string): string => (/^[A-Z]\d?$/.test(key) ? singular(name) : pascal(key));
    const fields = Object.entries(fieldsOf(part)).map(([key, field]) => [key, refer(field, placeOf(key), owner)]);
    return part.properties ? { ...part, properties: Object.fromEntries(fields) as JsonSchema['properties'] } : part;
  }

  const name = unprefixed(title);
  const body = expand(resolve(root), name, name);
  const $defs = Object.fromEntries([...defs].sort(([a], [b]) => (a < b ? -1 : 1)));
  return { $schema: 'https://json-schema.org/draft/2020-12/schema', title, description, ...body, $defs };
}
