// The one place that undoes what editors, chats and spreadsheets do to text.
import type { Refusal } from '../../core/result.js';
import { quote } from '../../core/text.js';

/** Why a file was refused. More codes may be added. */
export type FileErrorCode =
  | 'not-a-deck'
  | 'not-a-banlist'
  | 'not-card-data'
  | 'invalid-line'
  | 'invalid-link'
  | 'invalid-code'
  | 'invalid-card'
  | 'invalid-json'
  | 'invalid-encoding'
  | 'too-large';

/** A file that could not be read. */
export interface FileFailure {
  /** Tells a failure from a success. */
  readonly ok: false;
  /** The cause, with its `line`, counted from 1, where there is one. */
  readonly error: Refusal<FileErrorCode> & { readonly line?: number };
}

/** A line that is not blank, with plain single spaces. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

export function refuseFile(code: FileErrorCode, message: string, line?: Line): FileFailure {
  if (!line) return { ok: false, error: { code, message } };
  return {
    ok: false,
    error: { code, message: `Line ${line.number}, ${quote(line.text)}, ${message}`, line: line.number },
  };
}

export function readLines(
  input: unknown,
  maxLength: number,
  otherwise: FileErrorCode,
): { ok: true; lines: Line[] } | FileFailure {
  if (typeof input !== 'string') return refuseFile(otherwise, `This takes a file's text, not ${quote(input)}.`);
  if (input.length > maxLength)
    return refuseFile('too-large', `The text is longer than the limit of ${maxLength} characters.`);
  const text = undoUtf16(input);
  if (text.includes('\0')) {
    return refuseFile(
      'invalid-encoding',
      'This is not plain text. If it is a UTF-16 file, decode it as that or save it as UTF-8.',
    );
  }
  const lines: Line[] = [];
  text
    // A byte order mark read as Latin-1, a terminal's colours, invisible marks, and the end-of-file mark of DOS.
    // eslint-disable-next-line no-control-regex
    .replace(/^\u00ef\u00bb\u00bf|\x1b\[[\d;]{0,20}m|[\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060\x1a]/g, '')
    .split(/\r\r\n|\r\n|[\n\r\u0085\u2028\u2029]/)
    .forEach((raw, i) => {
      const text = raw.replace(/\s+/g, ' ').trim();
      if (text) lines.push({ number: i + 1, text });
    });
  return { ok: true, lines };
}

/** A UTF-16 file read as UTF-8 has a NUL beside each character. If they are all ASCII, nothing has been lost. */
export function undoUtf16(text: string): string {
  if (!text.slice(0, 4).includes('\0')) return text;
  const body = text.replace(/^(\ufffd\ufffd|\u00ff\u00fe|\u00fe\u00ff)/, '');
  const plain = body.replaceAll('\0', '');
  return plain.length * 2 === body.length && !plain.includes('\ufffd') ? plain : text;
}

/** Comments, and the rules and fences that set a list off in a message. */
export const isComment = ({ text }: Line): boolean => /^(#|\/\/|--|;|```|\$\d+\$$|[-_*~\u2013\u2014 ]+$)/.test(text);
