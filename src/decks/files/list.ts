// Decks written a card to a line: .ydk files, and lists of names.
import { MAX_COPIES } from '../banlist.js';
import { MAX_DECK_CARDS, MAX_NAME, MAX_PASSCODE, type DeckEntry, type Section } from '../deck.js';
import { Cursor, isHeaderWithCard, isTotal, readHeader, SIDE } from './headers.js';
import { isComment, refuseFile, type FileFailure, type Line } from './lines.js';
import { refuseAsNoDeck } from './no-deck.js';
import type { ParsedDeck } from './parse-deck.js';
import { findStyle, type Copies, type Style } from './styles.js';
import { startOfMain, titleLength, type Row } from './title.js';

export function readList(lines: readonly Line[]): ParsedDeck {
  const all = lines
    .map((line): Row => ({ ...line, header: readHeader(line.text) }))
    .filter((row) => !isTotal(row.text) && (row.header !== undefined || !isComment(row) || isHeaderWithCard(row.text)));
  const body = all.slice(startOfMain(all));
  const style = findStyle(
    body.filter(({ header }) => !header).map(({ text }) => text),
    body.filter(({ header }) => header).map(({ text }) => text),
  );
  if (!style) return refuseAsNoDeck();
  const rows = style.kind === 'passcodes' ? all.map(withYdkSide) : withoutFalseHeaders(all, style);

  const deck: Record<Section, DeckEntry[]> = { main: [], extra: [], side: [] };
  const cursor = new Cursor();
  for (const row of rows.slice(titleLength(rows, style))) {
    if (row.header) {
      cursor.enter(row.header);
      continue;
    }
    const copies = style.read(row.text);
    if (!copies)
      return refuseFile(
        'invalid-line',
        `is not ${style.expected}. Mend it, or start it with "#" to make it a comment.`,
        row,
      );
    const fault = findFault(copies, row, deck.main.length + deck.extra.length + deck.side.length);
    if (fault) return fault;
    for (let copy = 0; copy < copies.count; copy++) deck[cursor.section].push(copies.entry);
    cursor.passCard();
  }
  return { ok: true, deck };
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
    const count = style.usualCount?.(row.text) ?? 0;
    const mayBeCard = count > 0 && count <= MAX_COPIES && !/deck|:$|s\b/i.test(row.text);
    if (row.header && !(mayBeCard && count !== below)) {
      below = 0;
    } else {
      settled[i] = { ...row, header: undefined };
      below += style.read(row.text)?.count ?? 0;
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
