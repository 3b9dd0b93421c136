// Reads CSV, TSV and Markdown tables by their header row.
import Papa from 'papaparse';
import { plainName } from '../card.js';
import type { Catalog } from '../catalog.js';
import type { Line } from '../text/results.js';
import { entryOf } from './card-line.js';
import { isTotal, readHeader } from './headers.js';
import type { Row } from './rows.js';

/** The titles that each column may have, in lower case and with only their letters. */
const TITLES = {
  name: /^(?:(?:card)?name|cards?|nom|nombre|nome|karte|cart[ae]|カード名)$/,
  passcode: /^(?:card)?(?:passcode|password|id)$/,
  count:
    /^(?:card|numberof|noof)?(?:copies|count|quantity|qty|amount|anzahl|menge|quantit[éà]|cantidad|quantidade|枚数)$/,
  section: /^(?:deck)?(?:section|part|zone|location|board)$/,
};
const DELIMITERS = ['\t', '|', ';', ','];
const IS_REMARK = /^(#+ ?\p{L}|\/\/)/u;
const MAX_ROW = 10_000;

/** The cells of a line, or nothing if its quotes do not match. Only CSV and TSV have quoting. */
function cellsOf({ text, raw = text }: Line, delimiter: string): string[] | undefined {
  if (raw.length > MAX_ROW) return undefined;
  const tidy = (cell: string): string => plainName(cell.replaceAll('**', ''));
  if (delimiter === '|')
    return raw
      .replace(/^\s*\|/, '')
      .split('|')
      .map(tidy);
  const { data, errors } = Papa.parse<string[]>(raw.replace(/([,;]) (?=")/g, '$1'), { delimiter, newline: '\n' });
  if (errors.length === 0) return data[0]?.map(tidy);
  return delimiter === '\t' ? raw.split('\t').map(tidy) : undefined;
}

const columnsFor = (titles: readonly string[], pattern: RegExp): number[] =>
  titles.flatMap((title, at) => (pattern.test(title.toLowerCase().replace(/\P{L}/gu, '')) ? [at] : []));

function findHeaderRow(line: Line): { titles: string[]; delimiter: string } | undefined {
  for (const delimiter of DELIMITERS) {
    const titles = ((line.raw ?? line.text).includes(delimiter) && cellsOf(line, delimiter)) || [];
    const has = (title: RegExp): boolean => columnsFor(titles, title).length > 0;
    const hasCards = has(TITLES.name) || (has(TITLES.passcode) && has(TITLES.count));
    const hasNumber = titles.some((title) => /^\d+$/.test(title));
    if (hasCards && !hasNumber && titles.filter(Boolean).length > 1) return { titles, delimiter };
  }
  return undefined;
}

/** Settles the rows of any tables among the lines. A line that is in no table goes to `other`. */
export function readTables(lines: readonly Line[], other: (line: Line) => Row, catalog?: Catalog): Row[] {
  let table: ReturnType<typeof findHeaderRow>;
  return lines.map((line): Row => {
    const found = IS_REMARK.test(line.text) ? undefined : findHeaderRow(line);
    if (found) {
      table = found;
      const isRepeated = [TITLES.name, TITLES.count].some((title) => columnsFor(found.titles, title).length > 1);
      return isRepeated ? { line, refused: 'has two columns of names or of copies. Keep one of each.' } : { line };
    }
    const isRow = table && ((line.raw ?? line.text).includes(table.delimiter) || /^"[^"]*$/.test(line.text));
    if (!table || !isRow || IS_REMARK.test(line.text)) return other(line);
    const cells = cellsOf(line, table.delimiter);
    const filled = cells?.filter((cell) => /[\p{L}\d]/u.test(cell));
    if (!cells || !filled) return { line, refused: 'has a quote that is not closed on its line, or is too long.' };
    if (filled.length === 0 || isTotal(filled.join(' '))) return { line };
    const header = filled.length === 1 ? readHeader(filled[0]!) : undefined;
    return header ? { line, header } : { line, ...readCells(cells, table.titles, catalog) };
  });
}

function readCells(cells: readonly string[], titles: readonly string[], catalog?: Catalog): Omit<Row, 'line'> {
  const [name, passcode, copies, section] = Object.values(TITLES).map((title) => {
    const at = columnsFor(titles, title)[0];
    return at === undefined ? undefined : (cells[at] ?? '');
  });
  if (cells.slice(titles.length).some(Boolean))
    return { refused: 'has more cells than the header row. Put a name that holds a comma in quotes.' };
  const written = name || passcode;
  if (!written) return { refused: 'has no card in the column of names.' };
  if (copies === undefined && cells.some((cell) => /^x?\d\d?x?$/.test(cell)))
    return { refused: 'has a number, but the header row has no column named "Copies" or "Quantity".' };
  const count = /^[x×]? ?(\d{1,2})(?:[.,]0+)? ?[x×]?$/i.exec(copies?.normalize('NFKC') ?? '1')?.[1];
  if (!count) return { refused: 'has no whole number in the column of copies.' };
  const others = cells.filter((cell) => cell !== written).map(readHeader);
  const header = section ? readHeader(section) : others.find((found) => found?.kind === 'section');
  if (section && !header) return { refused: 'has a section that is not Main, Extra or Side.' };
  const typed = entryOf(written);
  const entry = catalog && typeof typed === 'string' ? catalog(typed)?.name : typed;
  if (entry === undefined) return { refused: 'has a name that is not in the card data. Check the spelling.' };
  return { header: header && { section: header.section, kind: 'section' }, cards: [{ count: Number(count), entry }] };
}
