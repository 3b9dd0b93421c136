import { feyFolk, golem } from 'tag-team-rules/fighters';
import { apply, check, legalActions, reducer } from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';
import { a, b, game, x, y } from './play.js';

const lead = { type: 'lead', player: 0, fighter: 'a' };
const build = { type: 'build', player: 0, card: 'a/c1', position: 0 };
const leading = game([a, b], [x, y], { buildDecks: [['a/c1', 'a/c2', 'a/c3'], []] });
const building = leading.lead();

describe('a refusal says what was wrong and what would be right', () => {
  const over = leading.send({ type: 'concede', player: 1 });

  test.each(
    [
      ['invalid-action', leading, null, /must be an object, not null/],
      ['invalid-action', leading, 'lead', /must be an object, not "lead"/],
      ['invalid-action', leading, { player: 0 }, /type.*"lead"/],
      ['invalid-action', leading, { ...lead, type: 'punch' }, /type must be .*"lead".*not "punch"/],
      ['invalid-action', leading, { ...lead, player: '0' }, /player must be 0 or 1, not "0"/],
      ['invalid-action', leading, { type: 'lead', player: 0 }, /fighter is missing/],
      ['invalid-action', leading, { ...lead, step: -1 }, /step must be at least 0, not -1/],
      ['invalid-action', building, { ...build, under: [] }, /under is not a known field.*bottom/],
      ['invalid-action', building, { ...build, position: 0.5 }, /position must be a whole number, not 0.5/],
      ['invalid-action', building, { ...build, bottom: ['a/c2'] }, /bottom/],
      ['stale-action', building, { ...lead, step: 0 }, /step 0.*step 1/],
      ['stale-action', building, { ...build, step: 2 }, /step 2.*step 1/],
      ['game-over', over, lead, /over/],
      ['wrong-stage', leading, build, /"lead", not "build"/],
      ['not-asked', game([a, b], [feyFolk, y]), { type: 'choose', player: 0, option: 'elf' }, /other player.*wait/],
      ['already-answered', leading.send(lead), { ...lead, fighter: 'b' }, /already answered.*wait/],
      ['invalid-option', leading, { ...lead, fighter: 'x' }, /"x".*"a" or "b"/],
      ['invalid-card', building, { ...build, card: 'b/c1' }, /"b\/c1".*"a\/c1", "a\/c2" or "a\/c3"/],
      ['invalid-position', building, { ...build, position: 3 }, /from 0 .* to 2 .*not 3/],
      ['invalid-position', building, { ...build, position: -1 }, /from 0 .* to 2 .*not -1/],
      ['invalid-bottom', building, { ...build, bottom: ['a/c1', 'a/c2'] }, /"a\/c2" and "a\/c3"/],
      ['invalid-bottom', building, { ...build, bottom: ['a/c2', 'a/c2'] }, /"a\/c2" and "a\/c3"/],
    ].map(([code, now, action, message]) => [code, action, now, message]),
  )('%s: %j', (code, action, now, message) => {
    const saved = JSON.stringify(now.state);
    const { ok, error } = apply(now.state, action);
    expect([ok, error.code]).toEqual([false, code]);
    expect(error.message).toMatch(message);
    expect(check(now.see(0), action)).toEqual({ verdict: 'refused', error });
    expect(reducer(now.state, action)).toBe(now.state);
    expect(JSON.stringify(now.state)).toBe(saved);
  });

  test('in a short message, whatever is sent', () => {
    const loop = { ...lead };
    loop.fighter = loop;
    const unreadable = Object.defineProperty({}, 'type', { enumerable: true, get: () => JSON.parse('') });
    const long = 'x'.repeat(100_000);
    for (const action of [
      undefined,
      7,
      7n,
      Symbol(),
      [],
      () => 0,
      loop,
      unreadable,
      { type: long },
      { ...lead, [long]: 1 },
    ]) {
      const { error } = apply(leading.state, action);
      expect(error.code).toBe('invalid-action');
      expect(error.message.length).toBeLessThan(250);
    }
  });
});

describe('as', () => {
  test('accepts a player in their own name with the current step', () => {
    expect(apply(leading.state, { ...lead, step: 0 }, { as: 0 })).toEqual(apply(leading.state, lead));
  });

  test.each([1, 'spectator', null, '0'])("refuses %j in player 0's name", (as) => {
    for (const action of [
      { ...lead, step: 0 },
      { type: 'concede', player: 0 },
    ]) {
      const { error } = apply(leading.state, action, { as });
      expect(error).toEqual({
        code: 'not-allowed',
        message: expect.stringMatching(/Only player 0/),
        details: { player: 0 },
      });
    }
  });

  test("reveals nothing of the other player's cards", () => {
    const guess = (card) => apply(building.state, { ...build, card, step: 1 }, { as: 1 });
    expect(guess('a/c1')).toEqual(guess('b/c9'));
  });

  test('needs a step, and says which', () => {
    const { error } = apply(building.state, build, { as: 0 });
    expect(error).toEqual({ code: 'missing-step', message: expect.stringMatching(/step, 1/), details: { current: 1 } });
  });
});

describe('step', () => {
  test('is shared by the two answers to a question, and grows with the next question', () => {
    const steps = [leading, leading.send(lead), building, building.send(build), building.build()];
    expect(steps.map((now) => now.see().step)).toEqual([0, 0, 1, 1, 2]);
  });

  test('makes a resent message harmless', () => {
    const sent = { ...build, step: 1 };
    expect(apply(building.send(sent).state, sent, { as: 0 }).error.code).toBe('already-answered');
    expect(apply(building.build().state, sent, { as: 0 }).error.code).toBe('stale-action');
  });
});

test('reducer folds a list of actions, skipping those that are refused', () => {
  const actions = [lead, build, lead, { type: 'lead', player: 1, fighter: 'x' }];
  expect(actions.reduce(reducer, leading.state)).toEqual(building.state);
});

describe('check', () => {
  test('needs no step, and works on a view that was sent as JSON', () => {
    const seen = JSON.parse(JSON.stringify(building.see(0)));
    for (const action of [build, { ...build, step: 1, bottom: ['a/c3', 'a/c2'] }, { type: 'concede', player: 0 }]) {
      expect(check(seen, action)).toEqual({ verdict: 'legal' });
    }
  });

  test.each([1, 'spectator'])("refuses viewer %j an action in another's name", (viewer) => {
    expect(check(building.see(viewer), build)).toMatchObject({ verdict: 'refused', error: { code: 'not-allowed' } });
  });
});

describe('legalActions', () => {
  test('lists both leads, with the step and without concede', () => {
    expect(legalActions(leading.see(0))).toEqual(['a', 'b'].map((fighter) => ({ ...lead, fighter, step: 0 })));
  });

  test('lists each drawn card at each position, without variations of bottom', () => {
    const all = ['a/c1', 'a/c2', 'a/c3'].flatMap((card) =>
      [0, 1, 2].map((position) => ({ ...build, card, position, step: 1 })),
    );
    expect(legalActions(building.see(0))).toEqual(all);
  });

  test('lists copies of a card once', () => {
    const buildDecks = [Array(3).fill('golem/fist-of-clay'), []];
    expect(legalActions(game([golem, b], [x, y], { buildDecks }).lead().see(0))).toHaveLength(3);
  });

  test('lists nothing for a spectator, or for a player who has answered', () => {
    expect(legalActions(leading.see('spectator'))).toEqual([]);
    expect(legalActions(leading.send(lead).see(0))).toEqual([]);
  });
});
