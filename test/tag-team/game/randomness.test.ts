import { baseSet, golem, joan, mephisto, milady } from 'tag-team-rules/fighters';
import { createGame, defineFighter } from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';
import { a, b, dummy, game, playing, x, y } from './play.js';

const seeds = (length) => Array.from({ length }, (_, i) => `seed ${i}`);
const cardsOf = (...names) => names.flatMap((name) => [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => `${name}/c${n}`));

/** Six Build steps show a player their whole Build Deck. */
function buildDeck(start, player) {
  const cards = [];
  for (let now = start.lead(); cards.length < 18; now = now.build()) cards.push(...now.own(player).drawn);
  return cards;
}

function firstScheme(fixed, seed, planter = milady) {
  const buildDecks = [[`${planter.id}/checkmate`], []];
  const built = game([planter, b], [x, y], { ...fixed, buildDecks }, seed)
    .lead()
    .build();
  return built.eventsOf('unleashed')[0].token;
}

describe('the seed', () => {
  const seeded = (seed) => game([a, b], [x, y], undefined, seed);

  test('shuffles all 18 cards that are not starred', () => {
    expect(buildDeck(seeded('one'), 0).sort()).toEqual(cardsOf('a', 'b'));
    expect(buildDeck(seeded('one'), 1).sort()).toEqual(cardsOf('x', 'y'));
  });

  test('gives the same game for the same setup and actions', () => {
    const play = () => game([joan, milady], [mephisto, golem], undefined, 'one').lead().build().build();
    expect(play().state).toEqual(play().state);
    expect(play().events).toEqual(play().events);
  });

  test('gives other decks for other seeds', () => {
    expect(new Set(seeds(10).map((seed) => buildDeck(seeded(seed), 0).join())).size).toBe(10);
  });

  test("shuffles the two players' decks apart", () => {
    const mirrored = buildDeck(seeded('one'), 1).map((id) => id.replace('x/', 'a/').replace('y/', 'b/'));
    expect(mirrored).not.toEqual(buildDeck(seeded('one'), 0));
  });

  test('puts every card on top about equally often', () => {
    const tops = seeds(900).map((seed) => seeded(seed).lead().own(0).drawn[0]);
    const chiSquared = cardsOf('a', 'b').reduce(
      (sum, id) => sum + (tops.filter((t) => t === id).length - 50) ** 2 / 50,
      0,
    );
    expect(chiSquared).toBeLessThan(40.8); // 17 degrees of freedom, p = 0.001
  });

  test('shows either side of the Serpent, and any Scheme first', () => {
    const forms = seeds(20).map((seed) => game([mephisto, b], [x, y], undefined, seed).of(mephisto).form);
    expect(new Set(forms)).toEqual(new Set(['black', 'white']));
    expect(new Set(seeds(100).map((seed) => firstScheme({}, seed))).size).toBe(9);
  });
});

describe('chance never depends on ids', () => {
  test.each(seeds(3))('of Fighters or cards (%s)', (seed) => {
    const rename = (id) => id.replace('a/c', 'z/c').replace(/c(\d)/, (_, n) => `k${10 - n}`);
    const cards = (fighter) => fighter.cards.map((card) => ({ ...card, id: rename(card.id) }));
    const renamed = [dummy('z', [], { cards: cards(a) }), dummy('b', [], { cards: cards(b) })];
    const before = buildDeck(game([a, b], [x, y], undefined, seed), 0);
    expect(buildDeck(game(renamed, [y, x], undefined, seed), 0)).toEqual(before.map(rename));
  });

  test.each(seeds(3))("of a bag's owner, or of a roster (%s)", (seed) => {
    expect(firstScheme({}, seed, defineFighter({ ...milady, id: 'anne' }))).toBe(firstScheme({}, seed));
    const places = (roster) => {
      const { hand } = playing(createGame({ draft: { roster }, seed })).own(0).draft;
      return hand.map((id) => roster.findIndex((fighter) => fighter.id === id));
    };
    expect(places(baseSet.toReversed())).toEqual(places(baseSet));
  });
});

describe('fixed', () => {
  test('gives whole Build Decks, first item on top', () => {
    const buildDecks = [cardsOf('b', 'a'), cardsOf('x', 'y').reverse()];
    expect([0, 1].map((player) => buildDeck(game([a, b], [x, y], { buildDecks }), player))).toEqual(buildDecks);
  });

  test('shuffles what a short list leaves out beneath it', () => {
    const fixed = { buildDecks: [['b/c9', 'a/c2'], []] };
    const decks = seeds(2).map((seed) => buildDeck(game([a, b], [x, y], fixed, seed), 0));
    for (const deck of decks) {
      expect(deck.slice(0, 2)).toEqual(['b/c9', 'a/c2']);
      expect(deck.toSorted()).toEqual(cardsOf('a', 'b'));
    }
    expect(decks[0]).not.toEqual(decks[1]);
  });

  test.each(seeds(4))('gives the top of a bag, whatever the seed (%s)', (seed) => {
    for (const side of ['black', 'white']) {
      expect(game([mephisto, b], [x, y], { bags: { 'mephisto/serpent': [side] } }, seed).of(mephisto).form).toBe(side);
    }
    expect(firstScheme({ bags: { 'milady/schemes': ['all-take-1'] } }, seed)).toBe('all-take-1');
  });
});
