import type { Line } from './results.js';

/** A code fence with its language, or at either end of a line that holds a card. */
const FENCE = /^```(?:[a-z]{1,10}$)?|```$/g;
const QUOTE_OR_BULLET = /^(?:>{1,3} )?(?:[-*] |[•・] ?|-(?=\dx? ))?/;
const TABLE_ROW = /^\| (.+) \|$|^\|[-:| ]+$/;
const EMPHASIS = /\*\*|\|\|/g;
const INLINE_CODE = /^`([^`]+)`$/;

/** Takes off the Markdown in which a chat or a forum wraps a deck. */
export function withoutMarkup(lines: readonly Line[]): Line[] {
  return lines
    .map(({ number, text }) => ({
      number,
      text: text
        .replace(QUOTE_OR_BULLET, '')
        .replace(TABLE_ROW, '$1')
        .replace(FENCE, '')
        .replace(EMPHASIS, '')
        .replace(INLINE_CODE, '$1')
        .trim(),
    }))
    .filter(({ text }) => !/^[>,;]*$/.test(text));
}
