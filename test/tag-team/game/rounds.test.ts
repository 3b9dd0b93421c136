import { golem, wildBunch, wongFeiHung } from 'tag-team-rules/fighters';
import { attack, doubleNextCard, legalActions } from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';
import { a, b, dummy, game, ids, x, y } from './play.js';

const tops = (first, second = []) => ({ buildDecks: [first, second] });

describe('the lead', () => {
  test.each([
    [a, y, ['a/start', 'y/start'], ['b/start', 'x/start']],
    [b, x, ['b/start', 'x/start'], ['a/start', 'y/start']],
  ])('orders the two Starting Cards, which are the first Fight step (%#)', (first, second, ...cards) => {
    const now = game().lead(first, second);
    expect(now.turns()).toMatchObject(
      cards.map((cards, i) => ({ round: 1, turn: i + 1, cards, starred: [true, true] })),
    );
    expect(now.see()).toMatchObject({ stage: 'build', round: 1, waitingFor: [0, 1] });
  });

  test('is secret until both have led', () => {
    const [one, other] = ['a', 'b'].map((fighter) => game().send({ type: 'lead', player: 0, fighter }));
    expect(one.events).toEqual([{ type: 'answered', player: 0 }]);
    for (const viewer of [1, 'spectator']) expect(one.see(viewer)).toEqual(other.see(viewer));
  });
});

describe('a Build step', () => {
  const start = game([a, b], [x, y], tops(['a/c1', 'a/c2', 'a/c3', 'b/c1', 'b/c2', 'b/c3'])).lead();

  test.each([
    [0, ['a/c2', 'a/start', 'b/start']],
    [1, ['a/start', 'a/c2', 'b/start']],
    [2, ['a/start', 'b/start', 'a/c2']],
  ])(
    'adds one card anywhere in the Fight Deck (position %i), and the next round reveals the cards one by one in that order',
    (position, order) => {
      const now = start.build({ card: 'a/c2', position });
      expect(now.own(0).fightDeck).toEqual(order.map((id) => ({ id, starred: id !== 'a/c2' })));
      expect(now.turns().map(({ round, turn, cards }) => [round, turn, cards[0]])).toEqual(
        order.map((id, i) => [2, i + 1, id]),
      );
      expect(now.own(0).drawn).toEqual(['b/c1', 'b/c2', 'b/c3']);
    },
  );

  test.each([
    [undefined, ['a/c1', 'a/c3']],
    [
      ['a/c3', 'a/c1'],
      ['a/c3', 'a/c1'],
    ],
  ])(
    'draws the top three cards of the Build Deck, and puts the other two at the bottom, in order (bottom: %j)',
    (bottom, order) => {
      let now = start.build({ card: 'a/c2', bottom });
      expect(now.own(0).underneath).toEqual(order);
      for (let i = 0; i < 5; i++) now = now.build();
      expect(now.own(0).drawn).toEqual([...order, 'b/c2']);
      expect(now.own(0).underneath).toHaveLength(9);
      expect(now.own(0).underneath[0]).toBe('b/c3');
    },
  );

  test('adds the card secretly, until both players have built', () => {
    const one = start.send({ type: 'build', player: 0, card: 'a/c1', position: 0 });
    const other = start.send({ type: 'build', player: 0, card: 'a/c2', position: 2, bottom: ['a/c3', 'a/c1'] });
    expect(one.events).toEqual([{ type: 'answered', player: 0 }]);
    for (const viewer of [1, 'spectator']) expect(one.see(viewer)).toEqual(other.see(viewer));
  });

  test('comes out the same whoever answers first', () => {
    const answers = [0, 1].map((player) => legalActions(start.see(player))[4]);
    expect(start.send(...answers).state).toEqual(start.send(...answers.toReversed()).state);
  });

  test('inserts another copy of a Starting Card without a star', () => {
    const now = game([golem, b], [x, y], tops(['golem/protect-the-innocent']))
      .lead()
      .build();
    expect(now.turns().map(({ starred }) => starred[0])).toEqual([false, true, true]);
  });
});

describe('an Instant Bonus', () => {
  const drawn = ['golem/heal-the-wounded', 'b/c1', 'b/c2'];
  const start = game([golem, b], [wildBunch, y], tops(drawn, ['wild-bunch/outlaw-doc', 'y/c1'])).lead();
  const untilFight = ({ events }) =>
    events.slice(
      0,
      events.findIndex(({ type }) => type === 'fight-started'),
    );

  test('waits for both players', () => {
    expect(start.of(golem).hp).toBe(21); // 3 Damage from his own card, and an Attack worth 1
    const now = start.send({ type: 'build', player: 0, card: drawn[0], position: 0 });
    expect(now.events).toEqual([{ type: 'answered', player: 0 }]);
    expect(now.of(golem).hp).toBe(21);
  });

  test('is announced and applied before the Fight step, for both players', () => {
    const now = start.build();
    expect(now.eventsOf('bonus-announced').map(({ fighter }) => fighter)).toEqual(['golem', 'wild-bunch']);
    expect(untilFight(now)).toContainEqual(expect.objectContaining({ type: 'marker-moved', from: 21, to: 24 }));
  });

  test('names neither the card nor its place', () => {
    const events = untilFight(start.build({ position: 0 }));
    expect(JSON.stringify(events)).not.toMatch(/heal-the-wounded|outlaw-doc/);
    expect(untilFight(start.build({ position: 2 }))).toEqual(events);
  });

  test('is not paid for a card put underneath, nor again in later rounds', () => {
    expect(start.build({ card: 'b/c1' }, { card: 'y/c1' }).eventsOf('bonus-announced')).toEqual([]);
    const fixed = tops([...drawn, 'b/c3']);
    expect(game([golem, b], [x, y], fixed).lead().build().build().eventsOf('bonus-announced')).toEqual([]);
  });
});

describe('cards that leave the game', () => {
  const hitter = dummy('x', [attack()]);
  const start = game([wongFeiHung, b], [hitter, y], tops(['wong-fei-hung/crippling-touch', 'b/c1', 'b/c2', 'b/c3']));
  const now = start.lead(b, hitter).build({ position: 0 }, { position: 2 });

  test('are gone from both Fight Decks, and the rest of that round is still played', () => {
    expect(now.turns()).toHaveLength(3);
    expect(now.see().players).toMatchObject([
      { removed: ['wong-fei-hung/crippling-touch'], fightDeckSize: 2 },
      { removed: ['x/start'], fightDeckSize: 2 },
    ]);
    expect(ids(now.own(0).fightDeck)).toEqual(['b/start', 'wong-fei-hung/the-harder-they-fall']);
    expect(ids(now.see().players[1].played)).toContain('x/start');
    expect(now.see().players[1].seenDeck).toEqual(now.own(1).fightDeck);
  });

  test('leave fewer places to insert at, and are never played again', () => {
    expect(now.own(1).prompt.deckSize).toBe(2);
    const next = now.build({ position: 2 }, { position: 2 });
    expect(next.turns().map(({ cards }) => cards[0])).toEqual([
      'b/start',
      'wong-fei-hung/the-harder-they-fall',
      'b/c3',
    ]);
    expect(next.eventsOf('attacked').filter(({ fighter }) => fighter === 'x')).toEqual([]);
    expect(next.see().players[1].removed).toEqual(['x/start']);
  });
});

describe('a doubling left at the end of a round', () => {
  const hitter = dummy('b', [attack()]);
  const drawn = ['golem/reanimation', 'b/c1', 'b/c2', 'golem/fist-of-clay'];
  const waiting = game([hitter, golem], [x, y], tops(drawn)).lead().build({ position: 2 });
  const hits = (now, id) => now.eventsOf('attacked').filter(({ cause }) => cause.card === id);

  test('is public, and doubles only the first card of the next round', () => {
    expect(waiting.see().players.map(({ doubled }) => doubled)).toEqual([true, false]);
    const now = waiting.build({ position: 1 });
    expect(now.turns().map(({ doubled }) => doubled[0])).toEqual([true, false, false, false]);
    expect(hits(now, 'b/start')).toHaveLength(2);
  });

  test('goes to a card inserted on top', () => {
    const now = waiting.build({ position: 0 });
    expect([hits(now, 'golem/fist-of-clay').length, hits(now, 'b/start').length]).toEqual([2, 1]);
  });

  test('is no longer shown once it is spent', () => {
    const now = game([dummy('a', [doubleNextCard()]), hitter]).lead();
    expect(now.of(y).hp).toBe(14);
    expect(now.see().players[0].doubled).toBe(false);
  });
});
