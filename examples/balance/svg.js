// Writes SVG in which text stays text.
import { printable } from './text.js';

const escape = (value) => printable(String(value)).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** An element. Its children are markup, so anything from a user goes through `text` or `title`. */
export function element(name, attributes, ...children) {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escape(typeof value === 'number' ? Number(value.toFixed(1)) : value)}"`,
  );
  return `<${name}${written.join('')}>${children.flat().join('')}</${name}>\n`;
}

export const text = (x, y, content, attributes) => element('text', { x, y, ...attributes }, escape(content));

/** The tooltip of its parent. */
export const title = (content) => element('title', {}, escape(content));

/** Cuts text in the middle to fit about `ems`, since variants of a name tend to differ at the end. */
export function fit(content, ems) {
  const characters = Array.from(new Intl.Segmenter().segment(printable(content)), ({ segment }) => segment);
  const width = () => characters.reduce((sum, character) => sum + widthOf(character), 0);
  if (width() <= ems) return characters.join('');
  const middle = () => Math.floor(characters.length / 2);
  while (width() > ems - 1) characters.splice(middle(), 1);
  return characters.toSpliced(Math.ceil(characters.length / 2), 0, '…').join('');
}

/** A guess, as SVG cannot measure text. Chinese, Japanese and emoji are wide. */
function widthOf(character) {
  if (character >= '\u2300' || /[MWmw@%]/.test(character)) return 1.1;
  return /\p{Lu}/u.test(character) ? 0.75 : 0.56;
}
