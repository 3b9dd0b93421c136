// Tells how a list writes its cards (passcodes, counts and names, or bare names), and reads one line of it.
import type { DeckEntry } from '../deck.js';
import { plainName } from '../names.js';
import { commonLayout, readAs, readCounted, type Counted, type Layout } from './counts.js';
import type { Line } from './lines.js';

export interface Copies {
  readonly count: number;
  readonly entry: DeckEntry;
}

/** How one list writes its cards. */
export interface Style {
  readonly kind: 'passcodes' | 'counts' | 'names';
  /** Completes "Line 7, '…', is not …". */
  readonly expected: string;
  read(text: string): Copies | undefined;
  /** The count of a line that is laid out like most of the others. */
  usualCount?(text: string): number | undefined;
}

const PASSCODE = /^"?(\d+)"?[,;]*(?: ?(?:#|--|\/\/|[\u2013\u2014]).*)?$/;
const MAX_LINE = 1000;
const MAX_WORDS = 10;
/** With neither counts nor headers, only a deck's worth of short lines with repeats is taken for a list of names. */
const MIN_BARE_NAMES = 20;
const SHARE_OF_NAMES = 0.8;

const PASSCODES: Style = { kind: 'passcodes', expected: 'a passcode', read: readPasscode };
const NAMES: Style = { kind: 'names', expected: "a card's name", read: readName };

export const looksLikeCard = ({ text }: Line): boolean =>
  PASSCODE.test(text) || readCounted(cardText(text)) !== undefined;

/** Chooses by what most of the lines are, so that the odd one out can be refused by its number. */
export function findStyle(texts: readonly string[], headers: readonly string[]): Style | undefined {
  const names = texts.filter((text) => !PASSCODE.test(text)).map(cardText);
  const passcodes = texts.length - names.length;
  const layout = commonLayout(names);
  const counted = names.filter((text) => {
    const found = readCounted(text, layout);
    return found && !isSentence(found.name);
  }).length;
  const isMost = (lines: number): boolean => lines > 0 && lines * 2 >= texts.length;
  const isYdk = headers.some((text) => /^(#main|#extra|!side)$/i.test(text));

  if (isMost(passcodes) && passcodes >= counted) return PASSCODES;
  if (isMost(counted)) return countsStyle(layout);
  const likely = names.filter(isLikelyName);
  const isList = headers.length > 0 || (likely.length >= MIN_BARE_NAMES && new Set(likely).size < likely.length);
  // Under the headers of a .ydk file, a stray line or two is junk and not a name.
  const minNames = isYdk ? MIN_BARE_NAMES : 1;
  if (isList && likely.length >= Math.max(minNames, texts.length * SHARE_OF_NAMES)) return NAMES;
  return isYdk ? PASSCODES : undefined;
}

function countsStyle(layout: Layout): Style {
  return {
    kind: 'counts',
    expected: 'a count and a name, such as "3 Card Name"',
    read(text) {
      const found = PASSCODE.test(text) ? undefined : readCounted(cardText(text), layout);
      if (found) return toCopies(found);
      return /^\d{5}/.test(text) ? readPasscode(text) : undefined;
    },
    usualCount: (text) => readAs(layout, cardText(text))?.count,
  };
}

function readPasscode(text: string): Copies | undefined {
  const digits = PASSCODE.exec(text)?.[1];
  return digits === undefined ? undefined : { count: 1, entry: Number(digits) };
}

function readName(text: string): Copies | undefined {
  const name = cardText(text);
  const found = readCounted(name);
  if (found) return toCopies(found);
  // "7" is the one card whose name has no letter.
  return isLikelyName(name) || /^"?7"?$/.test(name) ? { count: 1, entry: name } : undefined;
}

const toCopies = ({ count, name }: Counted): Copies => ({
  count,
  entry: /^\d{3,}$/.test(name) ? Number(name) : unquoted(name),
});

/** Without a comment or a spreadsheet's quotes and empty cells. Names hold "#7", so a "#" before a digit starts no comment. */
function cardText(text: string): string {
  if (text.length > MAX_LINE) return '';
  const cells = text
    .replace(/ (#(?!\d)|--|\/\/).*$|(^|[^,;])[,;]+$/, '$2')
    .replace(/^"(\d+)"([,;])"([^"]*)"$/, '$1$2$3');
  return unquoted(plainName(cells));
}

/** A spreadsheet quotes a cell that holds a comma or a quote. Other quotes are part of the name. */
function unquoted(cell: string): string {
  const inner = /^"((?:[^"]|"")*)"$/.exec(cell)?.[1];
  return inner && /[,"]/.test(inner) ? inner.replaceAll('""', '"') : cell;
}

/** Few names end with a stop or run to many words, and those that do are in title case. */
function isSentence(text: string): boolean {
  const words = text.split(' ');
  const small = words.filter((word) => /^\p{Ll}/u.test(word)).length;
  return small * 2 > words.length && (/\p{Ll}{2}\.$/u.test(text) || words.length > MAX_WORDS);
}

const isLikelyName = (name: string): boolean =>
  /^(?=.*\p{L})[\p{L}\p{N}"@][^{}=;|\\]{0,79}$/u.test(name) && !isSentence(name) && !/:$|:\/\//.test(name);
