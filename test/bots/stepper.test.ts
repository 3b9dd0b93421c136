import { createGame, legalActions, parseState, reducer, view } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { createRandom, keyOf } from '../../src/core/random.js';
import { sampleGame } from '../../src/bots/sample.js';
import { copyGame, openGame, perform, storeGame } from '../../src/tag-team/stepper.js';
import { holds } from '../tag-team/properties/support/holds.js';
import { playedGame, setup } from '../tag-team/support/arbitraries.js';
import { accepted } from '../tag-team/support/play-out.js';
import { questionIn, ROSTERS } from './support.js';

const runs = 16;

describe.each(ROSTERS)('over %s', (_, roster) => {
  const games = playedGame(setup(roster));

  it('a state sampled from a view gives that view back, and is a valid save', () => {
    const floors = {
      'first pick': 2,
      'pick and discard': 2,
      'second pick': 2,
      'first choice': 5,
      lead: 30,
      build: 50,
      'mid-fight choice': 4,
      'cards face-down': 2,
      'removed cards': 4,
      'rival has answered': 50,
      'viewer has answered': 50,
    };
    holds(games, { runs, floors }, ({ setup, frames }, hit) => {
      const random = createRandom(keyOf(setup.seed), 9);
      for (const { before, action } of frames) {
        for (const viewer of [0, 1]) {
          const seen = view(before, viewer);
          let sample = storeGame(sampleGame(seen, random));
          const owed = legalActions(view(sample, 1 - viewer));
          if (owed.length > 0 && !seen.waitingFor.includes(1 - viewer)) {
            sample = reducer(sample, owed[random(owed.length)]);
            hit('rival has answered');
          }
          // Text is far quicker to compare, and the slow way is kept for its diff.
          const back = view(sample, viewer);
          const text = (view) => JSON.stringify({ ...view, definitions: view.definitions.map(({ id }) => id) });
          if (text(back) !== text(seen)) expect(back).toEqual(seen);
          if (viewer === action.player) accepted(parseState(sample));

          hit(questionIn(seen));
          hit('viewer has answered', seen.own.answer !== null);
          hit('removed cards', seen.players[0].removed.length > 0);
          hit('cards face-down', seen.players[0].played.length < seen.players[0].fightDeckSize);
        }
      }
    });
  });

  it('playing in place without events gives the states that apply gives', () => {
    const floors = { draft: 4, choose: 5, lead: 20, build: 50 };
    // Only `apply` keeps the last Fight step's events.
    const text = (game) => JSON.stringify({ ...game, fighters: game.fighters.map(({ id }) => id), lastFight: null });
    holds(games, { runs, floors }, ({ setup, frames }, hit) => {
      const game = copyGame(openGame(createGame(setup)));
      for (const { action, state } of frames) {
        perform(game, action);
        if (state.answers.every((answer) => answer === null)) expect(text(storeGame(copyGame(game)))).toBe(text(state));
        hit(action.type);
      }
    });
  });
});
