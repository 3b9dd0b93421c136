// Tells how a list writes its cards (passcodes, counts and names, or bare names), and reads one line of it.
import { MAX_COPIES } from '../banlist.js';
import type { DeckEntry } from '../deck.js';
import type { Line } from '../text/results.js';
import { cardText, commonLayout, entryOf, readCounted, type Layout } from './card-line.js';

/** What one line gives. */
export interface Copies {
  readonly count: number;
  readonly entry: DeckEntry;
  /** The name as it is written, and how it is counted. A passcode has neither, and an uncounted name no layout. */
  readonly name?: string;
  readonly layout?: Layout;
}

/** How one list writes its cards. */
export interface Style {
  readonly kind: 'passcodes' | 'counts' | 'names' | 'table';
  /** Completes "Line 7, '…', is not …". */
  readonly expected: string;
  /** How most of its counts are laid out. */
  readonly layout?: Layout;
  read(text: string): Copies | undefined;
}

/** A dash opens a comment after a passcode, but stands before a name after a count. */
const PASSCODE = /^(?!\d{1,2} ?(?:--|[\u2013\u2014]))"?(\d+)"?[,;]*(?: ?(?:#|--|\/\/|[\u2013\u2014]).*)?$/;
const MAX_WORDS = 10;
/** With neither counts nor headers, only a deck's worth of short lines with repeats is taken for a list of names. */
const MIN_BARE_NAMES = 20;
const MIN_COUNTED = 2;
const SHARE_OF_NAMES = 0.8;

const PASSCODES: Style = { kind: 'passcodes', expected: 'a passcode', read: readPasscode };

export const looksLikeCard = ({ text }: Line): boolean =>
  PASSCODE.test(text) || readCounted(cardText(text)) !== undefined;

/** Chooses by what most of the lines are, so that the odd one out can be refused by its number. */
export function findStyle(texts: readonly string[], hasHeaders: boolean, isYdk: boolean): Style | undefined {
  const names = texts.filter((text) => !PASSCODE.test(text)).map(cardText);
  const passcodes = texts.length - names.length;
  const layout = commonLayout(names);
  const counted = names.filter((text) => {
    const found = readCounted(text, layout);
    return found && !isSentence(found.name);
  }).length;
  const isMost = (lines: number): boolean => lines > 0 && lines * 2 >= texts.length;

  if (isMost(passcodes) && passcodes >= counted) return PASSCODES;
  if (isMost(counted)) return countsStyle(layout);
  const likely = names.filter(isLikelyName);
  // Under the headers of a .ydk file, a stray line or two is junk and not a name.
  if (likely.length >= Math.max(isYdk ? MIN_BARE_NAMES : 1, texts.length * SHARE_OF_NAMES)) {
    const hasRepeats = likely.length >= MIN_BARE_NAMES && new Set(likely).size < likely.length;
    if (hasHeaders || hasRepeats) return namesStyle(layout);
    if (counted >= MIN_COUNTED) return countsStyle(layout);
  }
  return isYdk ? PASSCODES : undefined;
}

const countsStyle = (layout: Layout): Style => ({
  kind: 'counts',
  expected: 'a count and a name, such as "3 Card Name"',
  layout,
  read: (text) => (/^\d{5}/.test(text) && readPasscode(text)) || readCard(text, layout),
});

const namesStyle = (layout: Layout): Style => ({
  kind: 'names',
  expected: "a card's name",
  read(text) {
    const copies = readCard(text, layout);
    // Where few lines have a count, a large number is part of a name.
    return copies && copies.count > MAX_COPIES ? readUncounted(cardText(text)) : copies;
  },
});

function readPasscode(text: string): Copies | undefined {
  const digits = PASSCODE.exec(text)?.[1];
  return digits === undefined ? undefined : { count: 1, entry: Number(digits) };
}

export function readCard(line: string, layout?: Layout): Copies | undefined {
  const text = cardText(line);
  const found = readCounted(text, layout);
  return found ? { ...found, entry: entryOf(found.name) } : readUncounted(text);
}

const readUncounted = (name: string): Copies | undefined =>
  // "7" is the one card whose name has no letter.
  isLikelyName(name) || /^"?7"?$|^\[\d{3,}\]$/.test(name) ? { count: 1, entry: entryOf(name), name } : undefined;

export function isMostlySmall(text: string): boolean {
  const words = text.split(' ');
  return words.filter((word) => /^\p{Ll}/u.test(word)).length * 2 > words.length;
}

/** Few names end with a stop or run to many words, and those that do are in title case. */
const isSentence = (text: string): boolean =>
  isMostlySmall(text) && (/\p{Ll}{2}\.$/u.test(text) || text.split(' ').length > MAX_WORDS);

const isLikelyName = (name: string): boolean =>
  /^(?=.*\p{L})[\p{L}\p{N}"@[《「『【][^{};|\\]{0,79}$/u.test(name) && !isSentence(name) && !/[:=]$|:\/\//.test(name);
