// Reads a list without card data. A line that is outside the grammar, or has two readings, is refused.
import { MAX_COPIES } from '../banlist.js';
import { AS_SIZE, bareCounts, entryOf, isInBrackets, markedCounts, type Counted } from './card-line.js';
import { readHeader } from './headers.js';
import type { Row } from './rows.js';

export const ADVICE = 'Or pass card data, so that names are looked up.';
const FIX = 'Write each card on its own line as "1x [Card Name]", and start any other line with "#".';

const MAX_TITLE_LINES = 3;
const SECOND_COUNT =
  /[,;/|+、] ?[1-3](?:[x×]| )| [1-3] ?[x×] |(?: [xX]|[×*＊]) ?[\d１-３]+(?![\w-])|[([]x?[1-3]x?[)\]]| [1-3]x?[,;/|]|[》」\]].*[《「[]/;

/** What a name may not hold unless it is in brackets, and the cause to report. */
const NOT_IN_A_NAME: readonly (readonly [RegExp, string])[] = [
  [SECOND_COUNT, 'has a count inside the name, so it may hold several cards'],
  [/ [/|] |[;、]/, 'has a separator inside the name, so it may hold several cards'],
  [/[)）]$/, 'ends in parentheses, which may be a remark or part of the name'],
  [/^[^\p{L}\p{N}"'@[]|[:：=]$|:\/\/|[{}]/u, 'is neither a known header nor a card'],
];
const NOT_IN_AN_UNCOUNTED_NAME: typeof NOT_IN_A_NAME = [
  [/^\d+(?:[A-Z]|\.\d)|^\d{5}|^\d{3,} /, 'starts with a number that is no count or passcode'],
  [/[,，](?!\d)/, 'has a comma and no count, so it may be one name or several cards'],
];

const countOf = (text: string): Counted | undefined => markedCounts(text)[0];

export function readByGrammar(rows: readonly Row[], inYdk: boolean): Row[] {
  const hasPasscodes = inYdk || rows.some(({ cards }) => typeof cards?.[0]?.entry === 'number');
  const start = titleLength(rows);
  const texts = rows.slice(start).flatMap(({ unread, header }) => (unread && !header ? [unread] : []));
  const counts = texts.flatMap((text) => countOf(text) ?? []);
  const layouts = new Set(counts.map(({ layout }) => layout));
  const countsSingles = counts.some(({ count }) => count === 1);
  // "Name 3" is a count only if every card has a count, and several different names are counted that way.
  const bareNames = new Set(texts.flatMap((text) => (countOf(text) ? [] : (bareCounts(text)[0]?.name ?? []))));
  const usesBare =
    bareNames.size > Math.max(1, texts.length / 2) && texts.every((text) => countOf(text) ?? bareCounts(text)[0]);

  return rows.map((row, at): Row => {
    const { line, unread, header } = row;
    const refuse = (cause: string): Row => ({ line, refused: `${cause}. ${FIX} ${ADVICE}` });
    if (unread === undefined || header) return row;
    if (at < start) return { line, skipped: 'It was taken for a title.' };
    const counted = countOf(unread) ?? (usesBare ? bareCounts(unread)[0] : undefined);
    const name = counted?.name ?? unread;
    const entry = entryOf(name);
    const read = { line, cards: [{ count: counted?.count ?? 1, entry }] };
    if (isInBrackets(name)) return read;

    if (startsWithHeader(unread)) return refuse('has a header and a card or a remark');
    if (!counted && hasPasscodes && layouts.size === 0) return refuse('is not a passcode');
    if (!counted && bareCounts(name).length > 0) return refuse('has a number that may be a count or part of the name');
    if (counted?.layout === AS_SIZE && (counted.count > MAX_COPIES || layouts.size > 1))
      return refuse("has a number that may be a card's count or a heading's size");
    const rules = counted ? NOT_IN_A_NAME : [...NOT_IN_A_NAME, ...NOT_IN_AN_UNCOUNTED_NAME];
    const broken = rules.find(([pattern]) => pattern.test(String(entry)));
    if (broken) return refuse(broken[1]);
    if (!counted && countsSingles) return refuse('has no count although other single cards do, so it may be a heading');
    return read;
  });
}

const startsWithHeader = (text: string): boolean => /[:：]./.test(text) && !!readHeader(text.split(/[:：]/, 1)[0]!);

/** A title is the text above the Main Deck's header, or up to three lines above the first other header or count. */
function titleLength(rows: readonly Row[]): number {
  const isCard = ({ unread = '', cards }: Row): boolean => {
    const count = countOf(unread)?.count;
    const isDeckSize = count !== undefined && count >= 40 && count <= 60;
    const mayBeCard = /^\W?\d{5}|^\d+[A-Z]| x\d+$|^[《[]/.test(unread) || startsWithHeader(unread);
    return !!cards || mayBeCard || (count !== undefined && !isDeckSize);
  };
  const end = rows.findIndex((row) => row.header ?? isCard(row));
  const header = rows[end]?.header;
  if (header?.kind === 'section' && header.section === 'main') return end;
  const above = rows.slice(0, Math.max(0, end)).filter(({ unread }) => unread);
  // In a list that has no counts, the lines above "Spells" or "Side Deck" are cards.
  const hasCounts = rows.some((row) => row.cards ?? (!row.header && isCard(row)));
  const isTitle = header?.kind === 'monsters' || (hasCounts && !above.some(({ unread = '' }) => bareCounts(unread)[0]));
  return isTitle && above.length <= MAX_TITLE_LINES ? Math.max(0, end) : 0;
}
