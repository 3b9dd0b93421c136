// A title is the only text that a list's reader skips unasked, so whatever may be a card is kept out of it.
import { MAX_COPIES } from '../banlist.js';
import { isHeaderWithCard, type Row } from './headers.js';
import type { Style } from './styles.js';

/** More lines than this, with no header to end them, are more likely cards that lack a count. */
const MAX_TITLE_LINES = 3;

/** It starts or ends with a count, where an ordinal, "2v2" or a date is none. */
const DAMAGED_CARD = /^\d{1,3}(?!\d|st|nd|rd|th|v\d|[./-]\d)| [x×] ?\d+$/i;
const DECK_WORD = /^\d+[ -]cards?\b|\b(deck|decklist)( \(\d+\))?$/i;

/** The first header's place if it is the Main Deck's, so that no card is expected above it. Otherwise 0. */
export function startOfMain(rows: readonly Row[]): number {
  const at = rows.findIndex(({ header }) => header);
  const header = rows[at]?.header;
  return header?.section === 'main' && (header.kind === 'section' || at <= MAX_TITLE_LINES) ? at : 0;
}

/** How many of the first rows are a title. */
export function titleLength(rows: readonly Row[], style: Style): number {
  const main = startOfMain(rows);
  // Any line reads as a name, and those above a heading such as "Spells" may be the monsters.
  if (style.kind === 'names') return main === 1 || rows[main]?.header?.kind === 'section' ? main : 0;
  const end = rows.findIndex(({ text, header }, i) => header !== undefined || mayBeCard(text, style, i < main));
  const unlabelled = rows.slice(0, end).filter(({ text }) => !/^[\p{L} ]+:/u.test(text));
  return style.kind === 'counts' && main === 0 && unlabelled.length > MAX_TITLE_LINES ? 0 : Math.max(0, end);
}

function mayBeCard(text: string, style: Style, isAboveMain: boolean): boolean {
  if (/^\W?\d{5}/.test(text) || isHeaderWithCard(text)) return true;
  const copies = style.read(text);
  // Any title reads as an uncounted name.
  const count = copies?.name !== undefined && !copies.layout ? undefined : copies?.count;
  if (count !== undefined && count <= MAX_COPIES) return true;
  // "60 card pile" and its like.
  if (isAboveMain || DECK_WORD.test(text)) return false;
  return count !== undefined || DAMAGED_CARD.test(text);
}
