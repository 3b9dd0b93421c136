// The members of a union, as Markdown: what each means, and its fields.
import { code, escape, linkTo, table } from './markdown.js';

/** Writes a comment as one line of Markdown. Its links are assumed to name exports of `module`. */
const textOf = (comment, module) =>
  (comment?.summary ?? [])
    .map(({ kind, text }) => (kind === 'inline-tag' ? linkTo({ parent: module, name: text }) : text))
    .join('')
    .replace(/\s+/g, ' ');

export const summaryOf = ({ comment, owner }) => textOf(comment, owner.parent);

/** The fields of an inline object type, or of a list of such objects. */
const innerFieldsOf = (type) => (type.target?.elementType ?? type).declaration?.children ?? [];

function typeOf(type, module) {
  const text = String(type).replace(/\{.*\}/s, 'object');
  const words = text.split(/([A-Z]\w+)/).map((word) => {
    const exported = module.getChildByName([word]);
    return /^[A-Z]/.test(word) && exported ? linkTo(exported) : escape(word).replaceAll('"', '&quot;');
  });
  return `<span class="field-type">${words.join('')}</span>`;
}

const rowsOf = (fields, module, path = '') =>
  fields.flatMap(({ name, flags, type, comment }) => [
    [
      `${code(path + name + (flags.isOptional ? '?' : ''))} ${typeOf(type, module)}`,
      textOf(comment, module).replaceAll('|', '\\|'),
    ],
    ...rowsOf(innerFieldsOf(type), module, `${path}${name}${type.target ? '[]' : ''}.`),
  ]);

/** A member's heading, summary and fields. `note` follows the summary. */
export const sectionOf = (member, level, note = '') => [
  `${'#'.repeat(level)} ${member.name}`,
  `${summaryOf(member)} ${note}`,
  ...(member.fields.length > 0 ? [table(['Field', 'Meaning'], rowsOf(member.fields, member.owner.parent))] : []),
];
