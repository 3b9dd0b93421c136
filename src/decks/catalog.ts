import { once } from '../core/schema.js';
import { isDeckCard, looseKey, MAX_ARTWORKS, nameKey, type Card } from './card.js';
import type { DeckEntry } from './deck.js';
import { cacheIfParsed } from './parsed.js';

/**
 * Finds a card by the passcode of any artwork, by its name, or by a loosely typed or former name that matches no other
 * card.
 */
export type Catalog = (entry: DeckEntry) => Card | undefined;

export const passcodesOf = ({ id, aliases = [] }: Card): number[] => [id, ...aliases];

export const catalogOf = /* @__PURE__ */ cacheIfParsed(buildCatalog);

function buildCatalog(cards: readonly Card[]): Catalog {
  // A Token or Skill may share a real card's name. They are indexed separately, and the real card comes first.
  const real = indexOf(cards.filter(isDeckCard));
  const others = indexOf(cards.filter((card) => !isDeckCard(card)));
  const loose = once(() => looseIndexOf([...real].map(([key, { card }]) => [key, card])));
  const former = once(() => looseIndexOf([...real.values()].map(({ card }) => [card.formerName, card])));
  return (entry) => {
    const key = typeof entry === 'number' ? entry : nameKey(entry);
    const exact = real.get(key) ?? others.get(key);
    if (exact || typeof key === 'number') return exact?.card;
    const letters = looseKey(key);
    return (loose().has(letters) ? loose() : former()).get(letters);
  };
}

/** Indexes cards by `looseKey`. A key that two cards share is ambiguous, so it maps to no card. */
function looseIndexOf(names: readonly (readonly [DeckEntry | undefined, Card])[]): Map<string, Card | undefined> {
  const loose = new Map<string, Card | undefined>();
  for (const [name, card] of names) {
    const key = typeof name === 'string' && looseKey(name);
    if (key) loose.set(key, loose.has(key) && loose.get(key) !== card ? undefined : card);
  }
  return loose;
}

/** Records with one name or one id are one card: some databases list each artwork, and cards get renamed. */
function indexOf(cards: readonly Card[]): Map<DeckEntry, { card: Card }> {
  const index = new Map<DeckEntry, { card: Card }>();
  const slots = new Set<{ card: Card }>();
  for (const card of cards) {
    const name = nameKey(card.name);
    const slot = index.get(card.id) ?? index.get(name) ?? { card };
    if (slots.has(slot)) slot.card = withArtworks(slot.card, card);
    slots.add(slot);
    if (!index.has(name)) index.set(name, slot);
    index.set(slot.card.id, slot);
  }
  for (const slot of slots) {
    for (const passcode of slot.card.aliases ?? []) if (!index.has(passcode)) index.set(passcode, slot);
  }
  return index;
}

function withArtworks(card: Card, other: Card): Card {
  const [, ...aliases] = new Set([...passcodesOf(card), ...passcodesOf(other)]);
  return {
    ...(other.formerName && { formerName: other.formerName }),
    ...(other.alwaysTreatedAs && { alwaysTreatedAs: other.alwaysTreatedAs }),
    ...card,
    aliases: aliases.slice(0, MAX_ARTWORKS),
  };
}
