import { createRandom, keyOf, shuffled } from '../../core/random.js';
import { catalogOf, type Catalog } from '../../decks/catalog.js';
import type { DeckEntry } from '../../decks/deck.js';
import type { Zone } from '../model/card.js';
import { faceInDeck } from '../model/deck-list.js';
import type { Duel } from '../model/duel.js';
import { OPENING_HAND } from '../model/rules.js';
import { SEATS } from '../model/seats.js';
import { playerSetupOf, type FullSetup } from '../model/setup.js';
import { newId } from './zones.js';

/** The deal has the first stream of random numbers, and the steps have the rest. */
const DEAL_STREAM = 0;

/** Ids are given after the shuffle, so they say nothing of the cards. The Side Deck takes no part in a duel. */
export function dealDecks(duel: Duel, setup: FullSetup): void {
  const { seed, cards = [], fixed } = setup;
  const random = createRandom(keyOf(seed), DEAL_STREAM);
  const catalog = catalogOf(cards);
  for (const seat of SEATS) {
    const add = (entry: DeckEntry, zone: Zone): void => {
      const face = faceInDeck(entry, zone === 'extra-deck' ? 'extra' : 'main', catalog(entry));
      duel.cards.push({ id: newId(duel), zone, seat, slot: null, owner: seat, face, faceUp: false, listed: face });
    };
    const deck = playerSetupOf(setup, seat).deck!;
    const main = shuffled(deck.main, random);
    const top = fixed?.decks?.[seat];
    (top ? stacked(main, top, catalog) : main).forEach((entry, i) => {
      add(entry, i < OPENING_HAND ? 'hand' : 'deck');
    });
    for (const entry of shuffled(deck.extra, random)) add(entry, 'extra-deck');
  }
}

/** Puts the `top` cards first. The result is in the order of the deal: the hand, then the Deck from the bottom up. */
function stacked(main: readonly DeckEntry[], top: readonly DeckEntry[], catalog: Catalog): DeckEntry[] {
  const { taken, rest } = takeCards(main, top, catalog);
  const topFirst = [...taken, ...rest];
  return [...topFirst.slice(0, OPENING_HAND), ...topFirst.slice(OPENING_HAND).reverse()];
}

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
