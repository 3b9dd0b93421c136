import * as v from 'valibot';
import { describeProblem, object, once, validate } from '../../core/schema.js';
import { cardsSchema, type Card } from '../card.js';
import { catalogOf } from '../catalog.js';
import { MAX_DECK_CARDS } from '../deck.js';
import { readList } from '../lists/list.js';
import { isComment, readLines, withoutMarkup, type TextLimits } from '../text/lines.js';
import { refuseAsNoDeck, refuseFile, type Line, type ParsedDeck } from '../text/results.js';
import { readOmega } from './omega.js';
import { readYdke, YDKE } from './ydke.js';

const LIMITS: TextLimits = { characters: 1_000_000, lines: 30_000 };

/** The options of {@link parseDeck}. */
export interface ParseDeckOptions {
  /**
   * Card data. With card data, a line or a part of a line counts as a card if it matches a card's name, and the deck
   * spells each name as the data does.
   */
  readonly cards?: readonly Card[];
}

const optionsSchema = /* @__PURE__ */ once(() => object({ cards: v.optional(cardsSchema()) }));

/**
 * Reads a deck from a .ydk file, a ydke:// link, a YGO Omega deck code or a list of names, and detects the format. Each
 * card stays in the section where it was written.
 *
 * Pass `cards` if you have card data, because without it an ambiguous line is refused. Anything that is left out, such
 * as a title, is listed in `skipped`, which you should show to the user.
 *
 * `parseDeck` never throws: a line that cannot be read fails with a {@link FileErrorCode} and its `line`. The limits
 * are 1,000,000 characters, 30,000 lines that are not blank, and 10,000 cards.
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
export function parseDeck(text: string, options: ParseDeckOptions = {}): ParsedDeck {
  const checked = validate(optionsSchema(), options);
  if (!checked.ok) return refuseFile('invalid-options', describeProblem('The options', checked.problems[0]));
  const { cards } = checked.value;
  const read = readLines(text, LIMITS, 'not-a-deck');
  if (!read.ok) return read;
  const lines = withoutMarkup(read.lines);
  const otherKind = findOtherKind(lines);
  if (otherKind) return refuseAsNoDeck(otherKind);
  // A line of base64 can start with "//" too.
  const content = lines.filter((line) => !isComment(line) || /^\/\/([\w+/=!]{12}|[\w+/]*[=!]+$)/.test(line.text));
  const link = content.findIndex((line) => YDKE.test(line.text));
  const parsed =
    link >= 0 ? readYdke(content, link) : (readOmega(content) ?? readList(lines, cards && catalogOf(cards)));
  if (!parsed.ok) return parsed;
  const { main, extra, side } = parsed.deck;
  const isTooLarge = main.length + extra.length + side.length > MAX_DECK_CARDS;
  return isTooLarge ? refuseFile('too-large', `The deck has more than the limit of ${MAX_DECK_CARDS} cards.`) : parsed;
}

const JSON_START = /^(?:\[ ?)*(?:\{ ?["}]|\[ ?(?:"|\d+ ?,|\d+ ?\]$))/;
const TAG = /^<(?:!doctype|\?xml|!--|[a-z][a-z\d]*[ >])/i;
const BANLIST_ENTRY = /^\d{5,} -?\d(?: ?--| ?#|$)/;

/** Recognizes files that users pick by mistake, whose lines could otherwise be read as cards. */
function findOtherKind(lines: readonly Line[]): string | undefined {
  const texts = lines.map(({ text }) => text);
  const start = texts.slice(0, 3).join(' ');
  if (JSON_START.test(start)) return 'JSON';
  if (TAG.test(start) && texts.some((text) => /<card [^>]{0,99}passcode=/.test(text))) return "DuelingBook's XML";
  if (TAG.test(start) && /<\/|<!|<\?|<br/i.test(texts.join(''))) return 'HTML or XML';
  const entries = texts.filter((text) => BANLIST_ENTRY.test(text)).length;
  return entries * 2 > texts.filter((text) => /^\d/.test(text)).length ? 'a banlist' : undefined;
}
