import { seal } from '../../core/frozen.js';
import { createRandom, keyOf, shuffled } from '../../core/random.js';
import { isExtraDeckCard, type Card } from '../../decks/card.js';
import type { Deck, DeckEntry } from '../../decks/deck.js';
import { catalogOf } from '../../decks/legality/catalog.js';
import type { CardFace, CardKind, Zone } from '../model/card.js';
import type { Duel } from '../model/duel.js';
import { OPENING_HAND } from '../model/rules.js';
import { SEATS, type Seat } from '../model/seats.js';
import { takeCards, type Catalog, type FixedDecks } from './fixed-decks.js';
import { newId } from './zones.js';

/** Steps use the streams from 1 up. */
const DEAL_STREAM = 0;

/** Ids are given after the shuffle, so they say nothing of the cards. The Side Deck takes no part in a duel. */
export function dealDecks(
  duel: Duel,
  seed: string,
  decks: Record<Seat, Deck>,
  cards: readonly Card[] = [],
  fixed: FixedDecks = {},
): void {
  const random = createRandom(keyOf(seed), DEAL_STREAM);
  const catalog = catalogOf(cards);
  for (const seat of SEATS) {
    const add = (entry: DeckEntry, zone: Zone): void => {
      const face = faceOf(entry, zone, catalog(entry));
      duel.cards.push({ id: newId(duel), zone, seat, slot: null, owner: seat, face, listed: face, faceUp: false });
    };
    const main = shuffled(decks[seat].main, random);
    const top = fixed[seat];
    (top ? stacked(main, top, catalog) : main).forEach((entry, i) => {
      add(entry, i < OPENING_HAND ? 'hand' : 'deck');
    });
    for (const entry of shuffled(decks[seat].extra, random)) add(entry, 'extra-deck');
  }
}

/** In the order of the deal: the hand, and then the Deck from the bottom up. */
function stacked(main: readonly DeckEntry[], top: readonly DeckEntry[], catalog: Catalog): DeckEntry[] {
  const { taken, rest } = takeCards(main, top, catalog);
  const topFirst = [...taken, ...rest];
  return [...topFirst.slice(0, OPENING_HAND), ...topFirst.slice(OPENING_HAND).reverse()];
}

function faceOf(entry: DeckEntry, zone: Zone, card: Card | undefined): CardFace {
  const given = typeof entry === 'number' ? { passcode: entry } : { name: entry };
  if (!card) return seal(zone === 'extra-deck' ? { ...given, kind: 'extra-monster' } : given);
  const { name, type, level, atk, def } = card;
  const kind = kindOf(card);
  const pendulum = kind.endsWith('monster') ? /pendulum/i.test(type) : undefined;
  return seal({ ...given, name, kind, pendulum, level, atk, def });
}

function kindOf(card: Card): CardKind {
  const { type, race = '' } = card;
  if (/spell/i.test(type)) return /field/i.test(race) ? 'field-spell' : 'spell';
  if (/trap/i.test(type)) return 'trap';
  if (/link/i.test(type)) return 'link-monster';
  return isExtraDeckCard(card) ? 'extra-monster' : 'monster';
}
