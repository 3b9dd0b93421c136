// What the guide says of each framework's ways to hold a value, tried with both games.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { isDeepStrictEqual, types } from 'node:util';
import { runInThisContext } from 'node:vm';
import { play, publicLog, startMatch, undo } from 'tag-team-rules';
import { bodvar, chingShih, joan, wongFeiHung } from 'tag-team-rules/fighters';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { bundle } from './project.js';

const runes = `
  export function raw(value) { let held = $state.raw(value); return () => held; }
  export function deep(value) { let held = $state(value); return () => held; }`;
const main = `
  export { ref, shallowRef } from 'vue';
  export { createSignal } from 'solid-js';
  export { createStore, reconcile } from 'solid-js/store';
  export * as runes from './runes.svelte.js';`;
const app = runInThisContext(await bundle(main, { 'runes.svelte.js': runes }));

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const assertSameJson = (actual, expected) => assert.deepEqual(viaJson(actual), viaJson(expected));

/** Each function puts a value in a framework's state, and reads it back. */
const shallow = {
  shallowRef: (value) => app.shallowRef(value).value,
  '$state.raw': (value) => app.runes.raw(value)(),
  createSignal: (value) => app.createSignal(value)[0](),
};
const deep = {
  ref: (value) => app.ref(value).value,
  $state: (value) => app.runes.deep(value)(),
  createStore: (value) => app.createStore(value)[0],
};

const player = (name) => ({ name, actionCards: ['Chair', 'Ladder'] });
const games = [
  [
    tagTeam.engine,
    [
      [joan, chingShih],
      [bodvar, wongFeiHung],
    ],
  ],
  [wdf.engine, { A: { players: [player('Ann'), player('Abe')] }, B: { players: [player('Bea'), player('Bo')] } }],
];

/** The first turns of a game: the match before each action, who acts, and the action. */
function turnsOf(engine, teams) {
  let match = startMatch(engine, { teams, seed: 'frameworks' });
  return Array.from({ length: 12 }, (_, i) => {
    const [viewer] = engine.view(match.state, 'spectator').waitingFor;
    const actions = engine.legalActions(engine.view(match.state, viewer));
    const turn = { match, viewer, action: actions[i % actions.length] };
    match = play(engine, match, turn.action).match;
    return turn;
  });
}

/** Whether a store that `reconcile` updates with each of the values holds the right one every time. */
function reconciles([first, ...others]) {
  const [store, setStore] = app.createStore(first);
  return others.every((value) => {
    const expected = viaJson(value);
    setStore(app.reconcile(value));
    return isDeepStrictEqual(viaJson(store), expected);
  });
}

for (const [engine, teams] of games) {
  describe(engine.game, () => {
    const turns = turnsOf(engine, teams);
    const states = turns.map(({ match }) => match.state);
    const views = () => states.map((state) => engine.view(state, engine.players[0]));

    function actionsReplayedForLog(t, hold) {
      const apply = t.mock.fn(engine.apply);
      publicLog({ ...engine, apply }, hold(turns.at(-1).match));
      return apply.mock.callCount();
    }

    for (const [name, hold] of Object.entries(shallow)) {
      test(`${name} gives back the engine's own state, and publicLog replays nothing`, (t) => {
        assert.equal(hold(states[0]), states[0]);
        assert.equal(actionsReplayedForLog(t, hold), 0);
      });
    }

    test('$state and createStore wrap a state, and ref wraps only one from JSON', () => {
      assert.ok(types.isProxy(deep.$state(states[0])));
      assert.ok(types.isProxy(deep.createStore(states[0])));
      assert.equal(deep.ref(states[0]), states[0]);
      assert.ok(types.isProxy(deep.ref(viaJson(states[0]))));
    });

    test('publicLog replays a whole match that is in createStore', (t) => {
      assert.equal(actionsReplayedForLog(t, deep.createStore), turns.length - 1);
    });

    for (const [name, hold] of Object.entries(deep)) {
      test(`the engine gives the same results behind ${name}, for parsed JSON too`, () => {
        for (const { match, viewer, action } of turns) {
          const resultsWith = (wrap) => [
            engine.view(wrap(match.state), viewer),
            engine.legalActions(wrap(engine.view(match.state, viewer))),
            engine.apply(wrap(match.state), wrap({ ...action })),
            engine.parseState(wrap(match.state)),
            play(engine, wrap(match), wrap({ ...action })),
            undo(engine, wrap(match)),
            publicLog(engine, wrap(match)),
          ];
          const expected = resultsWith((value) => value);
          const holdParsed = (value) => hold(viaJson(value));
          assertSameJson(resultsWith(hold), expected);
          assertSameJson(resultsWith(holdParsed), expected);
        }
      });
    }

    test("reconcile is safe with the engine's own values and with parsed JSON", () => {
      for (const values of [states, views(), states.map(viaJson), views().map(viaJson)]) assert.ok(reconciles(values));
    });

    if (engine === tagTeam.engine) {
      test('reconcile damages a structured clone, as the guide warns', () => {
        for (const values of [states, views()]) assert.ok(!reconciles(values.map((value) => structuredClone(value))));
      });
    }
  });
}
