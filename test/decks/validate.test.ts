import { validateDeck } from 'tag-team-rules/decks';
import { describe, expect, it } from 'vitest';

const run = (first, length) => Array.from({ length }, (_, i) => first + i);
const CARDS = [
  { id: 1, name: "Witch's Broom - Mk 2", type: 'Spell Card', aliases: [2, 900] },
  { id: 3, name: 'Duck', type: 'Normal Monster' },
  { id: 4, name: 'Duckling', type: 'Token' },
  { id: 5, name: 'Quick Draw', type: 'Skill Card' },
  ...run(100, 61).map((id) => ({ id, name: `Soldier ${id}`, type: 'Effect Monster' })),
  ...run(200, 16).map((id) => ({ id, name: `Chimera ${id}`, type: 'Fusion Monster' })),
];
/** Forty legal cards, and these. */
const deckWith = ({ main = [], extra = [], side = [] }) => ({ main: [...run(100, 40), ...main], extra, side });
const list = (limits, whitelist = false) => ({ name: 'Cup', whitelist, limits });
const faults = (deck, options) =>
  validateDeck(deck, options).problems.map(({ code, card, section }) =>
    [code, card, section].filter(Boolean).join(' '),
  );
const faultsWith = (added, limits = {}, cards = CARDS) => faults(deckWith(added), { banlist: list(limits), cards });

describe('sizes', () => {
  it.each([
    [40, 0, 0, []],
    [60, 15, 15, []],
    [39, 0, 0, ['too-few-cards main']],
    [61, 16, 16, ['too-many-cards main', 'too-many-cards extra', 'too-many-cards side']],
  ])('judges %i, %i and %i cards', (main, extra, side, expected) => {
    const deck = { main: run(100, main), extra: run(200, extra), side: run(100, side) };
    expect(faults(deck)).toEqual(expected);
    expect(validateDeck(deck).legal).toBe(expected.length === 0);
  });
});

describe('copies', () => {
  it.each([
    [{ 200: 0 }, 0, 'forbidden'],
    [{ 200: 1 }, 1, 'limited'],
    [{ 200: 2 }, 2, 'semi-limited'],
    [{ 200: 3 }, 3, 'too-many-copies'],
    [{}, 3, 'too-many-copies'],
  ])('under %j allows %i, and one more is %s', (limits, allowed, code) => {
    const extra = Array(allowed).fill(200);
    expect(faultsWith({ extra }, limits)).toEqual([]);
    expect(faultsWith({ extra, side: [200] }, limits)).toEqual([`${code} 200`]);
  });

  it('counts over all three sections', () => {
    expect(faults(deckWith({ main: [3, 3], extra: [3], side: [3] }))).toEqual(['too-many-copies 3']);
  });

  it('forbids what a whitelist leaves out, and takes any artwork for what it lists', () => {
    const banlist = list({ ...Object.fromEntries(run(100, 40).map((id) => [id, 3])), 2: 1 }, true);
    expect(faults(deckWith({ main: [900] }), { banlist, cards: CARDS })).toEqual([]);
    expect(faults(deckWith({ main: [1, 1], side: [3] }), { banlist, cards: CARDS })).toEqual([
      'limited 1',
      'not-on-whitelist 3',
    ]);
  });

  it("enforces the banlist, not the card data's limits", () => {
    const cards = CARDS.map((card) => ({ ...card, limits: { tcg: 0, ocg: 0, goat: 0 } }));
    expect(faultsWith({}, {}, cards)).toEqual([]);
  });
});

describe('artworks and names', () => {
  it.each([1, 2, 900])('applies an entry for %i to every artwork, and to the name', (listed) => {
    for (const entry of [1, 2, 900, 'WITCH’S  broom – mk 2']) {
      expect(faultsWith({ main: [entry] }, { [listed]: 0 })).toEqual([`forbidden ${entry}`]);
    }
  });

  it('counts them together, given card data', () => {
    const added = { main: [2, 1, 900], side: ["witch's broom - mk 2"] };
    expect(faultsWith(added)).toEqual(['too-many-copies 2']);
    expect(faults(deckWith(added))).toEqual([]);
  });

  it('counts spellings of a name together even without it', () => {
    expect(faults(deckWith({ main: ['Duck', 'duck', 'DUCK', ' Duck'] }))).toEqual(['too-many-copies Duck']);
  });

  it('holds the strictest entry among artworks', () => {
    expect(faultsWith({ main: [1, 1] }, { 1: 3, 2: 1 })).toEqual(['limited 1']);
  });

  it.each([
    ['an artwork listed as a card', { id: 30, name: 'Duck' }, 30],
    ['a renamed card', { id: 3, name: 'Mallard' }, 'Mallard'],
  ])('knows %s for the same card', (_, record, entry) => {
    const cards = [...CARDS, { ...record, type: 'Normal Monster' }];
    expect(faultsWith({ main: ['Duck', entry] }, { 3: 1 }, cards)).toEqual(['limited Duck']);
  });

  it('does not take a card for the Skill that shares its name', () => {
    const skill = { id: 30, name: 'Duck', type: 'Skill Card' };
    for (const cards of [
      [skill, ...CARDS],
      [...CARDS, skill],
    ]) {
      expect(faultsWith({ main: [3, 'Duck', 30] }, {}, cards)).toEqual(['wrong-deck 30 main']);
    }
  });

  it('returns names as passcodes, and artworks as they were', () => {
    expect(validateDeck(deckWith({ side: ['duck', 900, 'Goose'] }), { cards: CARDS }).deck.side).toEqual([
      3,
      900,
      'Goose',
    ]);
  });
});

describe('the right Deck', () => {
  it.each(['Fusion Monster', 'Synchro Tuner Monster', 'XYZ Pendulum Effect Monster', 'Link Monster'])(
    'sorts a %s out of a mixed list, and reports it beside an Extra Deck',
    (type) => {
      const cards = [...CARDS, { id: 7, name: 'Seven', type }];
      expect(validateDeck(deckWith({ main: [7], side: [7] }), { cards })).toMatchObject({
        legal: true,
        deck: deckWith({ extra: [7], side: [7] }),
      });
      expect(faultsWith({ main: [7], extra: [200] }, {}, cards)).toEqual(['wrong-deck 7 main']);
    },
  );

  it.each(['Ritual Effect Monster', 'Pendulum Effect Monster', 'Trap Card'])(
    'keeps a %s out of the Extra Deck',
    (type) => {
      expect(faultsWith({ main: [7], extra: [7], side: [7] }, {}, [...CARDS, { id: 7, name: 'Seven', type }])).toEqual([
        'wrong-deck 7 extra',
      ]);
    },
  );

  it('measures a mixed list once it is sorted', () => {
    const mixed = (main, extra) =>
      faults({ main: [...run(200, extra), ...run(100, main)], extra: [], side: [] }, { cards: CARDS });
    expect(mixed(60, 15)).toEqual([]);
    expect(mixed(39, 16)).toEqual(['too-few-cards main', 'too-many-cards extra']);
  });

  it('allows Tokens and Skills nowhere', () => {
    expect(faultsWith({ main: [4], side: [5] })).toEqual(['wrong-deck 4 main', 'wrong-deck 5 side']);
  });
});

describe('the report', () => {
  it('gives every problem at once, each in words', () => {
    const deck = { main: [2, 2, 77, 77, 'Goose'], extra: [3], side: [] };
    expect(validateDeck(deck, { banlist: list({ 1: 1 }), cards: CARDS }).problems).toEqual([
      { code: 'too-few-cards', section: 'main', message: 'The Main Deck must have 40 to 60 cards, not 5.' },
      { code: 'limited', card: 2, message: expect.stringMatching(/Witch's Broom.*Limited.*1 copy, not 2/) },
      {
        code: 'wrong-deck',
        card: 3,
        section: 'extra',
        message: expect.stringMatching(/Duck.*belongs in the Main Deck/),
      },
      { code: 'unknown-card', card: 77, message: expect.stringContaining('77') },
      { code: 'unknown-card', card: 'Goose', message: expect.stringContaining('Goose') },
    ]);
  });

  it.each([
    [3, {}, ['no-card-data', 'no-banlist']],
    [3, { cards: CARDS }, ['no-banlist']],
    [3, { banlist: list({}) }, ['no-card-data']],
    ['Duck', { banlist: list({}), cards: CARDS }, []],
  ])('warns of what it could not check, and stays legal (%#)', (entry, options, codes) => {
    const { legal, warnings } = validateDeck(deckWith({ side: [entry] }), options);
    expect([legal, warnings.map(({ code }) => code)]).toEqual([true, codes]);
  });

  it.each([
    ['deck', null, {}],
    ['deck.side', { main: [], extra: [] }, {}],
    ['deck.main[40]', deckWith({ main: [1.5] }), {}],
    ['deck.side[0]', deckWith({ side: ['x'.repeat(201)] }), {}],
    ['deck.side', deckWith({ side: run(1, 10_001) }), {}],
    ['options.banList', deckWith({}), { banList: list({}) }],
    ['options.banlist', deckWith({}), { banlist: [list({})] }],
    ['options.banlist.limits.3', deckWith({}), { banlist: list({ 3: 4 }) }],
    ['options.banlist.limits.Duck', deckWith({}), { banlist: list({ Duck: 0 }) }],
    ['options.cards[0].type', deckWith({}), { cards: [{ id: 1, name: 'Duck' }] }],
  ])('calls a faulty %s invalid input', (path, deck, options) => {
    expect(validateDeck(deck, options)).toMatchObject({
      legal: false,
      problems: [{ code: 'invalid-input', message: expect.stringContaining(`${path} `) }],
    });
  });
});
