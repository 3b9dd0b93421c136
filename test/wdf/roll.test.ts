import { describe, expect, test } from 'vitest';
import { atRoll, opening, tagStage } from './support/duel';
import { refused } from './support/refused.js';
import {
  attack,
  choose,
  concede,
  dice,
  endTurn,
  enter,
  entered,
  error,
  hotTag,
  life,
  tag,
  taggedIn,
  useCard,
  warned,
} from './support/table-talk';

const roll = { type: 'roll' };
const wonByB = atRoll().play(dice(2, 5));
const halfChosen = wonByB.play(choose('B1', 'B1', 'A'));

describe('the roll', () => {
  test.each([
    [6, 5, 'A'],
    [1, 2, 'B'],
  ])('[ruling] %i against %i is won by %s', (A, B, winner) => {
    const { events, view } = atRoll().play(dice(A, B));
    expect(events).toEqual([{ type: 'rolled', dice: { A, B }, winner }]);
    expect(view).toMatchObject({ stage: 'choose-start', roll: { dice: { A, B }, winner, first: null } });
  });

  test('[ruling] a reported tie is accepted, and the roll is still to be made', () => {
    const tied = atRoll().play(dice(3, 3));
    expect(tied.events).toEqual([{ type: 'rolled', dice: { A: 3, B: 3 }, winner: null }]);
    expect(tied.view).toMatchObject({ stage: 'roll', roll: null, step: 5 });
    expect(tied.play(dice(4, 3)).view.roll.winner).toBe('A');
  });

  test("[ruling] the engine's dice have six sides, and are rolled until one is higher", () => {
    const rolls = Array.from({ length: 60 }, (_, i) => atRoll({ seed: `seed ${i}` }).play(roll).events);
    for (const events of rolls) {
      const { A, B } = events.at(-1).dice;
      expect(A).not.toBe(B);
      expect(events.at(-1).winner).toBe(A > B ? 'A' : 'B');
      for (const tie of events.slice(0, -1)) expect(tie).toMatchObject({ winner: null, dice: { A: tie.dice.B } });
    }
    for (const team of ['A', 'B'])
      expect(new Set(rolls.flat().map((event) => event.dice[team]))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
    expect(rolls.filter((events) => events.length > 1).length).toBeGreaterThan(2);
  });

  test('the same seed rolls the same dice', () => {
    expect(atRoll().play(roll).events).toEqual(atRoll().play(roll).events);
  });

  test.each([0, 7, 2.5, undefined])('[ruling] no die shows %s', (face) => {
    expect(atRoll().refusal(dice(1, face))).toEqual(error('invalid-action', /dice\.B/));
  });

  test('is made once, after turn 4', () => {
    for (const duel of [opening().endTurns(3), wonByB, tagStage(), tagStage().endTurns()]) {
      expect(duel.refusal(roll)).toEqual(refused('wrong-stage', 'no-roll-due'));
    }
  });

  test('is for any living player or the referee to ask for', () => {
    const duel = atRoll().play(concede('B2'));
    const askedBy = (as) => duel.refusal({ ...roll, step: 5 }, { as });
    for (const as of ['A1', 'A2', 'B1', 'referee']) expect(askedBy(as)).toBeUndefined();
    expect(askedBy('B2')).toEqual(refused('eliminated', 'player-eliminated', { player: 'B2' }));
    expect(askedBy('spectator')).toEqual(refused('not-allowed', 'other-sender', { actor: null }));
  });

  test('[ruling] real dice are reported, and only by the referee', () => {
    const report = { ...dice(6, 1), step: 4 };
    expect(atRoll().refusal(report, { as: 'referee' })).toBeUndefined();
    expect(atRoll().refusal(report, { as: 'A1' })).toEqual(
      refused('not-allowed', 'other-sender', { actor: 'referee' }),
    );
  });
});

describe('the choices', () => {
  test('the winners name the first team and their starter', () => {
    expect(halfChosen.events).toEqual([{ type: 'start-chosen', team: 'B', starter: 'B1', first: 'A' }]);
    expect(halfChosen.view).toMatchObject({ stage: 'choose-start', roll: { winner: 'B', first: 'A' } });
  });

  test('[ruling] then the losers name theirs, and turn 5 begins with its draw and no window', () => {
    const { events, view } = halfChosen.play(choose('A2', 'A1'));
    expect(events).toEqual([
      { type: 'start-chosen', team: 'A', starter: 'A1', first: null },
      { type: 'turn-started', turn: 5, team: 'A' },
      ...entered('draw'),
    ]);
    expect(view).toMatchObject({ stage: 'tag', turn: 5, phase: 'draw', battleAllowed: true });
  });

  test.each([
    ['A', 'A1', 'B2'],
    ['A', 'A2', 'B1'],
    ['B', 'A1', 'B1'],
    ['B', 'A2', 'B2'],
  ])('[ruling] either member may speak: %s goes first, with %s against %s', (first, a, b) => {
    for (const member of [1, 2]) {
      const after = wonByB.play(choose(`B${member}`, b, first), choose(`A${member}`, a));
      expect([after.view.turnTeam, ...taggedIn(after)]).toEqual([first, a, b]);
    }
  });

  test('[ruling] each team waits for its turn to choose', () => {
    expect(wonByB.refusal(choose('A1', 'A1'))).toEqual(refused('not-your-turn', 'other-team-chooses', { team: 'B' }));
    expect(halfChosen.refusal(choose('B2', 'B2', 'B'))).toEqual(
      refused('not-your-turn', 'other-team-chooses', { team: 'A' }),
    );
  });

  test('the first team is named by the winners, and only by them', () => {
    expect(wonByB.refusal(choose('B1', 'B1'))).toEqual(refused('invalid-option', 'first-needed', { team: 'B' }));
    expect(halfChosen.refusal(choose('A1', 'A1', 'A'))).toEqual(
      refused('invalid-option', 'first-not-theirs', { team: 'B' }),
    );
  });

  test('a starter is a living member of the team', () => {
    expect(wonByB.refusal(choose('B1', 'A1', 'A'))).toEqual(
      refused('invalid-option', 'invalid-starter', { team: 'B', starter: 'A1' }),
    );
    expect(wonByB.play(concede('B2')).refusal(choose('B1', 'B2', 'A'))).toEqual(
      refused('invalid-option', 'invalid-starter', { team: 'B', starter: 'B2' }),
    );
  });

  test('[ruling] an eliminated member does not speak for the team', () => {
    expect(wonByB.play(concede('B2')).refusal(choose('B2', 'B1', 'A'))).toEqual(
      refused('eliminated', 'player-eliminated', { player: 'B2' }),
    );
  });

  test('[ruling] a starter who falls before turn 5 gives way to the partner', () => {
    expect(taggedIn(halfChosen.play(concede('B1'), choose('A1', 'A1')))).toEqual(['A1', 'B2']);
  });

  test('are refused before the roll and from turn 5', () => {
    for (const duel of [opening(), atRoll(), tagStage()]) {
      expect(duel.refusal(choose('A2', 'A2', 'A'))).toEqual(refused('wrong-stage', 'no-choice-due'));
    }
  });
});

describe.each([
  ['before the roll', atRoll()],
  ['after the roll', wonByB],
  ['after the first choice', halfChosen],
])('%s', (_, duel) => {
  test('[ruling] nobody is on turn', () => {
    expect(duel.view).toMatchObject({ turn: 4, turnTeam: null, phase: null, battleAllowed: false });
  });

  test.each(['A1', 'A2'])('[ruling] plays by %s are refused, and are no offense', (seat) => {
    for (const play of [
      enter(seat, 'draw'),
      endTurn(seat),
      attack(seat, 'B2'),
      life(seat, ['B2', 'damage', 1]),
      useCard(seat, "Ann's Chair"),
    ]) {
      expect(duel.refusal(play)).toEqual(refused('wrong-stage', 'between-stages'));
    }
  });

  test.each(['A1', 'A2', 'B1', 'B2'])('[ruling] a tag or Hot Tag by %s is mistimed', (seat) => {
    for (const call of [tag, hotTag]) expect(duel.play(call(seat)).events).toEqual(warned(seat, 'mistimed-tag'));
  });
});
