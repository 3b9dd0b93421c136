// Splits a file's text into lines, and removes what editors, chats and spreadsheets add to them.
import { LINE_BREAK, quote } from '../../core/text.js';
import { refuseFile, type FileErrorCode, type FileFailure, type Line } from './results.js';

/** How big a file may be. */
export interface TextLimits {
  readonly characters: number;
  /** The most lines, not counting blank lines. */
  readonly lines: number;
}

const MAX_LINES_WITH_BLANKS = 1_000_000;
/** A regular expression uses memory for each match and for backtracking, so the length of its input is limited. */
const MAX_LINE_LENGTH = 1_000_000;

/** Terminal colour codes, invisible characters such as a byte order mark, and the DOS end-of-file character. */
// eslint-disable-next-line no-control-regex
const INVISIBLE = /\x1b\[[\d;]{0,20}m|[\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060\x1a]/g;

const MERGE_CONFLICT = /^<{7} [^<>]+$/;

export function readLines(
  input: unknown,
  limits: TextLimits,
  otherwise: FileErrorCode,
): { ok: true; lines: Line[] } | FileFailure {
  if (typeof input !== 'string') return refuseFile(otherwise, `This takes a file's text, not ${quote(input)}.`);
  if (input.length > limits.characters)
    return refuseFile('too-large', `The text is longer than the limit of ${limits.characters} characters.`);
  const misread = checkDecoding(input);
  if (misread) return misread;
  const all = input.split(LINE_BREAK, MAX_LINES_WITH_BLANKS + 1);
  if (all.length > MAX_LINES_WITH_BLANKS) return tooManyLines(MAX_LINES_WITH_BLANKS);
  const lines: Line[] = [];
  for (const [i, raw] of all.entries()) {
    // An overlong comment is truncated, because that loses no data. Any other overlong line is refused.
    if (raw.length > MAX_LINE_LENGTH && !raw.startsWith('#'))
      return refuseFile('too-large', `is longer than the limit of ${MAX_LINE_LENGTH} characters.`, {
        number: i + 1,
        text: raw,
      });
    const visible = raw.slice(0, MAX_LINE_LENGTH).replace(INVISIBLE, '');
    const plain = visible.replace(/\s{2,}|[^\S ]/g, ' ').trim();
    if (plain) lines.push({ number: i + 1, text: plain, raw: visible });
    if (lines.length > limits.lines) return tooManyLines(limits.lines);
  }
  const conflict = lines.find(({ text }) => MERGE_CONFLICT.test(text));
  if (conflict) return refuseFile('invalid-line', 'opens a merge conflict. Keep one of its two versions.', conflict);
  return { ok: true, lines };
}

/**
 * Refuses text that was decoded with the wrong encoding. UTF-16 read as UTF-8 has a NUL beside each ASCII character.
 */
export function checkDecoding(text: string): FileFailure | undefined {
  if (text.includes('\0')) {
    return refuseFile(
      'invalid-encoding',
      'This is not plain text, or it is a UTF-16 file that was decoded as something else. Decode it as UTF-16, or save it as UTF-8.',
    );
  }
  if (text.startsWith('\u00ef\u00bb\u00bf')) {
    return refuseFile('invalid-encoding', 'This is a UTF-8 file that was decoded as Latin-1. Decode it as UTF-8.');
  }
  return undefined;
}

const tooManyLines = (limit: number): FileFailure =>
  refuseFile('too-large', `The text has more than the limit of ${limit} lines.`);

/** Whether a line is a comment, a horizontal rule or a code fence. */
export const isComment = ({ text }: Line): boolean => /^(#|\/\/|--|;|```|\$\d+\$$|[-=_*~\u2013\u2014 ]+$)/.test(text);

/** A code fence with its language, or at either end of a line that holds a card. */
const FENCE = /^```(?:[a-z]{1,10}$)?|```$/g;
const QUOTE_OR_BULLET = /^(?:>{1,3} )?(?:[-*] |[•・] ?|-(?=\dx? ))?/;
const TABLE_ROW = /^\| (.+) \|$|^\|[-:| ]+$/;
const EMPHASIS = /\*\*|\|\|/g;
const INLINE_CODE = /^`([^`]+)`$/;

/** Removes the Markdown that a chat or a forum puts around a deck. */
export function withoutMarkup(lines: readonly Line[]): Line[] {
  return lines
    .map(({ number, text, raw }) => ({
      number,
      raw,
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
