// The unions that are told apart by `type`: events, actions and the vocabulary of effects.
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

/** The names that an object's `type` can have. */
export const namesOf = (object) =>
  fieldsOf(object)
    .filter(({ name }) => name === 'type')
    .flatMap(({ type }) => partsOf(type).map(({ value }) => value));

/**
 * A union's members, through the unions that it is made of. `owner` is the export that declares one. A member with a
 * name of its own has its summary there, and any other has it on its `type` field, where an editor shows it.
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

/** A union, and all those that it is made of. */
export function unionsIn(union) {
  const inner = partsOf(union.type).filter(({ reflection }) => isUnion(reflection));
  return [union, ...inner.flatMap(({ reflection }) => unionsIn(reflection))];
}
