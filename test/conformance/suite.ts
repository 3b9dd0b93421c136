// What every game promises, written against `Engine` alone. The assertions in loops are Node's, which are quicker.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RulesError } from 'tag-team-rules';
import { beforeAll, describe, expect, test } from 'vitest';
import { ownsItsStates } from './ownership.js';
import { deepFreeze, recordGames, viaJson } from './record.js';

const circular = { type: 'concede' };
circular.player = circular;
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const throwing = Object.defineProperty({}, 'type', { enumerable: true, get: () => assert.fail('unreadable') });
const JUNK = [undefined, null, NaN, 7n, '', '{', Symbol('junk'), () => 0, [], {}, circular, revoked.proxy, throwing];
const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withMap: true, withSparseArray: true });

/** Iterates over items, and fails if they are too few to prove anything. */
function atLeast(floor, items) {
  expect(items.length).toBeGreaterThanOrEqual(floor);
  return items;
}

function assertRefused(outcome, ...codes) {
  assert.equal(outcome.ok, false);
  assert.ok(codes.includes(outcome.error.code), `${outcome.error.code} is not ${codes.join(' or ')}`);
  assert.match(outcome.error.message, /\S+ \S+/);
  assert.deepEqual(viaJson(outcome), outcome);
}

/**
 * Declares the suite for one engine. `game` has `setups` (an arbitrary), `onlookers` (the viewers who do not play), how
 * many `games` of how many `moves` to play, and optionally `nextMove(see, seed)` for moves that `legalActions` leaves out.
 */
export function conformsToEngine(engine, game) {
  const { apply, check, createGame, describeEvent, legalActions, parseState, players, reducer } = engine;
  const viewers = [...players, ...game.onlookers];
  const view = (state, viewer) => deepFreeze(engine.view(state, viewer));
  const stepOf = (state) => engine.view(state, 'spectator').step;
  // `asked` leaves out concessions, which a game may take at any step. `states` are a sample, for the slower tests.
  let games, frames, asked, states;
  beforeAll(() => {
    games = recordGames(engine, game);
    frames = games.flatMap((each) => each.frames);
    asked = frames.filter(({ action }) => action.type !== 'concede');
    states = games.flatMap(({ first, last, frames }) => [
      first,
      ...frames.filter((_, i) => i % 5 === 0).map(({ state }) => state),
      last,
    ]);
  });

  describe('data', () => {
    test('states, events, views and legal actions equal their own JSON', () => {
      const views = atLeast(50, states).flatMap((state) => viewers.map((viewer) => view(state, viewer)));
      for (const value of [...states, ...frames.map(({ events }) => events), ...views, ...views.map(legalActions)]) {
        assert.deepEqual(viaJson(value), value);
      }
    });

    test('a state names its game and version', () => {
      expect(engine.rulesVersion).toSatisfy(Number.isInteger);
      for (const { first } of games) expect(first).toMatchObject({ game: engine.game, version: expect.any(Number) });
    });

    test('the same setup and actions give the same game, and nothing that was passed in is changed or kept', () => {
      for (const { setup, first, frames } of games) {
        const given = viaJson(setup);
        let state = createGame(given);
        assert.deepEqual(given, setup);
        scribbleOn(given);
        assert.deepEqual(state, first);
        for (const frame of frames) {
          const [text, action] = [JSON.stringify(state), viaJson(frame.action)];
          const outcome = apply(state, action, { as: frame.as });
          assert.deepEqual([JSON.stringify(state), action], [text, frame.action]);
          scribbleOn(action);
          assert.deepEqual(outcome, { ok: true, state: frame.state, events: frame.events });
          state = outcome.state;
        }
      }
    });

    test('chance follows the seed', () => {
      const [{ setup }] = games;
      const play = (seed) => {
        let state = createGame({ ...setup, seed });
        return Array.from({ length: 40 }, () => {
          const [action] = players.flatMap((player) => legalActions(engine.view(state, player)));
          const outcome = apply(state, action);
          state = outcome.state ?? state;
          return outcome.events;
        });
      };
      expect(new Set([...'abcdef'].map((seed) => JSON.stringify(play(seed)))).size).toBeGreaterThan(1);
    });

    test('a bad setup throws a RulesError', () => {
      for (const setup of [undefined, null, 'duel', [], {}, { ...games[0].setup, seed: 7 }])
        expect(() => createGame(setup)).toThrow(RulesError);
    });
  });

  describe('ownership', () => ownsItsStates(engine, game));

  describe('view', () => {
    test('has the common fields, the same for everyone', () => {
      for (const state of states) {
        const { stage, step, waitingFor, result } = view(state, 'spectator');
        assert.ok(Number.isInteger(step) && waitingFor.every((player) => players.includes(player)));
        assert.deepEqual([stage === 'over', waitingFor.length === 0], [result !== null, result !== null]);
        if (result) assert.ok(result.reason && (result.winner === null || /string|number/.test(typeof result.winner)));
        for (const viewer of viewers) {
          expect(view(state, viewer)).toMatchObject({ game: engine.game, viewer, stage, step, waitingFor, result });
        }
      }
    });

    test('never holds the seed, and nor does an event', () => {
      for (const { setup, first, frames } of games) {
        expect(setup.seed).toMatch(/^secret/);
        for (const { state, events } of [{ state: first }, ...frames]) {
          const shown = [events, viewers.map((viewer) => engine.view(state, viewer))];
          assert.ok(!JSON.stringify(shown).includes(setup.seed));
        }
      }
    });

    test('throws a RulesError for an unknown viewer', () => {
      for (const viewer of ['nobody', undefined, 2]) expect(() => view(states[0], viewer)).toThrow(RulesError);
    });
  });

  describe('legalActions, check and apply', () => {
    test('a listed action has the step, is legal and is accepted, from a view that has crossed a network', () => {
      const listed = states.flatMap((state) =>
        viewers.flatMap((as) => {
          const seen = deepFreeze(viaJson(view(state, as)));
          const actions = legalActions(seen);
          if (seen.waitingFor.includes(as)) assert.ok(actions.length > 0);
          if (seen.result || as === 'spectator') assert.deepEqual(actions, []);
          return actions.map((action) => ({ state, as, seen, action }));
        }),
      );
      for (const { state, as, seen, action } of atLeast(150, listed)) {
        assert.equal(action.step, seen.step);
        assert.deepEqual(check(seen, action), { verdict: 'legal' });
        assert.deepEqual(check(seen, { ...action, step: undefined }), { verdict: 'legal' });
        assert.equal(apply(state, action, { as }).ok, true);
      }
    });

    test('check and apply agree on actions from other moments of the game', () => {
      const verdicts = frames.flatMap(({ state }, i) =>
        frames.slice(i, i + 4).flatMap(({ action, as }) => {
          // A view does not show the game behind a rewind.
          if ('rewindTo' in action) return [];
          const seen = view(state, as);
          const sent = { ...action, step: seen.step };
          const [{ verdict, error }, outcome] = [check(seen, sent), apply(state, sent, { as })];
          assert.deepEqual([verdict !== 'refused', error], [outcome.ok, outcome.error]);
          return [verdict];
        }),
      );
      for (const kind of ['legal', 'refused']) {
        expect(verdicts.filter((verdict) => verdict === kind).length).toBeGreaterThan(50);
      }
    });

    test('nobody can play on once there is a result', () => {
      for (const { last, frames } of games) {
        for (const { action, as } of frames.filter((frame) => players.includes(frame.as))) {
          assertRefused(apply(last, { ...action, step: stepOf(last) }, { as }), 'game-over');
        }
      }
    });

    test('reducer folds actions into the same game, and returns the same state for a refusal', () => {
      for (const { first, last, frames } of games) {
        assert.deepEqual(frames.map(({ action }) => action).reduce(reducer, first), last);
        expect(reducer(first, { ...frames[0].action, type: 'unheard-of' })).toBe(first);
      }
    });
  });

  describe('as', () => {
    test("an action in another's name, or from a spectator or a stranger, is not allowed", () => {
      for (const { before, action, as: sender } of atLeast(100, frames)) {
        // A game's referee may enter a player's action for them.
        const isOther = (viewer) => viewer !== sender && viewer !== 'referee';
        const others = 'player' in action ? viewers.filter(isOther) : ['spectator'];
        for (const as of [...others, 'nobody', null]) assertRefused(apply(before, action, { as }), 'not-allowed');
      }
    });

    test('without it the caller is trusted, and needs no step', () => {
      for (const { before, action, state, events } of frames) {
        assert.deepEqual(apply(before, { ...action, step: undefined }), { ok: true, state, events });
      }
    });

    test('with it an action needs a step', () => {
      for (const { before, action, as } of atLeast(100, asked)) {
        assertRefused(apply(before, { ...action, step: undefined }, { as }), 'missing-step');
      }
    });
  });

  describe('step', () => {
    test('starts at 0, and stands still only while others have yet to answer', () => {
      for (const { first } of games) expect(stepOf(first)).toBe(0);
      const shared = asked.filter(({ before, state }) => stepOf(state) <= stepOf(before));
      expect(shared.length > 0).toBe(game.hasSimultaneousQuestions ?? false);
      for (const { before, state, as } of shared) {
        const [earlier, later] = [view(before, as), view(state, as)];
        const others = earlier.waitingFor.filter((player) => player !== as);
        assert.deepEqual([later.step, later.stage, later.waitingFor], [earlier.step, earlier.stage, others]);
      }
    });

    test('any other than the current one is stale, trusted or not', () => {
      for (const { before, action, as } of asked) {
        for (const step of [action.step - 1, action.step + 1].filter((step) => step >= 0)) {
          assertRefused(apply(before, { ...action, step }, { as }), 'stale-action');
          assertRefused(apply(before, { ...action, step }), 'stale-action');
        }
      }
    });

    test('a resent action is refused', () => {
      for (const { state, action, as } of frames) {
        const outcome = apply(state, action, { as });
        assert.equal(outcome.ok, false);
        if (stepOf(state) > action.step && action.type !== 'concede') assertRefused(outcome, 'stale-action');
      }
    });
  });

  describe('junk', () => {
    test('is refused by apply, check and reducer', () => {
      for (const junk of [...JUNK, ...fc.sample(anything, 200)]) {
        const { before, as } = frames[0];
        assertRefused(apply(before, junk), 'invalid-action');
        assertRefused(apply(before, junk, { as }), 'invalid-action');
        assert.equal(check(view(before, as), junk).verdict, 'refused');
        assert.equal(reducer(before, junk), before);
      }
    });

    test('in one field of a good action never throws, and never spoils a state', () => {
      const values = [...JUNK, -1, 0.5, Infinity, '__proto__', 'constructor', ...fc.sample(anything, 50)];
      const outcomes = frames.flatMap(({ before, action, as }, i) =>
        Object.keys(action).map((key, j) =>
          apply(before, { ...action, [key]: values[(i + j) % values.length] }, { as }),
        ),
      );
      const accepted = outcomes.filter(({ ok }) => ok);
      expect(outcomes.length - accepted.length).toBeGreaterThan(300);
      for (const { state } of accepted) assert.deepEqual(parseState(JSON.stringify(state)), { ok: true, state });
    });
  });

  test('describeEvent gives one line of words for every event and viewer', () => {
    const types = new Set();
    for (const { state, events } of frames) {
      for (const seen of viewers.map((viewer) => view(state, viewer))) {
        for (const event of events) {
          const line = describeEvent(event, seen);
          assert.match(line, /^\S.* .*\S$/);
          assert.doesNotMatch(line, /undefined|null|NaN|\[object/);
          types.add(event.type);
        }
      }
    }
    expect(types.size).toBeGreaterThan(12);
  });

  test('describeAction labels every action, and describeRefusal words its refusal at a wrong step', () => {
    expect(asked.length).toBeGreaterThan(0);
    for (const { state, action } of asked) {
      const seen = view(state, 'spectator');
      const { error } = apply(state, { ...action, step: seen.step + 1 });
      const [label, reason] = [engine.describeAction(action, seen), engine.describeRefusal(error, seen)];
      assert.match(label, /^\S.*[^.\s]$/);
      assert.match(reason, /^\S.* .*\.$/);
      assert.doesNotMatch(`${label} ${reason}`, /undefined|null|NaN|\[object/);
    }
  });

  describe('parseState', () => {
    test('gives a state back, from text or from a value', () => {
      for (const state of states) {
        assert.deepEqual(parseState(JSON.stringify(state)), { ok: true, state });
        assert.deepEqual(parseState(deepFreeze(viaJson(state))), { ok: true, state });
      }
    });

    test('a loaded game plays on as the saved one does', () => {
      for (const { before, action, as, state, events } of frames.filter((_, i) => i % 5 === 0)) {
        assert.deepEqual(apply(parseState(JSON.stringify(before)).state, action, { as }), { ok: true, state, events });
      }
    });

    test('refuses what is cut short, foreign, newer, incomplete or junk', () => {
      const [{ last }] = games;
      assertRefused(parseState(JSON.stringify(last).slice(0, -1)), 'invalid-json');
      assertRefused(parseState({ ...last, game: 'chess' }), 'wrong-game');
      assertRefused(parseState({ ...last, version: last.version + 1 }), 'unsupported-version');
      assertRefused(parseState({ game: last.game, version: last.version }), 'invalid-state');
      for (const junk of [...JUNK, ...fc.sample(anything, 200)]) {
        assertRefused(parseState(junk), 'invalid-json', 'too-large', 'wrong-game', 'invalid-state');
      }
    });
  });
}

/** Overwrites all of a value, as a caller who reuses it might. It throws if the engine has frozen it. */
function scribbleOn(value) {
  for (const [key, child] of Object.entries(value)) {
    if (typeof child === 'object' && child !== null) scribbleOn(child);
    value[key] = 'scribble';
  }
}
