// Wording that the terminal, the CSV and the chart share.

/** Control codes, line breaks, marks that reverse the text after them, and what XML forbids. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/gu;

/** Puts text on one line, and replaces each control character with an escape such as `\u001b`. */
export const printable = (text) =>
  text.replace(UNPRINTABLE, (character) => `\\u${character.codePointAt(0).toString(16).padStart(4, '0')}`);

export const count = (number) => number.toLocaleString('en-US');

export const percent = (share) => `${(100 * share).toFixed(1)}%`;

export const intervalOf = ({ low, high }) => `${(100 * low).toFixed(1)}–${percent(high)}`;

export const labelOf = ({ members }) => members.map(({ label }) => label).join(' + ');
