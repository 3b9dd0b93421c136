import { createGame, parseState } from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { cards, dealt, deckOf, passcode, SEATS, teamsWith, teamsWithDecks } from '../support/dealt';
import { opening } from '../support/duel';

function refusal(setup) {
  try {
    createGame({ seed: 'test', teams: teamsWithDecks, cards, ...setup });
  } catch ({ code, path, message }) {
    return { code, path, message };
  }
}
const plus = (seat, section, ...entries) => ({ ...deckOf(seat), [section]: [...deckOf(seat)[section], ...entries] });
const short = (seat) => ({ ...deckOf(seat), main: deckOf(seat).main.slice(1) });
const listing = (limits, whitelist = false) => ({ name: 'House list', whitelist, limits });
const BRAWLER = passcode('A1', 'Brawler');
const UNPLAYED = passcode('A1', 'Unplayed');

describe('an illegal deck', () => {
  test.each([
    ['A1', 'Ann', 'teams.A.players[0].deck'],
    ['A2', 'Abe', 'teams.A.players[1].deck'],
    ['B1', 'Bea', 'teams.B.players[0].deck'],
    ['B2', 'Bo', 'teams.B.players[1].deck'],
  ])('of %s is refused with the name and the problem', (seat, name, path) => {
    expect(refusal({ teams: teamsWith({ [seat]: short(seat) }) })).toEqual({
      code: 'invalid-setup',
      path,
      message: expect.stringContaining(`for "${name}" (${seat}): The Main Deck must have 40 to 60 cards, not 39.`),
    });
  });

  test.each([
    ['a fourth copy in the Side Deck', plus('A1', 'side', BRAWLER, BRAWLER), /"A1 Brawler".* at most 3 copies, not 4/],
    ['a fourth by artwork and name', plus('A1', 'main', BRAWLER + 1, 'a1 brawler'), /"A1 Brawler".* 3 copies, not 4/],
    ['a Fusion in the Main Deck', plus('A1', 'main', passcode('A1', 'Fusion')), /"A1 Fusion".* in the Extra Deck/],
    ['a Spell in the Extra Deck', plus('A1', 'extra', UNPLAYED), /"A1 Unplayed".* in the Main Deck/],
    ['an unknown card', plus('A1', 'main', 5), /Card 5 is not in the card data/],
    ['61 cards', plus('A1', 'main', ...deckOf('B1').main.slice(0, 21)), /40 to 60 cards, not 61/],
    ['16 in the Side Deck', plus('A1', 'side', ...deckOf('B1').main.slice(0, 15)), /Side Deck .* 15 cards, not 16/],
  ])('is one with %s', (_, A1, words) => {
    expect(refusal({ teams: teamsWith({ A1 }) }).message).toMatch(words);
  });

  test('follows the banlist, under any artwork', () => {
    expect(refusal({ banlist: listing({ [BRAWLER]: 0 }) }).message).toMatch(/"Ann".*"A1 Brawler".* is Forbidden/);
    expect(refusal({ banlist: listing({ [BRAWLER + 1]: 1 }) }).message).toMatch(/is Limited .* 1 copy, not 2/);
    expect(refusal({ banlist: listing({ [BRAWLER]: 2, [UNPLAYED]: 0 }) })).toBeUndefined();
  });

  test('is judged without card data too', () => {
    const { message } = refusal({ cards: undefined, banlist: listing({ [BRAWLER]: 0 }) });
    expect(message).toContain(`"Ann" (A1): Card ${BRAWLER} is Forbidden`);
  });

  test('is reported with all its problems, and with every other illegal deck', () => {
    const teams = teamsWith({ A2: { ...short('A2'), side: [5] }, B2: short('B2') });
    const { path, message } = refusal({ teams });
    expect(path).toBe('teams.A.players[1].deck');
    expect(message).toMatch(/"Abe" \(A2\): .* not 39; Card 5 is not in the card data\. Also for "Bo" \(B2\): .* 39\.$/);
    expect(message).not.toMatch(/Ann|Bea/);
  });

  test('has ten problems listed, and the rest counted', () => {
    const withUnknown = (length) =>
      refusal({ teams: teamsWith({ A1: plus('A1', 'main', ...Array.from({ length }, (_, i) => i + 1)) }) }).message;
    expect(withUnknown(10)).toMatch(/Card 10 is not in the card data\.$/);
    expect(withUnknown(12)).toMatch(/Card 10 is not in the card data; and 2 more, which validateDeck lists\.$/);
  });

  test('shares those ten with another illegal deck', () => {
    const withUnknown = (seat) => plus(seat, 'main', 1, 2, 3, 4, 5, 6);
    const { message } = refusal({ teams: teamsWith({ A1: withUnknown('A1'), B1: withUnknown('B1') }) });
    expect(message.match(/Card 5 is not in the card data; and 1 more/g)).toHaveLength(2);
  });

  test.each([
    [{ teams: teamsWith({ B1: { main: [1.5], extra: [], side: [] } }) }, 'teams.B.players[0].deck.main[0]'],
    [{ cards: [{ id: 1, type: 'Spell Card' }] }, 'cards[0].name'],
    [{ banlist: { name: 'List', limits: {} } }, 'banlist.whitelist'],
  ])('is not mistaken for input of the wrong shape (%#)', (setup, path) => {
    expect(refusal(setup)).toMatchObject({ code: 'invalid-setup', path });
  });
});

describe('all four have decks, or none', () => {
  test.each(SEATS)('%s cannot go without', (seat) => {
    const { code, message } = refusal({ teams: teamsWith({ [seat]: undefined }) });
    expect(code).toBe('invalid-setup');
    expect(message).toContain(`(${seat}); give all four players a deck, or none`);
  });

  test('one deck is not enough', () => {
    const teams = teamsWith({ A1: undefined, A2: undefined, B1: undefined });
    expect(refusal({ teams }).path).toBe('teams.A.players[0].deck');
  });

  test('the view says which', () => {
    expect([dealt().view.hasDecks, opening().view.hasDecks]).toEqual([true, false]);
  });
});

describe('copyLimit', () => {
  const rules = { copyLimit: 'team' };
  const sharing = (seat, ...entries) => teamsWith({ [seat]: plus(seat, 'side', ...entries) });

  test('counts each deck alone by default', () => {
    expect(refusal({ teams: teamsWith({ A2: deckOf('A1') }) })).toBeUndefined();
  });

  test("'team' allows partners three copies between them, in any artwork", () => {
    expect(refusal({ rules, teams: sharing('A2', BRAWLER) })).toBeUndefined();
    expect(refusal({ rules, teams: sharing('A2', BRAWLER, BRAWLER + 1) })).toEqual({
      code: 'invalid-setup',
      path: 'teams.A.players',
      message: expect.stringMatching(
        /"Ann" and "Abe" together \(team A\): "A1 Brawler".* 3 copies, not 4\. The partner's deck has 2 of them\.$/,
      ),
    });
  });

  test("'team' shares out the banlist's limits", () => {
    const reserve = passcode('B1', 'Reserve');
    const setup = { teams: sharing('B2', reserve), banlist: listing({ [reserve]: 1 }) };
    expect(refusal(setup)).toBeUndefined();
    expect(refusal({ ...setup, rules }).message).toMatch(/\(team B\): "B1 Reserve".* is Limited/);
  });

  test("'team' never counts an opponent's copies", () => {
    expect(refusal({ rules, teams: teamsWith({ B1: deckOf('A1') }) })).toBeUndefined();
  });

  test("'team' does not blame a partner for one player's fault", () => {
    expect(refusal({ rules, teams: sharing('A1', BRAWLER, BRAWLER) }).message).not.toContain('together');
  });
});

describe('the state', () => {
  test("keeps the data of the decks' cards, and nothing else of the database or the banlist", () => {
    const illustrated = cards.map((card) => ({ ...card, image: 'picture.png' }));
    const { state } = dealt({ cards: illustrated, banlist: listing({ [UNPLAYED]: 0 }) });
    expect(state).toEqual(dealt({ cards: cards.filter(({ name }) => !name.endsWith('Unplayed')) }).state);
    expect(JSON.stringify(state)).not.toMatch(/Unplayed|House list|picture|banlist/);
  });

  test('is the same for typed names, and for a list that mixes in the Extra Deck', () => {
    const { main, extra, side } = deckOf('A1');
    const typed = (codes) => codes.map((code) => cards.find(({ id }) => id === code).name.toUpperCase());
    const A1 = { main: typed([...extra, ...main]), extra: [], side: typed(side) };
    expect(dealt({ teams: teamsWith({ A1 }) }).state).toEqual(dealt().state);
  });

  test('loads when the database lists an artwork as a card of its own', () => {
    const artwork = { ...cards[0], id: 5, aliases: [] };
    const { state } = dealt({ cards: [...cards, artwork], teams: teamsWith({ A1: plus('A1', 'main', 5) }) });
    expect(parseState(JSON.stringify(state))).toEqual({ ok: true, state });
  });

  test("does not follow later changes to the caller's deck", () => {
    const A1 = deckOf('A1');
    const { state } = dealt({ teams: teamsWith({ A1 }), cards: undefined });
    A1.main.pop();
    expect(state).toEqual(dealt({ cards: undefined }).state);
  });
});

describe('a banlist or card data that cannot be used', () => {
  const refusal = (path, words) =>
    expect.objectContaining({ code: 'invalid-setup', path, message: expect.stringMatching(words) });

  test.each(['main', 'extra', 'side'])('is refused if one %s card is typed by name, with no card data', (section) => {
    const deck = { ...deckOf('B2'), [section]: [...deckOf('B2')[section], 'Greedy Pot'] };
    const setup = { teams: teamsWith({ B2: deck }), cards: undefined };
    expect(() => dealt({ ...setup, banlist: listing({ 55144522: 0 }) })).toThrow(
      refusal('cards', /"Bo".*"Greedy Pot"/),
    );
    expect(dealt(setup).view.hasDecks).toBe(true);
  });

  test('is refused if there are no decks', () => {
    expect(() => opening({ banlist: listing({}) })).toThrow(refusal('banlist', /no player has a deck/));
    expect(() => opening({ cards })).toThrow(refusal('cards', /no player has a deck/));
  });
});
