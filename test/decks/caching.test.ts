import { startMatch } from 'tag-team-rules';
import { parseBanlists, parseDeck, parseYgoprodeckCards, validateDeck } from 'tag-team-rules/decks';
import { createGame, engine } from 'tag-team-rules/wdf';
import { describe, expect, it } from 'vitest';
import { validate } from '../../src/core/schema.js';
import { banlistSchema } from '../../src/decks/banlist.js';
import { cardsSchema } from '../../src/decks/card.js';
import { catalogOf } from '../../src/decks/catalog.js';
import { limitsOf } from '../../src/decks/legality/limits.js';
import { viaJson } from '../conformance/record.js';

const data = Array.from({ length: 40 }, (_, i) => ({
  id: 1000 + i,
  name: `Card ${i}`,
  type: 'Spell Card',
  card_images: [{ id: 2000 + i }],
  banlist_info: { ban_tcg: 'Limited' },
}));
const deck = { main: data.map(({ id }) => id), extra: [], side: [] };
const parsedCards = (rows = data) => parseYgoprodeckCards({ data: rows }).cards;
const parsedBanlist = (entry = '1000 1 --Card 0') => parseBanlists(`!Club night\n${entry}`).banlists[0];
const codes = (options) => validateDeck(deck, options).problems.map(({ code }) => code);

function setupWith(options) {
  const team = (...names) => ({ players: names.map((name) => ({ name, actionCards: ['One', 'Two'], deck })) });
  return { teams: { A: team('Ann', 'Abe'), B: team('Bea', 'Bob') }, seed: 'cache', ...options };
}

describe('parsed card data and banlists', () => {
  it('are not checked or indexed again', () => {
    const [cards, banlist] = [parsedCards(), parsedBanlist()];
    expect(validate(cardsSchema(), cards).value).toBe(cards);
    expect(validate(banlistSchema(), banlist).value).toBe(banlist);
    expect(catalogOf(cards)).toBe(catalogOf(cards));
    expect(limitsOf(banlist, cards)).toBe(limitsOf(banlist, cards));
    expect(limitsOf(banlist, undefined)).toBe(limitsOf(banlist, undefined));
  });

  it('cannot be changed at any depth', () => {
    const [cards, banlist] = [parsedCards(), parsedBanlist()];
    for (const part of [cards, cards[0], cards[0].aliases, cards[0].limits, banlist, banlist.limits, banlist.names]) {
      expect(() => (part[0] = 1)).toThrow(TypeError);
    }
  });

  it('give the same results as their copies', () => {
    const options = { cards: parsedCards(), banlist: parsedBanlist() };
    const copy = viaJson(options);
    for (let call = 0; call < 2; call++) {
      expect(validateDeck(deck, options)).toEqual(validateDeck(deck, copy));
      expect(JSON.stringify(createGame(setupWith(options)))).toBe(JSON.stringify(createGame(setupWith(copy))));
    }
  });

  it('are cached for each pair of a banlist and card data', () => {
    // The banlist knows the card by a passcode that only the name in its comment can match with the data.
    const [strict, lenient] = [parsedBanlist('77777 0 --Card 0'), parsedBanlist('77777 1 --Card 0')];
    const [cards, renamed] = [parsedCards(), parsedCards([{ ...data[0], name: 'Other' }, ...data.slice(1)])];
    for (let call = 0; call < 2; call++) {
      expect(codes({ banlist: strict, cards })).toEqual(['forbidden']);
      expect(codes({ banlist: lenient, cards })).toEqual([]);
      expect(codes({ banlist: strict, cards: renamed })).toEqual([]);
      expect(codes({ banlist: strict })).toEqual([]);
    }
  });

  it("are not taken for each other's kind", () => {
    expect(codes({ cards: parsedBanlist() })).toEqual(['invalid-input']);
    expect(codes({ banlist: parsedCards() })).toEqual(['invalid-input']);
  });
});

describe("an app's own data", () => {
  const changes = {
    'an array that is not frozen': () => {
      const cards = [...parsedCards()];
      return [cards, (fields) => (cards[0] = { ...cards[0], ...fields })];
    },
    'a frozen array of cards that are not': () => {
      const cards = Object.freeze(viaJson(parsedCards()));
      return [cards, (fields) => Object.assign(cards[0], fields)];
    },
    'a frozen array of frozen cards with getters': () => {
      const [{ ...first }, ...rest] = parsedCards();
      const getters = Object.keys(first).map((key) => [key, { get: () => first[key], enumerable: true }]);
      const card = Object.freeze(Object.defineProperties({}, Object.fromEntries(getters)));
      return [Object.freeze([card, ...rest]), (fields) => Object.assign(first, fields)];
    },
  };

  it.each(Object.entries(changes))('is read again on each call: %s', (_, make) => {
    const [cards, change] = make();
    const options = { cards, banlist: parsedBanlist() };
    const starts = [createGame, (setup) => startMatch(engine, setup)].map((start) => () => start(setupWith(options)));
    const spelling = () => parseDeck('1x card 0', { cards }).deck.main;
    expect(codes(options)).toEqual([]);
    expect(spelling()).toEqual(['Card 0']);
    for (const start of starts) expect(start).not.toThrow();

    change({ name: 'CARD 0', type: 'Token' });
    expect(codes(options)).toEqual(['wrong-deck']);
    expect(spelling()).toEqual(['CARD 0']);
    for (const start of starts) expect(start).toThrow('belongs in no Deck');

    change({ id: -1 });
    expect(codes(options)).toEqual(['invalid-input']);
  });

  it('is read again on each call: a frozen banlist whose limits are not', () => {
    const options = { cards: parsedCards(), banlist: Object.freeze(viaJson(parsedBanlist())) };
    expect(codes(options)).toEqual([]);
    options.banlist.limits[1000] = 0;
    expect(codes(options)).toEqual(['forbidden']);
    expect(() => createGame(setupWith(options))).toThrow('is illegal');
  });
});
