// Typedoc shows a union as one long signature. This gives each member a section, or a row that leads to its own page.
import { IntrinsicType } from 'typedoc';
import { code, linkTo, table } from './markdown.js';
import { sectionOf, summaryOf } from './members.js';
import { isNamed, membersOf, namesOf, partsOf, rootsOf, unionsIn } from './unions.js';

const allUnions = (project) => rootsOf(project).flatMap(unionsIn);

/** Links to the function that builds a member. The function's name is the member's `type` in camel case. */
function builderNote({ name, owner }) {
  const builder = owner.parent.getChildByName([name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())]);
  return builder && /Effect$|^Amount$|^Condition$/.test(owner.name) ? `Built by ${linkTo(builder)}.` : '';
}

/** Appends each union's members to its comment. `parse` reads Markdown, and `events` lists the pages of events. */
export function describeUnions(project, parse, events) {
  for (const union of allUnions(project)) {
    const members = membersOf(union);
    const { page, source } = events.find((each) => unionsIn(each.union).includes(union)) ?? {};
    const rows = members
      .filter(({ owner }) => owner !== union)
      .map((member) => [`${code(member.name)}<br>${linkTo(member.owner)}`, summaryOf(member)]);
    const blocks = [
      ...(page ? [`[${page.name}](${source}) has an example of each.`] : []),
      ...(rows.length > 0 ? [table(['Type', 'Meaning'], rows)] : []),
      ...members.filter(({ owner }) => owner === union).flatMap((member) => sectionOf(member, 3, builderNote(member))),
    ];
    union.comment?.summary.push({ kind: 'text', text: '\n\n' }, ...parse(blocks.join('\n\n')));
  }
}

/** Leaves only each member's `type` in the signature. Call this after validation, which needs the whole type. */
export function shortenSignatures(project) {
  for (const { type } of allUnions(project)) {
    type.types = partsOf(type).map((part) => {
      const names = isNamed(part) ? [] : namesOf(part);
      return names.length > 0 ? new IntrinsicType(`{ type: "${names.join('" | "')}"; … }`) : part;
    });
  }
}

/** Lists the `type` field first. A WDF action inherits that field, so typedoc would list it last. */
export function putTypesFirst(project) {
  const typeFirst = (a, b) => (b.name === 'type') - (a.name === 'type');
  for (const { owner } of rootsOf(project).flatMap(membersOf)) {
    for (const { children } of [owner, ...(owner.groups ?? [])]) children?.sort(typeFirst);
  }
}
