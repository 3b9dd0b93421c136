// Lists whose rows are numbered, as in Konami's database: the row's number, the name, and then the copies.
import { MAX_COPIES } from '../banlist.js';
import { cardText, NUMBER_LAST, readCounted } from './card-line.js';
import type { Row } from './headers.js';
import { readCard, type Style } from './styles.js';

const NUMBERED = /^(\d{1,3})(?:[.):]? (?:[-|] )?|[,;] ?(?!\d))(.+)$/;
const isNumber = (row: Row | undefined): boolean => row !== undefined && /^\d{1,3}$/.test(row.text);
/** So many lines with a number at each end are a table in any order. */
const MIN_UNORDERED = 5;

/** The rows of the table and its headers, without the rest of its page, and how to read them. Nothing for other lists. */
export function findTable(page: readonly Row[]): { rows: Row[]; others: Row[]; style: Style } | undefined {
  const all = withCellsJoined(page.map(withPlainNumber));
  const isNumbered = ({ header, text }: Row): boolean => !header && NUMBERED.test(text);
  const numbered = all.filter(isNumbered);
  const counted = numbered.flatMap(({ text }) => readCounted(cardText(afterNumber(text)), NUMBER_LAST) ?? []);
  // "Harpie Lady 1" and "Harpie Lady 2" are two cards, where a table would have one name twice.
  const hasCopies = new Set(counted.map(({ name }) => name)).size > 1 && counted.length * 2 > numbered.length;
  const hasColumn = hasCopies && counted.some(({ layout }) => layout === NUMBER_LAST);
  const isTable = hasCopies
    ? numbered.length >= MIN_UNORDERED || countsUp(all)
    : countsUp(all) && numbered.some(({ text }) => parseInt(text) > MAX_COPIES);
  if (!isTable) return undefined;

  // A page's menus may use a header's words, so only the last header above the first row counts.
  const first = all.findIndex(isNumbered);
  const start = all.slice(0, first).reduce((last, { header }, i) => (header ? i : last), first);
  const isKept = (row: Row, i: number): boolean =>
    i >= start && (!!row.header || isNumbered(row) || isNumber(row) || !!readCounted(cardText(row.text)));
  const style: Style = {
    kind: 'table',
    expected: `a row's number and a name${hasColumn ? ', then its copies' : ''}`,
    read(text) {
      const copies = readCard(afterNumber(text), hasColumn ? NUMBER_LAST : undefined);
      return hasColumn && !copies?.layout ? undefined : copies;
    },
  };
  return { rows: all.filter(isKept), others: all.filter((row, i) => !isKept(row, i)), style };
}

const withPlainNumber = (row: Row): Row => ({
  ...row,
  text: row.text.replace(/^[０-９]+(?= |$)/, (wide) => wide.normalize('NFKC')),
});

const afterNumber = (text: string): string => NUMBERED.exec(text)?.[2] ?? '';

/** A copied page has each cell on a line of its own, and a section's size under its header. */
function withCellsJoined(page: readonly Row[]): Row[] {
  const isName = (row: Row | undefined): boolean => row !== undefined && !row.header && !isNumber(row);
  const startsRow = (at: number): boolean => isNumber(page[at]) && isName(page[at + 1]) && isNumber(page[at + 2]);
  // The columns' names may stand between a size and the first row.
  const isSize = (at: number): boolean =>
    isNumber(page[at]) && !!page[at - 1]?.header && (!startsRow(at) || startsRow(at + 2));
  const rows: Row[] = [];
  for (let at = 0; at < page.length; at++) {
    if (isSize(at)) continue;
    if (startsRow(at)) {
      const cells = page.slice(at, at + 3).map(({ text }) => text);
      rows.push({ ...page[at + 1]!, text: cells.join(' ') });
      at += 2;
    } else {
      rows.push(page[at]!);
    }
  }
  return rows;
}

/** Whether the numbers run 1, 2, 3, starting again only under a header. */
function countsUp(rows: readonly Row[]): boolean {
  let next = [1];
  return rows.every(({ header, text }) => {
    if (header) next = [1, next.at(-1)!];
    if (header || !NUMBERED.test(text)) return true;
    const follows = next.includes(parseInt(text));
    next = [parseInt(text) + 1];
    return follows;
  });
}
