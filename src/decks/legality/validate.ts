import * as v from 'valibot';
import { describeProblem, object, once, validate } from '../../core/schema.js';
import { nearest, quote } from '../../core/text.js';
import { banlistSchema, type Banlist } from '../banlist.js';
import { cardsSchema, isDeckCard, isExtraDeckCard, type Card } from '../card.js';
import type { Catalog } from '../catalog.js';
import { deckSchema, SECTIONS, type Deck, type DeckEntry, type Section } from '../deck.js';
import { cacheIfParsed } from '../parsed.js';
import { checkCopies, groupCopies, labelOf } from './copies.js';
import { limitsOf, type Limits } from './limits.js';
import type { DeckProblem, DeckReport, DeckWarning } from './report.js';

/** What a deck is checked against. */
export interface ValidateOptions {
  /** The banlist that the deck must follow. */
  readonly banlist?: Banlist;
  /**
   * Card data. With card data, a card's alternate artworks and its typed name count as one card, and each card must be
   * in the Deck where it belongs.
   */
  readonly cards?: readonly Card[];
  /**
   * The teammate's deck. Pass it if copies are counted over both decks. Problems of the teammate's deck alone are not
   * reported.
   */
  readonly partner?: Deck;
}

const SIZES = { main: [40, 60, 'Main'], extra: [0, 15, 'Extra'], side: [0, 15, 'Side'] } as const;

/** Suggestions are limited, because each search for the nearest name reads all the card data. */
const MAX_SEARCHES = 20;

const inputSchema = /* @__PURE__ */ once(() =>
  object({
    deck: deckSchema(),
    options: object({
      banlist: v.optional(banlistSchema()),
      cards: v.optional(cardsSchema()),
      partner: v.optional(deckSchema()),
    }),
  }),
);

/**
 * Finds every problem of a deck: the sizes of its sections, too many copies over all three sections, cards that the
 * banlist restricts, cards in the wrong Deck, and unknown cards. `validateDeck` never throws: input of the wrong shape
 * is reported as the problem `invalid-input`.
 *
 * With card data, a name that was typed without its quotes or stars is accepted if it matches only one card, and the
 * problem for an unknown name suggests the `nearest` name. Without card data, names are matched against the banlist's
 * `names`. If that is not possible, the deck has the problem `names-not-checked`.
 *
 * @example
 * ```ts
 * import { validateDeck } from 'tag-team-rules/decks';
 *
 * const banlist = { name: 'Club night', whitelist: false, limits: { 55144522: 0 } };
 * const { problems, warnings } = validateDeck({ main: [55144522], extra: [], side: [] }, { banlist });
 * problems.map(({ code }) => code); // => ['too-few-cards', 'forbidden']
 * warnings.map(({ code }) => code); // => ['no-card-data']
 * ```
 */
export function validateDeck(deck: Deck, options: ValidateOptions = {}): DeckReport {
  const read = validate(inputSchema(), { deck, options });
  if (!read.ok) {
    const problem = { code: 'invalid-input', message: describeProblem('The input', read.problems[0]) } as const;
    return { legal: false, problems: [problem], warnings: [], deck: { main: [], extra: [], side: [] } };
  }
  const { banlist, cards, partner } = read.value.options;
  const report = judgeDeck(read.value.deck, limitsOf(banlist, cards), partner);
  return cards ? { ...report, problems: withNearestNames(report.problems, cards) } : report;
}

const deckCardNames = /* @__PURE__ */ cacheIfParsed((cards: readonly Card[]) =>
  cards.filter(isDeckCard).map(({ name }) => name),
);

function withNearestNames(problems: readonly DeckProblem[], cards: readonly Card[]): DeckProblem[] {
  const names = once(() => deckCardNames(cards));
  let searches = 0;
  return problems.map((problem) => {
    const { code, card, message } = problem;
    const name =
      code === 'unknown-card' && typeof card === 'string' && searches++ < MAX_SEARCHES && nearest(card, names());
    return name ? { ...problem, nearest: name, message: `${message} Did you mean ${quote(name)}?` } : problem;
  });
}

export const entriesOf = ({ main, extra, side }: Deck): DeckEntry[] => [...main, ...extra, ...side];

export function judgeDeck(given: Deck, limits: Limits, partner?: Deck): DeckReport {
  const { catalog } = limits;
  const deck = catalog ? sortOutExtraDeck(given, catalog) : given;
  const copies = checkCopies(entriesOf(deck), partner ? entriesOf(partner) : [], limits);
  const unknown = catalog ? groupCopies(entriesOf(deck), catalog).filter(({ card }) => !card) : [];
  const problems: DeckProblem[] = [
    ...SECTIONS.flatMap((section) => sizeProblem(section, deck[section].length)),
    ...copies.problems,
    ...(catalog ? SECTIONS.flatMap((section) => findMisplaced(deck, section, catalog)) : []),
    ...unknown.map((group): DeckProblem => ({
      code: 'unknown-card',
      card: group.entry,
      message: `${labelOf(group)} is not in the card data.`,
    })),
  ];
  const toPasscodes = (section: Section): DeckEntry[] =>
    deck[section].map((entry) => (typeof entry === 'string' ? (catalog?.(entry)?.id ?? entry) : entry));
  return {
    legal: problems.length === 0,
    problems,
    warnings: [...warningsOf(limits), ...copies.warnings],
    deck: { main: toPasscodes('main'), extra: toPasscodes('extra'), side: toPasscodes('side') },
  };
}

/** A list with no Extra Deck of its own, such as an Omega code, may have it among the Main Deck's cards. */
function sortOutExtraDeck(deck: Deck, catalog: Catalog): Deck {
  if (deck.extra.length > 0) return deck;
  const isExtra = (entry: DeckEntry): boolean => {
    const card = catalog(entry);
    return card !== undefined && isExtraDeckCard(card);
  };
  return { main: deck.main.filter((entry) => !isExtra(entry)), extra: deck.main.filter(isExtra), side: deck.side };
}

function sizeProblem(section: Section, size: number): DeckProblem | [] {
  const [min, max, name] = SIZES[section];
  if (size >= min && size <= max) return [];
  const message = `The ${name} Deck must have ${min > 0 ? `${min} to` : 'at most'} ${max} cards, not ${size}.`;
  return { code: size < min ? 'too-few-cards' : 'too-many-cards', section, message };
}

function findMisplaced(deck: Deck, section: Section, catalog: Catalog): DeckProblem[] {
  return groupCopies(deck[section], catalog).flatMap((group): DeckProblem | [] => {
    const { entry, card } = group;
    if (!card) return [];
    const home = isExtraDeckCard(card) ? 'extra' : 'main';
    if (isDeckCard(card) && (section === home || section === 'side')) return [];
    const where = isDeckCard(card) ? `the ${SIZES[home][2]} Deck, not the ${SIZES[section][2]} Deck` : 'no Deck';
    return { code: 'wrong-deck', card: entry, section, message: `${labelOf(group)} belongs in ${where}.` };
  });
}

function warningsOf({ banlist, catalog }: Limits): DeckWarning[] {
  const warnings: DeckWarning[] = [];
  if (!catalog) {
    const message =
      'Without card data, unknown cards and cards in the wrong Deck go unnoticed, an artwork may count as a card of its ' +
      'own, and Extra Deck cards in a mixed list count towards the Main Deck.';
    warnings.push({ code: 'no-card-data', message });
  }
  if (!banlist) warnings.push({ code: 'no-banlist', message: 'Without a banlist, every card is allowed three times.' });
  return warnings;
}
