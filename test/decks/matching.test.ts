import { parseBanlists, parseYgoprodeckCards, validateDeck } from 'tag-team-rules/decks';
import { createGame, parseState, reducer, view } from 'tag-team-rules/wdf';
import { expect, test } from 'vitest';

const FILLER = Array.from({ length: 40 }, (_, i) => ({ id: 100 + i, name: `Ogre ${i}`, type: 'Normal Monster' }));
const spell = (id, name, more = {}) => ({ id, name, type: 'Spell Card', ...more });
const { cards } = parseYgoprodeckCards([
  ...FILLER,
  spell(1, 'Last Gift', { misc_info: [{ beta_id: 901, beta_name: 'Final Present' }] }),
  spell(2, 'Sea', { misc_info: [{ beta_id: 902 }] }),
  spell(3, 'Ocean', { desc: '(This card’s name is always treated as “Sea”.)', misc_info: [{ beta_id: 902 }] }),
  spell(4, 'Pond', { desc: '(This card is always treated as a "Sea" card.)' }),
]);
const listOf = (text) => parseBanlists(`!Club\n${text}`).banlists[0];
const deckOf = (side, key = 'id') => ({ main: FILLER.map((card) => card[key]), extra: [], side });
const codes = (deck, options) => validateDeck(deck, options).problems.map(({ code }) => code);
const WHITELIST = `$whitelist\n${FILLER.map(({ id, name }) => `${id} 3 --${name}`).join('\n')}\n`;

test.each([
  ['77 0 --Last Gift', [1], ['forbidden']],
  ['77 0 --Last Gift   LIMITED', [1], ['forbidden']],
  ['77 0 -- Final Present\tLIMITED', [1], ['forbidden']],
  ['2 0 --Last Gift', [1], []],
  [`${WHITELIST}77 1 --Last Gift`, [1, 2], ['not-on-whitelist']],
  ['1 2', [1, 901, 'Final Present'], ['semi-limited']],
  ['', [902], ['unknown-card']],
  ['', [2, 2, 3, 3], ['too-many-copies']],
  ['', [2, 2, 4, 4], []],
])('with card data (%#)', (list, side, expected) => {
  expect(codes(deckOf(side), { cards, banlist: listOf(list) })).toEqual(expected);
});

test.each([
  ['1 0 --Last Gift', ['last gift'], ['forbidden']],
  ['1 0 --Last Gift\n5 3', ['Sea'], []],
  ['1 1 --Last Gift', [1, 'Last Gift'], ['limited']],
  ['1 0 --Last Gift\n5 1', ['Sea'], ['names-not-checked']],
  ['1 0 --最後の贈り物', ['Last Gift'], ['names-not-checked']],
  [WHITELIST, ['Sea'], ['not-on-whitelist']],
  [`${WHITELIST}2 3`, ['Sea'], ['names-not-checked']],
])('without card data (%#)', (list, side, expected) => {
  expect(codes(deckOf(side, 'name'), { banlist: listOf(list) })).toEqual(expected);
});

test('a problem names its card from the banlist', () => {
  const { problems } = validateDeck(deckOf([1]), { banlist: listOf('1 0 --Last Gift') });
  expect(problems[0].message).toContain('"Last Gift" (1) is Forbidden');
});

test("copies count over a partner's deck, whose own problems are left out", () => {
  expect(codes(deckOf([2, 2]), { cards, partner: deckOf([3, 3]) })).toEqual(['too-many-copies']);
  expect(codes(deckOf([]), { cards, partner: deckOf([1, 1, 1, 1, 999]) })).toEqual([]);
  expect(codes(deckOf([]), { partner: deckOf([], 'name') })).toEqual(['names-not-checked']);
});

test.each([
  [undefined, 0],
  [{ total_rows: 100, rows_remaining: 60 }, 60],
  [{ total_rows: 100, rows_remaining: 0 }, 60],
])('a reply with the meta %j leaves out %i cards', (meta, remaining) => {
  expect(parseYgoprodeckCards({ data: FILLER, meta }).remaining).toBe(remaining);
});

function teamsOf(one, other = one) {
  const player = (name, deck) => ({ name, actionCards: ['Chair', 'Ladder'], deck });
  const team = (id) => ({ players: [player(`${id}1`, one), player(`${id}2`, other)] });
  return { A: team('A'), B: team('B') };
}

test('an old duel opens although its partners mix names and passcodes', () => {
  const setup = { teams: teamsOf(deckOf([]), deckOf([], 'name')), rules: { copyLimit: 'team' } };
  expect(() => createGame(setup)).toThrow(/mix names and passcodes/);
  expect(parseState(JSON.stringify(createGame({ ...setup, rulesVersion: 2 }))).ok).toBe(true);
});

test('a reopened paper duel finds a card by its former name', () => {
  const deck = { ...deckOf([]), main: [...deckOf([]).main, 901] };
  const { state } = parseState(JSON.stringify(createGame({ teams: teamsOf(deck), cards, deal: false })));
  const moved = reducer(state, { type: 'move', player: 'A1', card: { name: 'Final Present' }, to: 'graveyard' });
  expect(view(moved, 'A1').teams.A.graveyard.map(({ face }) => face.name)).toEqual(['Last Gift']);
});
