import { baseSet, feyFolk, milady } from 'tag-team-rules/fighters';
import { attack, createGame, view } from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';
import { a, b, dummy, game, playing, thrownBy, x, y } from './play.js';

const hitter = dummy('a', [attack()]);
const buildDecks = [
  ['a/c1', 'a/c2', 'a/c3', 'b/c1', 'b/c2', 'b/c3'],
  ['x/c1', 'x/c2', 'x/c3', 'y/c1', 'y/c2', 'y/c3'],
];
const start = game([hitter, b], [x, y], { buildDecks });
const first = start.lead();
const second = first.build({ position: 1 }, { position: 2 });

test('every field, in the second Build step', () => {
  const status = (id, hp = 20) => ({ id, hp, maxHp: 20, power: 3, counters: {}, form: null, retired: [], ko: false });
  const board = (hp) => [
    [status('a'), status('b')],
    [status('x', hp), status('y')],
  ];
  const deck = (...cards) => cards.map((id) => ({ id, starred: id.endsWith('start') }));
  const decks = [deck('a/start', 'a/c1', 'b/start'), deck('x/start', 'y/start', 'x/c1')];
  const common = { fightDeckSize: 3, buildDeckSize: 17, removed: [], turned: [], doubled: false };
  const drawn = ['b/c1', 'b/c2', 'b/c3'];
  expect(second.see(0)).toStrictEqual({
    game: 'tag-team',
    rulesVersion: 3,
    viewer: 0,
    stage: 'build',
    step: 2,
    round: 2,
    waitingFor: [0, 1],
    fighters: board(14),
    definitions: [hitter, b, x, y],
    players: decks.map((cards) => ({
      played: cards,
      seenDeck: cards,
      previousDeck: cards.filter(({ starred }) => starred),
      ...common,
    })),
    revealed: {},
    own: {
      prompt: { type: 'build', drawn, deckSize: 3 },
      answer: null,
      fightDeck: decks[0],
      drawn,
      underneath: ['a/c2', 'a/c3'],
      draft: null,
    },
    lastFight: { before: board(17), events: second.events.filter(({ type }) => type !== 'answered') },
    result: null,
  });
});

test('a player sees their own answer while they wait', () => {
  const answer = { type: 'build', player: 1, card: 'x/c2', position: 1, bottom: ['x/c3', 'x/c1'] };
  expect(first.send(answer).see(1)).toMatchObject({ waitingFor: [0], own: { prompt: null, answer } });
});

test('a turned card is public, in the view and in the turn that shows its other face', () => {
  const fixed = { buildDecks: [['fey-folk/summoning-leshi', 'b/c1', 'b/c2', 'b/c3'], []] };
  const now = game([b, feyFolk], [dummy('x', [attack()]), y], fixed)
    .choose(0, 'elf')
    .lead()
    .build({}, { position: 2 });
  expect(now.see().players.map(({ turned }) => turned)).toEqual([['fey-folk/summoning-leshi'], []]);
  expect(now.turns()[0].turned).toEqual([false, false]);
  expect(now.build({ position: 3 }, { position: 3 }).turns()[0].turned).toEqual([true, false]);
});

test('a Scheme is hidden even from its owner until it is unleashed', () => {
  const [one, other] = ['poison', 'gain-2-power'].map((scheme) =>
    game([milady, b], [x, y], { buildDecks: [['milady/checkmate'], []], bags: { 'milady/schemes': [scheme] } }),
  );
  expect(one.lead().of(milady).counters.planted).toBe(1);
  expect(one.lead().see(0).revealed).toEqual({ 'milady/schemes': [] });
  expect(one.lead().see(0)).toEqual(other.lead().see(0));
  expect(one.lead().build().see(1).revealed).toEqual({ 'milady/schemes': ['poison'] });
});

describe('lastFight', () => {
  test('has no events before the first Fight step', () => {
    expect(start.see().lastFight).toEqual({ before: start.see().fighters, events: [] });
  });

  test('lets a UI step from the board before to the board now', () => {
    const { before, events } = first.see().lastFight;
    expect(before).toEqual(start.see().fighters);
    expect(events.findLast(({ type }) => type === 'turn-ended').fighters).toEqual(first.see().fighters);
  });

  test('stays while a Build step is half answered', () => {
    const now = first.send({ type: 'build', player: 0, card: 'a/c1', position: 0 });
    expect(now.see().lastFight).toEqual(first.see().lastFight);
  });
});

describe('secrets', () => {
  test('viewers differ only in their own part, and a spectator has none', () => {
    for (const player of [0, 1])
      expect({ ...second.see(player), viewer: 'spectator', own: null }).toEqual(second.see());
  });

  test("a view does not depend on the other player's draw, or on the unseen Build Deck", () => {
    const other = game([hitter, b], [x, y], { buildDecks: [buildDecks[0].slice(0, 3), []] }, 'other').lead();
    expect(other.see(0)).toEqual(first.see(0));
  });

  test('no view holds the seed', () => {
    const seed = 'well-kept';
    for (const now of [
      game([a, b], [x, y], {}, seed).lead(),
      playing(createGame({ draft: { roster: baseSet }, seed })),
    ]) {
      expect(JSON.stringify([0, 1, 'spectator'].map(now.see))).not.toContain(seed);
    }
  });
});

test.each([2, '0', 'referee', undefined])('%j is not a viewer', (viewer) => {
  const error = thrownBy(() => view(start.state, viewer));
  expect(error).toMatchObject({ code: 'invalid-viewer', message: expect.stringContaining('0, 1 or "spectator"') });
});
