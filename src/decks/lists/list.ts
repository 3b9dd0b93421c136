// Reads decks that are written as lines: .ydk files, typed lists and tables.
import { MAX_COPIES } from '../banlist.js';
import type { Catalog } from '../catalog.js';
import { MAX_DECK_CARDS, MAX_NAME, MAX_PASSCODE, type DeckEntry, type Section } from '../deck.js';
import { refuseAsNoDeck, refuseFile, skip, type FileFailure, type Line, type ParsedDeck } from '../text/results.js';
import { bareCounts, markedCounts } from './card-line.js';
import { ADVICE, readByGrammar } from './grammar.js';
import { withSections, type PlacedRow } from './headers.js';
import { readByLookup } from './lookup.js';
import { withoutRowNumbers } from './numbered.js';
import { toRow, type Copies, type Row } from './rows.js';
import { readTables } from './table.js';

/** Without card data, counts or headers, only a deck's worth of lines with repeats is a list of names. */
const MIN_BARE_NAMES = 20;

export function readList(lines: readonly Line[], catalog?: Catalog): ParsedDeck {
  const inYdk = lines.some(({ text }) => /^(#main|#extra|!side)$/i.test(text));
  const sorted = readTables(lines, (line) => toRow(line, inYdk), catalog);
  const unread = withoutRowNumbers(sorted, (text) => catalog?.(text) !== undefined);
  if (!catalog && !isList(sorted)) return refuseAsNoDeck(undefined, ADVICE);
  const rows = withSections(catalog ? readByLookup(unread, catalog) : readByGrammar(unread, inYdk));
  if (!inYdk && !rows.some(({ cards, refused }) => cards ?? refused)) return refuseAsNoDeck();
  return collect(withSizesChecked(rows));
}

function isList(rows: readonly Row[]): boolean {
  const texts = rows.flatMap(({ unread }) => unread ?? []);
  return (
    rows.some(({ header, cards, refused }) => header ?? cards ?? refused) ||
    texts.some((text) => markedCounts(text)[0] ?? bareCounts(text)[0]) ||
    (texts.length >= MIN_BARE_NAMES && new Set(texts).size < texts.length)
  );
}

/** Compares the size that each header gives with the cards under it. */
function withSizesChecked(rows: readonly PlacedRow[]): PlacedRow[] {
  const checked = [...rows];
  let inGroup = 0;
  let inSection = { main: 0, extra: 0, side: 0 };
  for (let at = rows.length - 1; at >= 0; at--) {
    const row = rows[at]!;
    for (const { count } of row.cards ?? []) {
      inGroup += count;
      inSection[row.section] += count;
    }
    if (!row.header) continue;
    const isSection = row.header.kind === 'section';
    const below = isSection ? inSection[row.section] : inGroup;
    const size = Number(/\d+/.exec(row.line.text.normalize('NFKC'))?.[0] ?? below);
    if (size !== below && !row.cards) {
      const mayBeCard = size <= MAX_COPIES && /^\d+x? |x ?\d$/.test(row.unread ?? '');
      checked[at] = mayBeCard
        ? { ...row, refused: `may be a card or a header with a wrong size. Write a card as "1x 《Name》". ${ADVICE}` }
        : { ...row, skipped: `The header gives a size of ${size}, but the cards under it come to ${below}.` };
    }
    inGroup = 0;
    if (isSection) inSection = { main: 0, extra: 0, side: 0 };
  }
  return checked;
}

function collect(rows: readonly PlacedRow[]): ParsedDeck {
  const deck: Record<Section, DeckEntry[]> = { main: [], extra: [], side: [] };
  for (const { line, section, cards = [], refused } of rows) {
    if (line.text.includes('\ufffd') && (refused || cards.some(({ entry }) => typeof entry === 'string')))
      return refuseFile('invalid-encoding', 'has a character lost in decoding. Save the file as UTF-8.', line);
    if (refused) return refuseFile('invalid-line', refused, line);
    for (const copies of cards) {
      const fault = findFault(copies, line, deck.main.length + deck.extra.length + deck.side.length);
      if (fault) return fault;
      for (let copy = 0; copy < copies.count; copy++) deck[section].push(copies.entry);
    }
  }
  return { ok: true, deck, skipped: rows.flatMap(({ line, skipped }) => (skipped ? skip([line], skipped) : [])) };
}

function findFault({ count, entry }: Copies, line: Line, soFar: number): FileFailure | undefined {
  if (soFar + count > MAX_DECK_CARDS)
    return refuseFile('too-large', `takes the deck past the limit of ${MAX_DECK_CARDS} cards.`, line);
  if (count === 0) return refuseFile('invalid-line', 'has a count of 0. Fix it, or remove the line.', line);
  if (typeof entry === 'number' && entry > MAX_PASSCODE)
    return refuseFile('invalid-line', `is too large for a passcode, which is at most ${MAX_PASSCODE}.`, line);
  if (typeof entry === 'string' && entry.length > MAX_NAME)
    return refuseFile('invalid-line', `has a name of more than ${MAX_NAME} characters.`, line);
  return undefined;
}
