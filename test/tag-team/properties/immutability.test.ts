import fc from 'fast-check';
import {
  apply,
  check,
  createGame,
  createPosition,
  legalActions,
  resolveBonuses,
  resolveTurn,
  view,
} from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { choices, playedGame, ROSTERS, setup, teams } from '../support/arbitraries.js';
import { accepted } from '../support/play-out.js';
import { holds } from './support/holds.js';

const done = new WeakSet();

/** Modules are strict, so any write to what this returns throws. */
function frozen(value) {
  if (typeof value !== 'object' || value === null || done.has(value)) return value;
  done.add(value);
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** Calls with frozen input, giving the first option to whatever the table is asked. */
function answering(call, input, answers = []) {
  const outcome = call(frozen({ ...input, answers }));
  return outcome.needs ? answering(call, input, [...answers, outcome.needs.options[0]]) : frozen(accepted(outcome));
}

describe.each(ROSTERS)('frozen input, over %s', (_, roster) => {
  it('is never mutated by a game', () => {
    const floors = { draft: 4, lead: 20, build: 50 };
    holds(playedGame(setup(roster)), { runs: 30, floors }, ({ setup, frames, last }, hit) => {
      let state = frozen(createGame(frozen(setup)));
      for (const { action } of frames) {
        const seen = frozen(view(state, action.player));
        legalActions(seen);
        check(seen, frozen(action));
        accepted(apply(state, frozen({ type: 'concede', player: action.player })));
        state = frozen(accepted(apply(state, action, frozen({ as: action.player })))).state;
        hit(action.type);
      }
      expect(JSON.stringify(state)).toBe(JSON.stringify(last));
    });
  });

  it('is never mutated by a Position', () => {
    holds(fc.tuple(teams(roster), choices), { runs: 20, floors: { turn: 50 } }, ([teams, choices], hit) => {
      const decks = teams.map((team) => team.flatMap(({ cards }) => cards));
      let outcome = answering(createPosition, { teams });
      for (let i = 0; i < 15 && !outcome.result; i++) {
        const { position } = outcome;
        const cards = decks.map((deck, player) => deck[choices[2 * i + player] % deck.length].id);
        answering((input) => resolveBonuses(position, input), { cards });
        outcome = answering((input) => resolveTurn(position, input), { cards });
        hit('turn');
      }
    });
  });
});

const unfrozenParts = (value) =>
  typeof value === 'object' && value !== null
    ? [...(Object.isFrozen(value) ? [] : [value]), ...Object.values(value).flatMap(unfrozenParts)]
    : [];

describe.each(ROSTERS)('what the engine returns, over %s', (_, roster) => {
  it('is frozen all the way down, for states and events', () => {
    const floors = { drafted: 4, 'turn-ended': 50, 'game-ended': 10 };
    holds(playedGame(setup(roster)), { runs: 30, floors }, ({ setup, frames }, hit) => {
      let state = createGame(setup);
      expect(unfrozenParts(state)).toEqual([]);
      for (const { action } of frames) {
        const outcome = accepted(apply(state, action));
        state = outcome.state;
        expect([state, ...outcome.events].flatMap(unfrozenParts)).toEqual([]);
        for (const { type } of outcome.events) hit(type, true);
      }
    });
  });
});
