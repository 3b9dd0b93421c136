// Reads the unions whose members are told apart by a `type` field: events, actions, effects, amounts and conditions.
import { Converter } from 'typedoc';

const UNIONS = {
  'tag-team-rules/tag-team': ['TagTeamEvent', 'Cause', 'TagTeamAction', 'CardEffect', 'Amount', 'Condition'],
  'tag-team-rules/wdf': ['WdfEvent', 'WdfAction'],
};

const FAMILIES = 'Bag Block Counter Deck Form Health Last Power Redirect Token Waiting'.split(' ');

/** The source groups effects into families, which are not exported, so their members are listed in the union itself. */
export function inlineFamilies(converter) {
  converter.on(Converter.EVENT_BEGIN, ({ inlineType }) => {
    for (const family of FAMILIES) inlineType.add(`${family}Effect`);
  });
}

export const partsOf = (type) => (type.type === 'union' ? type.types.flatMap(partsOf) : [type]);

export const isUnion = (reflection) => reflection?.type?.type === 'union';

/** The properties of an object, an interface, or an intersection of those. */
function fieldsOf(type) {
  if (type.type === 'intersection') return type.types.flatMap(fieldsOf);
  return (type.declaration ?? type.reflection)?.children ?? [];
}

export const isNamed = (type) => type.type === 'reference';

/** The values that an object's `type` field can have. */
export const namesOf = (object) =>
  fieldsOf(object)
    .filter(({ name }) => name === 'type')
    .flatMap(({ type }) => partsOf(type).map(({ value }) => value));

/**
 * Lists a union's members, including those of nested unions. `owner` is the export that declares the member. A named
 * member's comment is on its declaration, and an inline member's comment is on its `type` field, where editors show it.
 */
export function membersOf(union) {
  const members = partsOf(union.type).flatMap((part) => {
    if (isUnion(part.reflection)) return membersOf(part.reflection);
    const fields = fieldsOf(part);
    const tag = fields.find(({ name }) => name === 'type');
    const owner = isNamed(part) ? part.reflection : union;
    const { comment } = (isNamed(part) ? owner : tag) ?? {};
    return namesOf(part).map((name) => ({ name, owner, comment, fields: fields.filter((field) => field !== tag) }));
  });
  return members.filter(({ name }, i) => members.findIndex((other) => other.name === name) === i);
}

/** The outermost unions, which between them hold every member once. */
export const rootsOf = (project) =>
  Object.entries(UNIONS).flatMap(([module, names]) => names.map((name) => project.getChildByName([module, name])));

/** A union and every union that is nested in it. */
export function unionsIn(union) {
  const inner = partsOf(union.type).filter(({ reflection }) => isUnion(reflection));
  return [union, ...inner.flatMap(({ reflection }) => unionsIn(reflection))];
}
