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
  /** Tells a failure from a success. */
  readonly ok: false;
  /** The cause, with its `line`, counted from 1, where there is one. */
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

/** A line that a reader left out in whole or in part, which an app should show, since it may have been meant as a card or a list. */
export interface SkippedLine {
  /** Its number, counted from 1. */
  readonly line: number;
  /** What it says. */
  readonly text: string;
  /** Why it was left out, in English. */
  readonly reason: string;
}

/** Reports lines as skipped. Lines with no letter or digit are not worth reporting. */
export const skip = (lines: readonly Line[], reason: string): SkippedLine[] =>
  lines.filter(({ text }) => /[\p{L}\d]/u.test(text)).map(({ number, text }) => ({ line: number, text, reason }));

/** What {@link parseDeck} returns. */
export type ParsedDeck =
  { readonly ok: true; readonly deck: Deck; readonly skipped: readonly SkippedLine[] } | FileFailure;
