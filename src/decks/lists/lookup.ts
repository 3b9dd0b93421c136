// Reads a list with card data. A line, or a part of one, is a card if it names one.
import { MAX_COPIES } from '../banlist.js';
import { nameKey } from '../card.js';
import type { Catalog } from '../catalog.js';
import { AS_SIZE, bareCounts, entryOf, markedCounts } from './card-line.js';
import { readHeader } from './headers.js';
import type { Copies, Row } from './rows.js';

/** Where a card may end within a line: at punctuation, after "x3" or "(3)", or before "3x". */
const BREAK = /[,;/|+&、，]| (?:-|and) |([x×*] ?\d|\(\d\)) |[(（[《]| (?=\d[x×] )/g;
const SEPARATOR = /^(?:[ ,;/|+&、，]|- |and )+/;
/** No name holds more breaks than this. The limit keeps the time linear. */
const MAX_BREAKS = 6;
const HAS_COUNT = /(?:^|[ ([,;])[x×]?[1-3][x×]?(?:$|[ )\],;])/i;
const UNKNOWN = 'has a name that is not in the card data. Check the spelling, or start the line with "#".';

export function readByLookup(rows: readonly Row[], catalog: Catalog): Row[] {
  const isSize = (text: string): boolean => markedCounts(text)[0]?.layout === AS_SIZE;
  const countsLookLikeSizes = rows.some(({ unread }) => unread && isSize(unread) && findCard(unread, catalog));

  return rows.map((row): Row => {
    const { line, unread, header } = row;
    if (unread === undefined) return row;
    if (header) {
      const card = /[:：]$/.test(unread) ? undefined : findCard(unread, catalog);
      return card ? { line, cards: [card] } : { line, header };
    }
    const whole = findCards(unread, catalog);
    if (whole) return { line, ...whole };

    const [, label = '', list = ''] = /^([^:：]+)[:：] ?(.+)$/.exec(unread) ?? [];
    const labelled = findCards(list, catalog);
    if (labelled) {
      const header = readHeader(label);
      return { line, header, skipped: header ? undefined : 'The text before the colon was left out.', ...labelled };
    }
    if (/^\W?\d{5}/.test(unread)) return { line, refused: 'is not a passcode. Fix it, or start it with "#".' };
    const count = (markedCounts(unread)[0] ?? markedCounts(list)[0] ?? bareCounts(unread)[0])?.count ?? Infinity;
    const isCounted = count <= MAX_COPIES && (countsLookLikeSizes || !isSize(unread));
    return isCounted ? { line, refused: UNKNOWN } : { line, skipped: 'It names no card in the card data.' };
  });
}

/** Reads the cards from left to right, the longest name first. What follows the last card is a remark. */
function findCards(text: string, catalog: Catalog): Omit<Row, 'line'> | undefined {
  const cards: Copies[] = [];
  let rest = text;
  for (let first = firstCard(rest, catalog); first; first = firstCard(rest.replace(SEPARATOR, ''), catalog)) {
    cards.push(first.card);
    rest = first.rest;
  }
  if (cards.length === 0) return undefined;
  if (!/[\p{L}\d]/u.test(rest)) return { cards };
  const skipped = 'A remark beside the card was left out.';
  const withoutRemark = findCard(text.replace(/ ?\([^()]*\p{L}{2}[^()]*\)/u, ''), catalog);
  if (withoutRemark) return { cards: [withoutRemark], skipped };
  const mayBeCard = /^ ?(?:[,;/|+&、，《]|and )/.test(rest) || HAS_COUNT.test(rest);
  return mayBeCard ? { refused: UNKNOWN } : { cards, skipped };
}

function firstCard(text: string, catalog: Catalog): { card: Copies; rest: string } | undefined {
  const ends: number[] = [];
  for (const { index, 1: count = '' } of text.matchAll(BREAK)) if (ends.push(index + count.length) > MAX_BREAKS) break;
  if (ends.length <= MAX_BREAKS) ends.push(text.length);
  for (const end of ends.reverse()) {
    const card = findCard(text.slice(0, end).replace(/[ ,;]{1,3}$/, ''), catalog);
    if (card) return { card, rest: text.slice(end) };
  }
  return undefined;
}

/** An exact name comes first, so "Harpie Lady 2" is one card and "Harpie Lady (2)" is two copies of another. */
function findCard(text: string, catalog: Catalog): Copies | undefined {
  const whole = catalog(text);
  if (whole && nameKey(whole.name) === nameKey(text)) return { count: 1, entry: whole.name };
  for (const { count, name } of [...markedCounts(text), { count: 1, name: text }, ...bareCounts(text)]) {
    const written = entryOf(name);
    const entry = typeof written === 'number' ? written : catalog(written)?.name;
    if (entry !== undefined) return { count, entry };
  }
  return undefined;
}
