// The pieces that English messages are made of.
import { closest, distance } from 'fastest-levenshtein';

const MAX_QUOTE = 60;
const MAX_OPTIONS = 20;
const MAX_TYPED = 200;

/** Any line end. A Windows file that was converted to Windows line ends again has `\r\r\n`. */
export const LINE_BREAK = /\r\r\n|\r\n|[\n\r\u0085\u2028\u2029]/;

// Users' text reaches a message or an event line only through `quote` or `oneLine`. Neither passes on what would drive a
// terminal, start a line or reorder the words around it. Joiners stay: emoji and Persian need them.
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Text that is shown without quotes, such as a name. A lone no-break space stays: many languages punctuate with it. */
export const oneLine = (text: string): string =>
  text
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, (gap) => (gap === '\u00a0' || gap === '\u202f' ? gap : ' '))
    .trim();

/**
 * Formats a value for a message, short and on one line. Unsafe characters are escaped rather than removed, because they
 * may be the cause of the error.
 */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > MAX_QUOTE ? `${value.slice(0, MAX_QUOTE)}…` : value).replace(UNSAFE, escaped);
  }
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return String(value);
  if (value === undefined) return 'nothing';
  if (typeof value !== 'object') return `a ${typeof value}`;
  try {
    return Array.isArray(value) ? 'a list' : 'an object';
  } catch {
    return 'a revoked proxy';
  }
}

// British English, because it puts no comma before the last item.
const LISTS = {
  and: /* @__PURE__ */ new Intl.ListFormat('en-GB', { type: 'conjunction' }),
  or: /* @__PURE__ */ new Intl.ListFormat('en-GB', { type: 'disjunction' }),
};

/** "a", "a or b", "a, b or c". */
export const listOf = (items: readonly (string | number)[], joiner: 'and' | 'or'): string =>
  LISTS[joiner].format(items.map(String));

/** The distinct options, quoted, for a message that says what would be right. */
export function oneOf(options: readonly unknown[]): string {
  const distinct = [...new Set(options)];
  const shown = distinct.slice(0, MAX_OPTIONS).map(quote);
  if (distinct.length > MAX_OPTIONS) shown.push(`one of ${distinct.length - MAX_OPTIONS} more`);
  return listOf(shown, 'or');
}

/** Text as one finished line. */
export function asSentence(text: string): string {
  const line = oneLine(text);
  return /[.!?…]$/.test(line) ? line : `${line}.`;
}

/** The line for an event from a later release, as when a server is upgraded before its clients. */
export function unknownEvent({ type }: { readonly type: unknown }): string {
  return `Something else happened (${quote(type)})`;
}

/**
 * The choice that a word is most likely a typing mistake for, if any differs in at most a third of its letters. Case is
 * ignored.
 */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  if (choices.length === 0 || word.length > MAX_TYPED) return undefined;
  const typed = word.toLowerCase();
  const folded = choices.map((choice) => choice.toLowerCase());
  const best = closest(typed, folded);
  // Two swapped letters count as two edits, which is more than a third of a short word.
  const maybeSwapped = typed.length > 3 && typed.length === best.length;
  const allowed = Math.max(maybeSwapped ? 2 : 1, typed.length / 3);
  return distance(typed, best) <= allowed ? choices[folded.indexOf(best)] : undefined;
}
