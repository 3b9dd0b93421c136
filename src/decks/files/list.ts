// Decks written a card to a line: .ydk files, and lists of names.
import { MAX_DECK_CARDS, MAX_NAME, MAX_PASSCODE, type DeckEntry, type Section } from '../deck.js';
import { plainName } from '../names.js';
import { commonLayout, readCounted } from './counts.js';
import { readHeader, type Header } from './headers.js';
import { isComment, refuseFile, type FileFailure, type Line } from './lines.js';
import type { ParsedDeck } from './parse-deck.js';

interface Copies {
  readonly count: number;
  readonly entry: DeckEntry;
}

/** How one file writes its cards. */
interface Style {
  read(text: string): Copies | undefined;
  /** Completes "Line 7, '…', is not …". */
  readonly expected: string;
  /** Whether every line of text reads as a card, so that only a header can end a title. */
  readonly takesAnyName?: true;
}

const PASSCODE = /^(\d+)[,;]*(?: ?(?:#|--|\/\/|[\u2013\u2014]).*)?$/;
const MAX_LINE = 1000;
/** With neither counts nor headers, only a deck's worth of short lines with repeats is taken for a list of names. */
const MIN_BARE_NAMES = 20;

export function looksLikeCard({ text }: Line): boolean {
  return PASSCODE.test(text) || readCounted(cardText(text)) !== undefined;
}

/** Without a bullet, a spreadsheet's empty cells or a comment. Names hold "#7", so a "#" before a digit starts none. */
function cardText(text: string): string {
  if (text.length > MAX_LINE) return '';
  return plainName(text.replace(/^[-*•] /, '').replace(/ (#(?!\d)|--|\/\/).*$|[,;]+$/, ''));
}

const isTotal = ({ text }: Line): boolean => /^total( cards| deck| count)?\W{0,3}\d+( cards)?\W?$/i.test(text);

export function readList(all: readonly Line[]): ParsedDeck {
  const rows = all
    .map((line) => ({ line, header: readHeader(line.text) }))
    .filter(
      ({ line, header }) => header !== undefined || !(isComment(line) || isTotal(line) || /^[,;]+$/.test(line.text)),
    );
  const texts = rows.filter(({ header }) => !header).map(({ line }) => line.text);
  const headers = rows.filter(({ header }) => header).map(({ line }) => line.text);
  const style = findStyle(texts, headers);
  if (!style) {
    return refuseFile(
      'not-a-deck',
      'This is not a deck. Give a .ydk file, a ydke:// link, an Omega code, or a list such as "3 Card Name".',
    );
  }

  const deck: Record<Section, DeckEntry[]> = { main: [], extra: [], side: [] };
  const cursor: Cursor = { section: 'main', isDivided: false, isFresh: false };
  const start = endOfTitle(rows, style);
  const lost = rows.slice(0, start).find(({ line }) => /^\d{5}/.test(line.text));
  if (lost) return refuseFile('invalid-line', `is not ${style.expected}.`, lost.line);

  for (const { line, header } of rows.slice(start)) {
    if (header) {
      enter(cursor, header, deck.main.length > 0);
      continue;
    }
    const copies = style.read(line.text);
    if (!copies)
      return refuseFile(
        'invalid-line',
        `is not ${style.expected}. Mend it, or start it with "#" to make it a comment.`,
        line,
      );
    const fault = findFault(copies, line, deck.main.length + deck.extra.length + deck.side.length);
    if (fault) return fault;
    for (let copy = 0; copy < copies.count; copy++) deck[cursor.section].push(copies.entry);
    cursor.isFresh = false;
  }
  return { ok: true, deck };
}

function findStyle(texts: readonly string[], headers: readonly string[]): Style | undefined {
  const names = texts.map(cardText);
  const layout = commonLayout(names);
  const passcodes = texts.filter((text) => PASSCODE.test(text)).length;
  const counted = texts.filter((text, i) => !PASSCODE.test(text) && readCounted(names[i]!, layout)).length;
  const isYdk = headers.some((text) => /^(#main|#extra|!side)$/i.test(text));

  if (passcodes >= counted && (isYdk || (passcodes > 0 && passcodes * 2 >= texts.length))) {
    return { read: readPasscode, expected: 'a passcode' };
  }
  if (counted > 0 && counted * 2 >= texts.length) {
    const read = (text: string): Copies | undefined => {
      const found = PASSCODE.test(text) ? undefined : readCounted(cardText(text), layout);
      if (!found) return /^\d{5}/.test(text) ? readPasscode(text) : undefined;
      return { count: found.count, entry: /^\d{5,}$/.test(found.name) ? Number(found.name) : unquoted(found.name) };
    };
    return { read, expected: 'a count and a name, such as "3 Card Name"' };
  }
  const likely = names.filter(isLikelyName);
  const hasHeader = headers.some((text) => !text.startsWith('!'));
  const isList = hasHeader || (likely.length >= MIN_BARE_NAMES && new Set(likely).size < likely.length);
  if (!isList || likely.length === 0 || likely.length < texts.length * 0.8) return undefined;
  const read = (text: string): Copies | undefined => {
    const name = cardText(text);
    const found = readCounted(name);
    if (found) return { count: found.count, entry: found.name };
    return isLikelyName(name) ? { count: 1, entry: name } : undefined;
  };
  return { read, expected: "a card's name", takesAnyName: true };
}

function readPasscode(text: string): Copies | undefined {
  const digits = PASSCODE.exec(text)?.[1];
  return digits === undefined ? undefined : { count: 1, entry: Number(digits) };
}

const isLikelyName = (name: string): boolean => /^(?=.*\p{L})[\p{L}\p{N}"@][^{}=;|\\]{0,79}$/u.test(name);

/** A spreadsheet quotes a name that holds a comma or a quote. */
function unquoted(name: string): string {
  const inner = /^"((?:[^"]|"")*)"$/.exec(name)?.[1];
  return inner && /[,"]/.test(inner) ? inner.replaceAll('""', '"') : name;
}

/** A title is whatever stands above the first header or card. Above a Main Deck header, "60 card pile" is one too. */
function endOfTitle(rows: readonly { line: Line; header: Header | undefined }[], style: Style): number {
  const firstHeader = rows.findIndex(({ header }) => header);
  const opensWithMain =
    rows[firstHeader]?.header?.section === 'main' && (firstHeader <= 3 || !rows[firstHeader].header.within);
  if (opensWithMain && style.takesAnyName) return firstHeader;
  const first = rows.findIndex(({ line, header }) => {
    const copies = style.read(line.text);
    return header !== undefined || (copies !== undefined && !(opensWithMain && copies.count > 3));
  });
  return Math.max(0, first);
}

interface Cursor {
  section: Section;
  /** Whether this section has headings of its own, such as "Monsters" under "Side Deck". */
  isDivided: boolean;
  /** Whether no card has come since the section's header. */
  isFresh: boolean;
}

function enter(cursor: Cursor, { section, within }: Header, hasMain: boolean): void {
  if (!within) {
    Object.assign(cursor, { section, isDivided: false, isFresh: true });
  } else if (cursor.section !== 'main' && hasMain && (cursor.isFresh || cursor.isDivided)) {
    cursor.isDivided = true;
  } else {
    Object.assign(cursor, { section, isDivided: false, isFresh: false });
  }
}

function findFault({ count, entry }: Copies, line: Line, soFar: number): FileFailure | undefined {
  if (soFar + count > MAX_DECK_CARDS)
    return refuseFile('too-large', `takes the deck past the limit of ${MAX_DECK_CARDS} cards.`, line);
  if (count === 0) return refuseFile('invalid-line', 'has a count of 0. Mend it, or remove the line.', line);
  if (typeof entry === 'number') {
    return entry > MAX_PASSCODE
      ? refuseFile('invalid-line', `is too large for a passcode, which is at most ${MAX_PASSCODE}.`, line)
      : undefined;
  }
  if (entry.includes('\ufffd'))
    return refuseFile('invalid-encoding', 'has a character that was lost in decoding. Save the file as UTF-8.', line);
  return entry.length > MAX_NAME
    ? refuseFile('invalid-line', `has a name of more than ${MAX_NAME} characters.`, line)
    : undefined;
}
