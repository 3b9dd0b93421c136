import type { Card } from '../../decks/card.js';
import type { DeckEntry } from '../../decks/deck.js';
import type { Seat } from '../model/seats.js';

export type FixedDecks = Readonly<Partial<Record<Seat, readonly DeckEntry[]>>>;
export type Catalog = (entry: DeckEntry) => Card | undefined;

/** Takes the wanted cards out of a Deck, up to the first that it lacks. Card data lets a name stand for a passcode. */
export function takeCards(
  deck: readonly DeckEntry[],
  wanted: readonly DeckEntry[],
  catalog: Catalog,
): { taken: DeckEntry[]; rest: DeckEntry[] } {
  const taken: DeckEntry[] = [];
  const rest = [...deck];
  for (const entry of wanted) {
    const card = catalog(entry);
    const at = rest.includes(entry) ? rest.indexOf(entry) : rest.findIndex((each) => card && catalog(each) === card);
    if (at < 0) break;
    taken.push(...rest.splice(at, 1));
  }
  return { taken, rest };
}
