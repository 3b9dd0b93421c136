// Applies a banlist to cards: by passcode, and by the names in the list's comments where passcodes do not match.
import { once } from '../../core/schema.js';
import { MAX_COPIES, type Banlist } from '../banlist.js';
import type { Card } from '../card.js';
import { catalogOf, passcodesOf, type Catalog } from '../catalog.js';
import type { DeckEntry } from '../deck.js';
import { cacheIfParsed } from '../parsed.js';

/** A banlist and card data, either of which may be missing, prepared for checking decks. */
export interface Limits {
  readonly banlist: Banlist | undefined;
  /** The card data. */
  readonly catalog: Catalog | undefined;
  /** Finds a card in the card data or, without card data, among those that the banlist names. */
  readonly identify: Catalog;
  /** The strictest of the banlist's entries for a card, if it has any. */
  readonly limitOf: (entry: DeckEntry) => number | undefined;
}

export function limitsOf(banlist: Banlist | undefined, cards: readonly Card[] | undefined): Limits {
  if (!banlist) return buildLimits(undefined, cards);
  const { withCards, withoutCards } = limitsUnder(banlist);
  return cards ? withCards(cards) : withoutCards();
}

/** A whitelist can name as many cards as the card data has, so it is matched with the data once. */
const limitsUnder = /* @__PURE__ */ cacheIfParsed((banlist: Banlist) => ({
  withCards: cacheIfParsed((cards: readonly Card[]) => buildLimits(banlist, cards)),
  withoutCards: once(() => buildLimits(banlist, undefined)),
}));

function buildLimits(banlist: Banlist | undefined, cards: readonly Card[] | undefined): Limits {
  const { limits = {}, names = {} } = banlist ?? {};
  const named = Object.entries(names)
    .map(([passcode, name]): Card => ({ id: Number(passcode), name, type: '' }))
    .filter(({ id }) => id in limits);
  const catalog = cards && catalogOf(cards);
  const identify = catalog ?? catalogOf(named);
  const byName = new Map<Card, number>();
  for (const { id, name } of named) {
    // A passcode that the card data has decides which card is meant, whatever the comment says.
    const card = catalog?.(id) ? undefined : identify(name);
    if (card) byName.set(card, Math.min(limits[id]!, byName.get(card) ?? MAX_COPIES));
  }
  const limitOf = (entry: DeckEntry): number | undefined => {
    const card = identify(entry);
    if (!card) return typeof entry === 'number' ? limits[entry] : undefined;
    const listed = [byName.get(card), ...passcodesOf(card).map((id) => limits[id])].flatMap((limit) => limit ?? []);
    return listed.length > 0 ? Math.min(...listed) : undefined;
  };
  return { banlist, catalog, identify, limitOf };
}

/** English names use Latin letters, and a few use Greek ones. */
const hasOtherScript = (name: string): boolean => /(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Common}])\p{L}/u.test(name);

/** Says why the banlist cannot be applied to the cards that are given by name, if it cannot. */
export function whyNamesAreUnchecked(entries: readonly DeckEntry[], limits: Limits): string | undefined {
  const { banlist, catalog, identify } = limits;
  const typed = entries.filter((entry) => typeof entry === 'string');
  if (!banlist || catalog || typed.length === 0) return undefined;
  // An entry that allows three copies matters only on a whitelist, where it may be a card that was not found.
  const allMatter = banlist.whitelist && typed.some((name) => !identify(name));
  const passcodes = Object.keys(banlist.limits)
    .map(Number)
    .filter((passcode) => allMatter || banlist.limits[passcode]! < MAX_COPIES);
  const unnamed = passcodes.find((passcode) => !banlist.names?.[passcode]);
  if (unnamed !== undefined) return `the banlist gives no name for card ${unnamed}`;
  const names = passcodes.map((passcode) => banlist.names![passcode]!);
  return names.length > 0 && names.some(hasOtherScript) !== typed.some(hasOtherScript)
    ? 'the banlist names its cards in another language'
    : undefined;
}
