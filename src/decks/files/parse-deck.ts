import { MAX_DECK_CARDS } from '../deck.js';
import { readList } from '../lists/list.js';
import { isComment, readLines, type TextLimits } from '../text/lines.js';
import { withoutMarkup } from '../text/markup.js';
import { findOtherKind, refuseAsNoDeck } from '../text/no-deck.js';
import { refuseFile, type ParsedDeck } from '../text/results.js';
import { readOmega } from './omega.js';
import { readYdke, YDKE } from './ydke.js';

const LIMITS: TextLimits = { characters: 1_000_000, lines: 30_000 };

/**
 * Reads a deck from a .ydk file, a ydke:// link, an Omega code or a list of names, and tells which by itself. Sections
 * stay as written. It never throws: a line that it cannot read fails with a
 * {@link FileErrorCode} and its `line`. Text above the first header or card is taken for a title, and listed in
 * `skipped`: show it. The limits are 1,000,000 characters, 30,000 lines that are not blank, and 10,000 cards.
 *
 * @example
 * ```ts
 * import { parseDeck } from 'tag-team-rules/decks';
 *
 * const ydk = parseDeck('#main\n89631139\n#extra\n!side\n55144522');
 * ydk.ok && ydk.deck; // => { main: [89631139], extra: [], side: [55144522] }
 * const list = parseDeck('Mages\nMain Deck:\n2x Dark Magician');
 * list.ok && list.deck.main; // => ['Dark Magician', 'Dark Magician']
 * list.ok && list.skipped.map(({ text }) => text); // => ['Mages']
 * ```
 */
export function parseDeck(text: string): ParsedDeck {
  const read = readLines(text, LIMITS, 'not-a-deck');
  if (!read.ok) return read;
  const lines = withoutMarkup(read.lines);
  const otherKind = findOtherKind(lines);
  if (otherKind) return refuseAsNoDeck(otherKind);
  // A line of base64 can start with "//" too.
  const content = lines.filter((line) => !isComment(line) || /^\/\/([\w+/=!]{12}|[\w+/]*[=!]+$)/.test(line.text));
  const link = content.findIndex((line) => YDKE.test(line.text));
  const parsed = link >= 0 ? readYdke(content, link) : (readOmega(content) ?? readList(lines));
  if (!parsed.ok) return parsed;
  const { main, extra, side } = parsed.deck;
  const isTooLarge = main.length + extra.length + side.length > MAX_DECK_CARDS;
  return isTooLarge ? refuseFile('too-large', `The deck has more than the limit of ${MAX_DECK_CARDS} cards.`) : parsed;
}
