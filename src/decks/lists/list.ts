// Decks written a card to a line: .ydk files, and lists of names.
import { MAX_COPIES } from '../banlist.js';
import { MAX_DECK_CARDS, MAX_NAME, MAX_PASSCODE, type DeckEntry, type Section } from '../deck.js';
import { isComment } from '../text/lines.js';
import {
  refuseAsNoDeck,
  refuseFile,
  skip,
  type FileFailure,
  type Line,
  type ParsedDeck,
  type SkippedLine,
} from '../text/results.js';
import { AS_SIZE } from './card-line.js';
import { findDoubt, habitsOf } from './doubts.js';
import { Cursor, isHeaderWithCard, isLikeAHeading, isTotal, readHeader, SIDE, type Row } from './headers.js';
import { findStyle, type Copies, type Style } from './styles.js';
import { findTable } from './table.js';
import { startOfMain, titleLength } from './title.js';

export function readList(lines: readonly Line[]): ParsedDeck {
  const isYdk = lines.some(({ text }) => /^(#main|#extra|!side)$/i.test(text));
  const marked = lines.filter(({ text }) => !isTotal(text)).map((line) => toRow(line, isYdk));
  const isRead = (row: Row): boolean => row.header !== undefined || !isComment(row) || isHeaderWithCard(row.text);
  const all = marked.filter(isRead);
  const mayBeHeading = ({ text }: Row): boolean =>
    /^#{2,6} /.test(text) || (!isYdk && (readHeader(text) !== undefined || isLikeAHeading(text)));
  const headings = skip(
    marked.filter((row) => !isRead(row) && mayBeHeading(row)),
    'It was taken for a comment, and not for a header.',
  );

  const table = findTable(all);
  if (table)
    return readRows(table.rows, table.style, [...headings, ...skip(table.others, 'It is no row of the table.')]);

  const body = all.slice(startOfMain(all));
  const texts = body.filter(({ header }) => !header).map(({ text }) => text);
  const style = findStyle(texts, texts.length < body.length, isYdk);
  if (!style) return refuseAsNoDeck();
  const rows = style.kind === 'passcodes' ? all.map(withYdkSide) : withoutFalseHeaders(all, style);
  const title = rows.slice(0, titleLength(rows, style));
  return readRows(rows.slice(title.length), style, [...headings, ...skip(title, 'It was taken for a title.')]);
}

/** "# Spells" is a Markdown heading, but in a .ydk file a comment, as "// Spells" is anywhere. */
function toRow(line: Line, isYdk: boolean): Row {
  const header = readHeader(line.text);
  const isRemark = header?.kind !== 'section' && (isYdk ? /^(#|\/\/|;)/ : /^(\/\/|;)/).test(line.text);
  return { ...line, header: isRemark ? undefined : header };
}

function readRows(body: readonly Row[], style: Style, skipped: SkippedLine[]): ParsedDeck {
  const rows = body.map((row) => ({ ...row, copies: row.header ? undefined : style.read(row.text) }));
  const habits = habitsOf(rows, style);
  const deck: Record<Section, DeckEntry[]> = { main: [], extra: [], side: [] };
  const cursor = new Cursor();
  for (const [at, row] of rows.entries()) {
    const { header, copies } = row;
    if (header) {
      cursor.enter(header);
      continue;
    }
    if (!copies)
      return refuseFile(
        'invalid-line',
        `is not ${style.expected}. Mend it, or start it with "#" to make it a comment.`,
        row,
      );
    const fault =
      findDoubt(rows, at, habits) ?? findFault(copies, row, deck.main.length + deck.extra.length + deck.side.length);
    if (fault) return fault;
    for (let copy = 0; copy < copies.count; copy++) deck[cursor.section].push(copies.entry);
    cursor.passCard();
  }
  return { ok: true, deck, skipped: skipped.sort((a, b) => a.line - b.line) };
}

/** In a .ydk file, any line that starts with "!" opens the Side Deck. */
const withYdkSide = (row: Row): Row =>
  !row.header && row.text.startsWith('!') && !/\d{5}/.test(row.text) ? { ...row, header: SIDE } : row;

/** Among lines such as "3 Name", "1 Trap" is a heading only if one card stands under it. Otherwise it is a card. */
function withoutFalseHeaders(rows: readonly Row[], style: Style): Row[] {
  const settled = [...rows];
  let below = 0;
  for (let i = rows.length - 1; i >= 0; i--) {
    const row = rows[i]!;
    const copies = style.read(row.text);
    const count = style.layout && style.layout !== AS_SIZE && copies?.layout === style.layout ? copies.count : 0;
    const mayBeCard = count > 0 && count <= MAX_COPIES && !/^#|deck|:$|s\b/i.test(row.text);
    if (row.header && !(mayBeCard && count !== below)) {
      below = 0;
    } else {
      settled[i] = { ...row, header: undefined };
      below += copies?.count ?? 0;
    }
  }
  return settled;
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
