// A state belongs to the engine: it can be kept in any store, and nothing that the engine hands out can damage it.
import assert from 'node:assert/strict';
import { createDraft, finishDraft, isDraft, produce } from 'immer';
import { play, replay, startMatch, undo } from 'tag-team-rules';
import { beforeAll, describe, expect, test } from 'vitest';
import { scribbleOn } from '../support/scribble.js';
import { recordGames, viaJson } from './record.js';

const byLengthThenName = ([a], [b]) => a.length - b.length || (a < b ? -1 : 1);
const likeJsonb = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(byLengthThenName)) : value;

/** Each takes a stored value and a function of it, and returns what it would store of the result. */
const STORES = {
  JSON: (value, next) => viaJson(next(viaJson(value))),
  structuredClone: (value, next) => structuredClone(next(structuredClone(value))),
  'a store that reorders keys': (value, next) => next(JSON.parse(JSON.stringify(value, likeJsonb))),
  'an immer draft': (value, next) => produce({ value }, (draft) => void (draft.value = next(draft.value))).value,
  'a draft of unfrozen JSON': (value, next) => produce(viaJson(value), next),
};

/** Declares the suite for one engine; `game` is as for `conformsToEngine`. */
export function ownsItsStates(engine, game) {
  const viewsOf = (state) => engine.viewers.map((viewer) => engine.view(state, viewer));
  let games;
  beforeAll(() => {
    // A stored state may be replayed at every call, so the time goes with the square of a game's length.
    games = recordGames(engine, { ...game, games: Math.ceil(game.games / 2), moves: Math.min(game.moves, 100) });
    expect(games.flatMap(({ frames }) => frames).length).toBeGreaterThan(60);
  });

  describe.each(Object.entries(STORES))('kept in %s', (_, through) => {
    test('a game goes the same way, looks the same and can be loaded', () => {
      for (const { first, frames, last } of games) {
        let stored = first;
        for (const { before, action, as, events, state } of frames) {
          let seen, outcome;
          stored = through(stored, (opened) => {
            seen = engine.view(opened, as);
            outcome = engine.apply(opened, action, { as });
            return outcome.state;
          });
          // Read only now, when any draft has been revoked.
          assert.deepEqual([seen, outcome.events, stored], [engine.view(before, as), events, state]);
        }
        assert.deepEqual(engine.parseState(JSON.stringify(stored)), { ok: true, state: last });
      }
    });

    test('a match can be played and undone', () => {
      for (const { setup, frames, last } of games) {
        let match = startMatch(engine, setup);
        for (const { action } of frames) match = through(match, (opened) => play(engine, opened, action).match);
        assert.deepEqual(match.state, last);
        assert.deepEqual(through(match, (opened) => undo(engine, opened, 3)).state, frames.at(-3).before);
        assert.deepEqual(replay(engine, match.record).match, match);
      }
    });
  });

  test('no draft is kept, even from several actions in one producer', () => {
    for (const { first, frames, last } of games) {
      const draft = createDraft(viaJson({ first, actions: frames.map(({ action }) => action) }));
      const half = frames.length >> 1;
      const state = draft.actions.slice(0, half).reduce(engine.reducer, draft.first);
      expect([isDraft(draft.first), isDraft(state)]).toEqual([true, false]);
      finishDraft(draft);
      assert.deepEqual(
        frames.slice(half).reduce((now, { action }) => engine.reducer(now, action), state),
        last,
      );
    }
  });

  test.each([
    ['as it returned them', (value) => value],
    ['from storage', viaJson],
  ])('writing to every part of everything returned changes no later result, with matches %s', (_, load) => {
    let writes = 0;
    for (const { setup, frames } of games) {
      let match = load(startMatch(engine, viaJson(setup)));
      for (const { action, as, events, state } of frames) {
        const text = JSON.stringify(match);
        const seen = viewsOf(match.state);
        const played = play(engine, match, viaJson(action), { as, meta: { note: ['mine'] } });
        assert.deepEqual([played.events, viewsOf(played.match.state)], [events, viewsOf(state)]);

        const { match: next } = played;
        const returned = [played, seen, seen.map(engine.legalActions), engine.check(seen[0], action)];
        writes += scribbleOn([...returned, viewsOf(next.state), engine.players, engine.viewers]);
        assert.equal(JSON.stringify(match), text);
        assert.deepEqual(next.state, state);
        match = load(next);
      }
      const text = JSON.stringify(match);
      scribbleOn([replay(engine, match.record), undo(engine, match), engine.parseState(match.state)]);
      scribbleOn(engine.keepSetup(match.record.setup));
      assert.deepEqual(replay(engine, match.record).match, JSON.parse(text));
    }
    expect(writes).toBeGreaterThan(10_000);
  });

  test("an app's stored state is neither frozen nor kept", () => {
    for (const { before, action, state } of games.flatMap(({ frames }) => frames.filter((_, i) => i % 4 === 0))) {
      const stored = viaJson(before);
      const [seen, next] = [viewsOf(stored), engine.reducer(stored, action)];
      expect(scribbleOn(stored)).toBe(scribbleOn(viaJson(before)));
      assert.deepEqual([seen, next, viewsOf(next)], [viewsOf(before), state, viewsOf(state)]);
    }
  });
}
