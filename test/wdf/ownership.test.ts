// A state belongs to the engine, and what an app passes in stays the app's.
import fc from 'fast-check';
import { produce } from 'immer';
import { apply, createGame, engine, legalActions, parseState, reducer, view } from 'tag-team-rules/wdf';
import { expect, test } from 'vitest';
import { holds } from '../tag-team/properties/support/holds.js';
import { dealt } from './support/dealt.js';
import { atRoll, opening } from './support/duel.js';
import { moveSeeds, nextMove, setups } from './support/moves.js';
import { partsOf, reordered, scribbleOn } from './support/stores.js';
import { choose, dice, endTurn, enter, tag } from './support/table-talk.js';

const rewind = (rewindTo) => ({ type: 'ruling', reason: 'A slip', rewindTo });
const duels = fc.tuple(setups, moveSeeds(90));
const floors = { 'card-moved': 50, rolled: 3, rewound: 3, offense: 5, ruling: 3, 'game-ended': 1 };

const told = ({ state, events, error }) => error ?? [events, view(state, 'referee')];

/** Plays random duels, and each move also in a twin. `handle` does to the twin what an app might. */
function expectSameDuels(handle) {
  holds(duels, { runs: 16, floors }, ([setup, seeds], hit) => {
    let [state, twin] = [createGame(setup), createGame(setup)];
    for (const seed of seeds) {
      const { action, as } = nextMove((viewer) => view(state, viewer), seed);
      const outcome = apply(state, action, { as });
      const inTwin = handle(twin, (from) => {
        const got = apply(from, structuredClone(action), { as });
        expect(told(got)).toStrictEqual(told(outcome));
        return got;
      });
      if (!outcome.ok) continue;
      [state, twin] = [outcome.state, inTwin.state];
      for (const { type } of outcome.events) if (type in floors) hit(type);
    }
    expect(partsOf(twin).every(Object.isFrozen)).toBe(true);
  });
}

test('writing to every part of everything returned changes no later result', () => {
  expectSameDuels((state, send) => {
    const views = [view(state, 'referee'), view(state, 'A1')];
    scribbleOn([state, views, views.map(legalActions)]);
    const outcome = send(state);
    scribbleOn(outcome.events ?? outcome.error);
    return outcome;
  });
});

test('a store that reorders keys changes nothing, and its objects are neither frozen nor kept', () => {
  expectSameDuels((state, send) => {
    const stored = reordered(state);
    const outcome = send(stored);
    expect(partsOf(stored).some(Object.isFrozen)).toBe(false);
    scribbleOn(stored);
    return outcome;
  });
});

test('a stored state is read afresh each time', () => {
  const stored = structuredClone(opening().endTurns(2).state);
  expect(view(stored, 'spectator').turn).toBe(3);
  Object.assign(stored, structuredClone(opening().endTurns(1).state));
  expect(view(stored, 'spectator').turn).toBe(2);
});

test("a store's own fields beside a state's are passed over", () => {
  expect(view({ ...opening().state, _id: 7 }, 'spectator').turn).toBe(1);
});

test('a stored state with a damaged history is named as that', () => {
  const { state } = opening().endTurns(2);
  expect(() => view({ ...state, history: [] }, 'A1')).toThrow(/saved duel.*history must be a list of 2/);
  expect(() => apply({ ...state, history: [null, null] }, rewind(1))).toThrow(/saved duel.*history\[0\]/);
});

test('a draft can be rewound past reported dice, and nothing of it outlives its producer', () => {
  const rolled = atRoll().play(dice(5, 2), choose('A1', 'A1', 'A')).state;
  const back = produce(rolled, (draft) => reducer(draft, rewind(5)));
  expect(view(back, 'spectator').roll).toEqual({ dice: { A: 5, B: 2 }, winner: 'A', first: null });

  const two = produce(dealt().state, (draft) => [enter('A1', 'main1'), endTurn('A1')].reduce(reducer, draft));
  expect(view(reducer(two, rewind(1)), 'spectator')).toMatchObject({ turn: 1, phase: 'main1' });
});

test('a loaded state is frozen throughout', () => {
  const { state } = dealt().play(tag('A1'), { type: 'special-summon', player: 'A1', card: { top: 'A1' } });
  expect(partsOf(parseState(JSON.stringify(state)).state).every(Object.isFrozen)).toBe(true);
});

test("a view's lists can be sorted, and the engine's cannot", () => {
  const duel = dealt().play(tag('A1'));
  const { refereeLog, waitingFor, reports, players, teams } = duel.seenBy('A1');
  const lists = [refereeLog, waitingFor, reports, players.A1.hand.cards, teams.A.graveyard, duel.events];
  expect([...lists, duel.legalFor('A1')].some(Object.isFrozen)).toBe(false);
  expect([engine.players, engine.viewers].every(Object.isFrozen)).toBe(true);
});
