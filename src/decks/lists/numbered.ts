// Removes the row numbers from lists that have them, such as those copied from Konami's database.
import { MAX_COPIES } from '../banlist.js';
import { bareCounts, markedCounts } from './card-line.js';
import type { Row } from './rows.js';

const NUMBERED = /^([\d０-９]{1,3})([.):]? (?:[-|] )?|[,;] ?(?!\d))(?![x×] )(.+)$/;

export function withoutRowNumbers(all: readonly Row[], isName: (text: string) => boolean): readonly Row[] {
  const rows = withCellsJoined(all);
  const matches = rows.map(({ unread = '', header }) => (header ? null : NUMBERED.exec(unread)));
  let last = 0;
  let highest = 0;
  let mayRestart = true;
  for (const [at, match] of matches.entries()) {
    if (rows[at]!.header) mayRestart = true;
    if (!match) continue;
    const number = Number(match[1]!.normalize('NFKC'));
    if (number !== last + 1 && !(mayRestart && number === 1)) return rows;
    [last, highest, mayRestart] = [number, Math.max(highest, number), false];
  }
  const rests = matches.flatMap((match) => match?.[3] ?? []);
  const isMarked = rests.some((rest) => !isName(rest) && markedCounts(rest).some(({ name }) => rest.startsWith(name)));
  const bareNames = new Set(rests.flatMap((rest) => (isName(rest) ? [] : (bareCounts(rest)[0]?.name ?? []))));
  const hasColumn = bareNames.size > Math.max(1, rests.length / 2);
  const isNumbered = highest > MAX_COPIES || hasColumn || (isMarked && (highest > 1 || rests.length === 1));

  return rows.map((row, at): Row => {
    const { line } = row;
    const [, , mark = '', rest] = matches[at] ?? [];
    if (rest === undefined) return row;
    if (!isNumbered) {
      const refused = 'starts with a number that may be a count or the number of the row. Write counts as "1x".';
      return highest > 1 && /[.)]/.test(mark) ? { line, refused } : row;
    }
    if (!hasColumn) return { line, unread: rest };
    const counted = markedCounts(rest)[0] ?? bareCounts(rest)[0];
    return counted ? { line, unread: `${counted.count}x ${counted.name}` } : { line, refused: 'lacks its copies.' };
  });
}

/** A copied page has each cell on a line of its own: the row's number, the name, the copies. */
function withCellsJoined(page: readonly Row[]): readonly Row[] {
  const isNumber = (at: number): boolean => /^\d{1,2}$/.test(page[at]?.line.text ?? '');
  const startsRow = (at: number): boolean =>
    isNumber(at) && !!page[at + 1]?.unread && !page[at + 1]!.header && isNumber(at + 2);
  // A section's size stands under its header, and the names of the columns may follow it.
  const isSize = (at: number): boolean =>
    isNumber(at) && !!page[at - 1]?.header && (!startsRow(at) || startsRow(at + 2));
  const first = page.findIndex((_, at) => startsRow(at) && !isSize(at));
  if (first < 0) return page;
  // A page's menus may use a header's words, so only the last header above the first row counts.
  const start = page.slice(0, first).reduce((last, { header }, at) => (header ? at : last), first);
  const rows: Row[] = [];
  for (let at = 0; at < page.length; at++) {
    const row = page[at]!;
    if (isSize(at)) continue;
    if (startsRow(at)) {
      rows.push({ line: page[at + 1]!.line, unread: `${page[at + 2]!.line.text}x ${page[at + 1]!.unread!}` });
      at += 2;
    } else if (at >= start && isNumber(at))
      rows.push({ line: row.line, refused: 'starts a row that lacks its copies.' });
    else if (at >= start && (row.header || !row.unread || markedCounts(row.unread)[0])) rows.push(row);
    else rows.push({ line: row.line, skipped: 'It is no row of the table.' });
  }
  return rows;
}
