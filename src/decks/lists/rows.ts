// Sorts a list's lines into headers, passcodes and text. The two modes read the text.
import { MAX_COPIES } from '../banlist.js';
import { plainName } from '../card.js';
import type { DeckEntry } from '../deck.js';
import { isComment } from '../text/lines.js';
import type { Line } from '../text/results.js';
import { markedCounts, unquoted } from './card-line.js';
import { isTotal, readHeader, SIDE, type Header } from './headers.js';

export interface Copies {
  readonly count: number;
  readonly entry: DeckEntry;
}

/** A line and what is known of it so far. Each step of the reader settles the rows that it understands. */
export interface Row {
  readonly line: Line;
  /** The text that is still to be read. */
  readonly unread?: string | undefined;
  readonly header?: Header | undefined;
  readonly cards?: readonly Copies[];
  /** Why all or part of the line was left out. */
  readonly skipped?: string | undefined;
  /** Why the line is refused. It completes "Line 7, '…', …". */
  readonly refused?: string;
}

const MAX_LINE = 2000;
/** A dash opens a comment after a passcode, but stands before a name after a count. */
const PASSCODE = /^(?!\d{1,2} ?(?:--|[\u2013\u2014]))"?(\d+)"?[,;]*(?: ?(?:#|--|\/\/|[\u2013\u2014]).*)?$/;
const SET_CODE = /(?: \(\w{2,5}\)| -)? [([]?[A-Z\d]{2,5}-(?:[A-Z]{1,3}\d{2,3}|\d{3})[)\]]?(?=(?: [x×]\d)?$)/;

export function toRow(line: Line, inYdk: boolean): Row {
  const { text } = line;
  const header = readHeader(text);
  if (isTotal(text)) return { line };
  if (/^[#!] ?(?:main|extra|side)(?: deck)?:? ?(?:\d{5}|[1-3]x? \S)/i.test(text) && !header)
    return { line, refused: 'has a header and a card. Give each a line of its own.' };
  if (isComment(line)) {
    // "# Spells" is a Markdown heading, but in a .ydk file a comment, as "// Spells" is anywhere.
    if (header && (header.kind === 'section' || !(inYdk || /^(\/\/|;)/.test(text)))) return { line, header };
    const isReported = /^#{2,6} /.test(text) || (!inYdk && readHeader(text.split('(', 1)[0]!));
    return { line, skipped: isReported ? 'It was taken for a comment, and not for a header.' : undefined };
  }
  // In a .ydk file, any line that starts with "!" opens the Side Deck.
  if (inYdk && text.startsWith('!') && !/\d{5}/.test(text)) return { line, header: header ?? SIDE };
  const passcode = PASSCODE.exec(text)?.[1];
  if (passcode && (inYdk || passcode !== '7')) return { line, cards: [{ count: 1, entry: Number(passcode) }] };
  if (text.length > MAX_LINE) return { line, refused: `is longer than the limit of ${MAX_LINE} characters.` };
  return { line, header, unread: cardText(line) };
}

/** Removes a comment, a set code, and a spreadsheet's quotes and empty cells. A number after a tab is a count. */
function cardText({ text, raw = text }: Line): string {
  const spaced = /\p{L}\t[1-3]\t\p{L}/u.test(raw) ? raw.trim().replace(/\t(?=[1-3]\t)/g, ', ') : text;
  const cells = (/\t[1-3]$|\D\t\d$/.test(raw.trimEnd()) ? spaced.replace(/\d$/, 'x$&') : spaced)
    .replace(/^(\d{1,2}[x×]?) ?(?:--|[\u2012-\u2015]) ?/, '$1 - ')
    .replace(/ ?(?:--|[\u2012-\u2015]) ?(x?[1-3]x?)$/, ' - $1')
    .replace(/ (#(?!\d)|--|\/\/).*$|(^|[^,;])[,;]+$/, '$2')
    .replace(/^"(\d+)"([,;])"([^"]*)"$/, '$1$2$3')
    .replace(SET_CODE, '');
  return unquoted(plainName(cells));
}

export const looksLikeCard = (line: Line): boolean =>
  PASSCODE.test(line.text) ||
  (line.text.length <= MAX_LINE && markedCounts(cardText(line)).some(({ count }) => count <= MAX_COPIES));
