// What the file readers return: errors, and the lines that they skipped.
import type { Refusal } from '../../core/result.js';
import { quote } from '../../core/text.js';
import type { Deck } from '../deck.js';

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
  | 'invalid-options'
  | 'invalid-encoding'
  | 'too-large';

/** A file that could not be read. */
export interface FileFailure {
  /** Always `false` in a failure. Check `ok` before reading the other fields. */
  readonly ok: false;
  /** The cause. If one line is at fault, `line` is its number, counted from 1. */
  readonly error: Refusal<FileErrorCode> & { readonly line?: number };
}

/** A line that is not blank, with plain single spaces. */
export interface Line {
  readonly number: number;
  readonly text: string;
  /** The line with its own tabs and spaces, which a table needs. */
  readonly raw?: string | undefined;
}

export function refuseFile(code: FileErrorCode, message: string, line?: Line): FileFailure {
  if (!line) return { ok: false, error: { code, message } };
  return {
    ok: false,
    error: { code, message: `Line ${line.number}, ${quote(line.text)}, ${message}`, line: line.number },
  };
}

export function refuseAsNoDeck(kind?: string, advice?: string): FileFailure {
  return refuseFile(
    'not-a-deck',
    `This is ${kind ? `${kind}, not a deck that can be read` : 'not a deck'}. Give a .ydk file, a ydke:// link, an Omega code, or a list such as "3 Card Name".${advice ? ` ${advice}` : ''}`,
  );
}

/**
 * A line that a parser left out, in whole or in part. Show skipped lines to the user, who may have meant one as a card
 * or a banlist.
 */
export interface SkippedLine {
  /** The line's number, counted from 1. */
  readonly line: number;
  /** The line's text. */
  readonly text: string;
  /** Why the line was left out, in English. */
  readonly reason: string;
}

/** Reports lines as skipped. Lines with no letter or digit are not worth reporting. */
export const skip = (lines: readonly Line[], reason: string): SkippedLine[] =>
  lines.filter(({ text }) => /[\p{L}\d]/u.test(text)).map(({ number, text }) => ({ line: number, text, reason }));

/** The result of {@link parseDeck}. */
export type ParsedDeck =
  { readonly ok: true; readonly deck: Deck; readonly skipped: readonly SkippedLine[] } | FileFailure;
