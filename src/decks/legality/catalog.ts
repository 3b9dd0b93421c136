import { MAX_ARTWORKS, type Card } from '../card.js';
import type { DeckEntry } from '../deck.js';
import { nameKey } from '../names.js';

/** Finds a card by its name, or by the passcode of any of its artworks. */
export type Catalog = (entry: DeckEntry) => Card | undefined;

export const passcodesOf = ({ id, aliases = [] }: Card): number[] => [id, ...aliases];

export function catalogOf(cards: readonly Card[]): Catalog {
  const byName = new Map<string, Card>();
  for (const card of cards) {
    const key = nameKey(card.name);
    const first = byName.get(key);
    // Some databases list each artwork as a card of its own.
    byName.set(
      key,
      first
        ? { ...first, aliases: [...new Set([...(first.aliases ?? []), ...passcodesOf(card)])].slice(0, MAX_ARTWORKS) }
        : card,
    );
  }
  const byPasscode = new Map<number, Card>();
  for (const card of byName.values()) for (const passcode of card.aliases ?? []) byPasscode.set(passcode, card);
  for (const card of byName.values()) byPasscode.set(card.id, card);
  return (entry) => (typeof entry === 'number' ? byPasscode.get(entry) : byName.get(nameKey(entry)));
}
