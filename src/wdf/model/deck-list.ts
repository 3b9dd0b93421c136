// What a deck list and the card data say of a player's cards.
import { createCache } from '../../core/cache.js';
import { seal } from '../../core/frozen.js';
import { once } from '../../core/schema.js';
import { isExtraDeckCard, nameKey, type Card } from '../../decks/card.js';
import { catalogOf, passcodesOf } from '../../decks/catalog.js';
import type { DeckEntry } from '../../decks/deck.js';
import type { CardFace, CardKind } from './card.js';
import { bySeat, type Seat } from './seats.js';
import { playerSetupOf, type FullSetup } from './setup.js';

/** One card of a player's registered Main or Extra Deck, in a duel that is played with real cards (`deal: false`). */
export interface ListedCard {
  /** What the deck list and the card data say about the card. */
  readonly face: CardFace;
  /** How many copies the deck has, counting all artworks. */
  readonly copies: number;
  /** The passcodes of the card's other artworks, if it has any. */
  readonly aliases?: readonly number[];
  /** The card's former name, which players can also use to name the card. */
  readonly formerName?: string;
}

/**
 * Converts a card from card data to a {@link CardFace}, for naming the card in a duel that has no deck lists.
 *
 * @example
 * ```ts
 * import { faceOf } from 'tag-team-rules/wdf';
 *
 * faceOf({ id: 7, name: 'Ring', type: 'Spell Card', race: 'Field' });
 * // => { passcode: 7, name: 'Ring', kind: 'field-spell' }
 * ```
 */
export function faceOf(card: Card): CardFace {
  const { id: passcode, name, type, level, linkRating, atk, def } = card;
  const kind = kindOf(card);
  const pendulum = kind.endsWith('monster') ? /pendulum/i.test(type) : undefined;
  const face = { passcode, name, kind, pendulum, level, atk, def, linkRating, subtype: subtypeOf(card) };
  return Object.fromEntries(Object.entries(face).filter(([, value]) => value !== undefined));
}

function kindOf(card: Card): CardKind {
  const { type, race = '' } = card;
  if (/spell/i.test(type)) return /field/i.test(race) ? 'field-spell' : 'spell';
  if (/trap/i.test(type)) return 'trap';
  if (/link/i.test(type)) return 'link-monster';
  return isExtraDeckCard(card) ? 'extra-monster' : 'monster';
}

function subtypeOf({ type, race = '' }: Card): CardFace['subtype'] {
  if (/spell/i.test(type)) return /quick/i.test(race) ? 'quick-play' : undefined;
  return (['ritual', 'fusion', 'synchro', 'xyz'] as const).find((word) => type.toLowerCase().includes(word));
}

/** Without card data, a list tells only a card's passcode or name, and which Deck it is in. */
export function faceInDeck(entry: DeckEntry, section: 'main' | 'extra', card: Card | undefined): CardFace {
  const given = typeof entry === 'number' ? { passcode: entry } : { name: entry };
  if (card) return { ...faceOf(card), ...(typeof entry === 'number' && given) };
  return section === 'extra' ? { ...given, kind: 'extra-monster' } : given;
}

type DeckLists = Readonly<Record<Seat, readonly ListedCard[]>>;

type Finder = (face: CardFace) => ListedCard | undefined;

// Every view and every action of a duel on paper reads the lists, and working them out takes longer than either.
const deckLists = /* @__PURE__ */ createCache<DeckLists>();

// One play looks in a list several times, so each list that is made here is indexed once. An app's copy of a list can
// still change, so it is indexed on every call.
const finders = /* @__PURE__ */ createCache<() => Finder>();

/** A player's registered cards; `null` unless the duel is played on paper. */
export function deckListOf(setup: FullSetup, seat: Seat): readonly ListedCard[] | null {
  if (setup.deal !== false || !playerSetupOf(setup, seat).deck) return null;
  const known = deckLists.get(setup);
  if (known) return known[seat];
  const lists = seal(listDecks(setup));
  deckLists.set(setup, lists);
  for (const list of Object.values(lists)) {
    const finder = once(() => buildFinder(list));
    finders.set(list, finder);
  }
  return lists[seat];
}

function listDecks(setup: FullSetup): DeckLists {
  const catalog = catalogOf(setup.cards ?? []);
  return bySeat((seat) => {
    const listed = new Map<Card | DeckEntry, ListedCard>();
    for (const section of ['main', 'extra'] as const) {
      for (const entry of playerSetupOf(setup, seat).deck![section]) {
        const card = catalog(entry);
        const key = card ?? (typeof entry === 'string' ? nameKey(entry) : entry);
        const { face = faceInDeck(entry, section, card), copies = 0 } = listed.get(key) ?? {};
        const aliases = card ? passcodesOf(card).filter((passcode) => passcode !== face.passcode) : [];
        listed.set(key, {
          face,
          copies: copies + 1,
          ...(aliases.length > 0 && { aliases }),
          ...(card?.formerName && { formerName: card.formerName }),
        });
      }
    }
    return [...listed.values()];
  });
}

/** Finds cards in a list by passcode or name. Names are matched as those of a typed deck list are. */
export const finderFor = (list: readonly ListedCard[]): Finder => finders.get(list)?.() ?? buildFinder(list);

function buildFinder(list: readonly ListedCard[]): Finder {
  // A card that is listed by name alone gets an id that no passcode has.
  const byId = new Map(list.map((listed, i) => [listed.face.passcode ?? -1 - i, listed]));
  const catalog = catalogOf(
    [...byId].map(([id, { face, aliases, formerName }]) => ({
      id,
      name: face.name ?? `#${id}`,
      type: '',
      aliases,
      formerName,
    })),
  );
  return ({ passcode, name }) => {
    const card =
      (passcode === undefined ? undefined : catalog(passcode)) ?? (name === undefined ? undefined : catalog(name));
    return card && byId.get(card.id);
  };
}
