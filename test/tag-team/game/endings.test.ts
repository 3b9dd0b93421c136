import { feyFolk, mephisto, shango } from 'tag-team-rules/fighters';
import { apply, damage, defineFighter, heal, legalActions } from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';
import { a, b, dummy, game, x, y } from './play.js';

function expectEnd(now, winner, reason, cause) {
  const result = { winner, reason };
  expect(now.see()).toMatchObject({ stage: 'over', waitingFor: [], result });
  expect(now.eventsOf('game-ended')).toEqual([{ type: 'game-ended', result, cause }]);
  expect(now.events.at(-1).type).toBe('game-ended');
  for (const player of [0, 1]) {
    expect(legalActions(now.see(player))).toEqual([]);
    expect(apply(now.state, { type: 'concede', player }).error.code).toBe('game-over');
  }
}

const killer = (id, target = 'opponent') => dummy(id, [damage(25, target)]);

describe('a KO', () => {
  test('ends the game with that turn: the Fighter who is Knocked Out shows 0 HP, and their player has lost', () => {
    const now = game([killer('a'), b]).lead();
    expectEnd(now, 0, 'ko');
    expect(now.turns()).toHaveLength(1);
    expect(now.of(x)).toMatchObject({ hp: 0, ko: true });
    expect(now.eventsOf('knocked-out')).toEqual([{ type: 'knocked-out', fighter: 'x' }]);
  });

  test("of the Partner loses too, since it is enough to Knock Out one of the adversary's two Fighters", () => {
    expectEnd(game([a, b], [killer('x', 'opposing-partner'), y]).lead(), 1, 'ko');
  });

  test('on both sides is a draw', () => {
    expectEnd(game([killer('a'), b], [killer('x'), y]).lead(), null, 'double-defeat');
  });

  test('by an Instant Bonus ends the game before the Fight step', () => {
    const cards = a.cards.map((card) => ({ ...card, bonus: [damage(20)] }));
    const now = game([defineFighter({ ...a, cards }), b], [x, y], { buildDecks: [['a/c1'], []] })
      .lead()
      .build();
    expectEnd(now, 1, 'ko');
    expect(now.turns()).toEqual([]);
  });

  test("comes before a board's choice", () => {
    const now = game([feyFolk, b], [killer('x', 'opponents'), y])
      .choose(0, 'elf')
      .lead();
    expectEnd(now, 1, 'ko');
    expect(now.eventsOf('choice-asked')).toEqual([]);
  });
});

describe("incineration, a Fighter's own defeat condition", () => {
  /** Aflame! meets x's Starting Card in each of five rounds. */
  function burn(rival, partner = b) {
    const idle = [1, 2, 3, 4].flatMap((n) => [
      `b/c${n}`,
      `b/c${n + 4}`,
      `shango/${['breath-of-fire', 'wall-of-flame'][n % 2]}`,
    ]);
    let now = game([shango, partner], [rival, y], { buildDecks: [idle, []] }).lead();
    for (let round = 2; round <= 5; round++) now = now.build({ position: 2 }, { position: 2 });
    return now;
  }

  test('loses with the fifth token', () => {
    const now = burn(x);
    expectEnd(now, 0, 'defeat-condition');
    expect(now.of(x)).toMatchObject({ hp: 20, counters: { aflame: 5 } });
  });

  test('loses even if the other player has a Fighter on KO', () => {
    const now = burn(dummy('x', [damage(3, 'opponent')]));
    expect(now.of(shango).ko).toBe(true);
    expectEnd(now, 0, 'defeat-condition');
  });
});

test("a card overrules the rulebook: Mephisto's Drag You to Hell turns a loss into a win", () => {
  const fixed = { buildDecks: [['mephisto/drag-you-to-hell'], []] };
  const start = game([b, mephisto], [dummy('x', [damage(13, 'opponent')]), y], fixed).lead();
  const now = start.build({ position: 0 }, { position: 2 });
  expect(now.of(mephisto).ko).toBe(true);
  expectEnd(now, 0, 'reversal', { type: 'card', fighter: 'mephisto', card: 'mephisto/drag-you-to-hell' });
});

test('a turn that never settles is a draw', () => {
  const icons = [
    { at: [19], effects: [heal(1)] },
    { at: [20], effects: [damage(1)] },
  ];
  expectEnd(game([dummy('a', [damage(1)], { health: { max: 20, icons } }), b]).lead(), null, 'endless-turn');
});

test('the game is a draw when a player cannot draw three cards from their Build Deck, after 16 Build steps and a last Fight step', () => {
  let now = game().lead();
  for (let builds = 0; builds < 15; builds++) now = now.build();
  expect(now.see()).toMatchObject({ stage: 'build', round: 16, players: [{ buildDeckSize: 3 }, { buildDeckSize: 3 }] });
  now = now.build();
  expectEnd(now, null, 'empty-build-deck');
  expect(now.turns()).toHaveLength(18);
  expect(now.see(0)).toMatchObject({ round: 17, own: { drawn: [], prompt: null } });
});

describe('conceding', () => {
  const stages = {
    lead: game(),
    'a choice': game([feyFolk, b]),
    build: game().lead(),
    'after one answer': game().send({ type: 'lead', player: 0, fighter: 'a' }),
  };

  test.each(Object.entries(stages))('gives the other player the win: %s', (_, start) => {
    for (const player of [0, 1]) {
      const now = start.send({ type: 'concede', player });
      expectEnd(now, 1 - player, 'concession');
      expect(now.events[0]).toEqual({ type: 'conceded', player });
      expect(now.see().step).toBeGreaterThan(start.see().step);
      expect(now.see().lastFight).toEqual(start.see().lastFight);
    }
  });

  test.each([undefined, 0, 99])('ignores the step (%s)', (step) => {
    expect(apply(stages.build.state, { type: 'concede', player: 1, step }, { as: 1 }).ok).toBe(true);
  });
});
