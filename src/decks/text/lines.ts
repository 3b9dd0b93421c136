// The one place that undoes what editors, chats and spreadsheets do to text.
import { quote } from '../../core/text.js';
import { refuseFile, type FileErrorCode, type FileFailure, type Line } from './results.js';

/** How big a file may be. */
export interface TextLimits {
  readonly characters: number;
  /** Blank ones do not count. */
  readonly lines: number;
}

const MAX_WITH_BLANKS = 1_000_000;
/** A search takes memory for each match and each step back, so none is given more characters than this at once. */
const MAX_LINE_LENGTH = 1_000_000;

/** A byte order mark read as Latin-1, a terminal's colours, invisible marks, and the end-of-file mark of DOS. */
// eslint-disable-next-line no-control-regex
const INVISIBLE = /^\u00ef\u00bb\u00bf|\x1b\[[\d;]{0,20}m|[\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060\x1a]/g;

const MERGE_CONFLICT = /^<{7} [^<>]+$/;

export function readLines(
  input: unknown,
  limits: TextLimits,
  otherwise: FileErrorCode,
): { ok: true; lines: Line[] } | FileFailure {
  if (typeof input !== 'string') return refuseFile(otherwise, `This takes a file's text, not ${quote(input)}.`);
  if (input.length > limits.characters)
    return refuseFile('too-large', `The text is longer than the limit of ${limits.characters} characters.`);
  const text = undoUtf16(input);
  if (text.includes('\0')) {
    return refuseFile(
      'invalid-encoding',
      'This is not plain text. If it is a UTF-16 file, decode it as that or save it as UTF-8.',
    );
  }
  const all = text.split(/\r\r\n|\r\n|[\n\r\u0085\u2028\u2029]/, MAX_WITH_BLANKS + 1);
  if (all.length > MAX_WITH_BLANKS) return tooManyLines(MAX_WITH_BLANKS);
  const lines: Line[] = [];
  for (const [i, raw] of all.entries()) {
    // Only a comment can be cut short with nothing lost.
    if (raw.length > MAX_LINE_LENGTH && !raw.startsWith('#'))
      return refuseFile('too-large', `is longer than the limit of ${MAX_LINE_LENGTH} characters.`, {
        number: i + 1,
        text: raw,
      });
    const plain = raw
      .slice(0, MAX_LINE_LENGTH)
      .replace(INVISIBLE, '')
      .replace(/\s{2,}|[^\S ]/g, ' ')
      .trim();
    if (plain) lines.push({ number: i + 1, text: plain });
    if (lines.length > limits.lines) return tooManyLines(limits.lines);
  }
  const conflict = lines.find(({ text }) => MERGE_CONFLICT.test(text));
  if (conflict) return refuseFile('invalid-line', 'opens a merge conflict. Keep one of its two versions.', conflict);
  return { ok: true, lines };
}

const tooManyLines = (limit: number): FileFailure =>
  refuseFile('too-large', `The text has more than the limit of ${limit} lines.`);

/** A UTF-16 file read as UTF-8 has a NUL beside each character. If they are all ASCII, nothing has been lost. */
export function undoUtf16(text: string): string {
  if (!text.slice(0, 4).includes('\0')) return text;
  const body = text.replace(/^(\ufffd\ufffd|\u00ff\u00fe|\u00fe\u00ff)/, '');
  let plain = '';
  for (let at = 0; at < body.length; at += MAX_LINE_LENGTH)
    plain += body
      .slice(at, at + MAX_LINE_LENGTH)
      .split('\0')
      .join('');
  return plain.length * 2 === body.length && !plain.includes('\ufffd') ? plain : text;
}

/** Comments, and the rules and fences that set a list off in a message. */
export const isComment = ({ text }: Line): boolean => /^(#|\/\/|--|;|```|\$\d+\$$|[-_*~\u2013\u2014 ]+$)/.test(text);
