import { createGame } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { copyGame, openGame, perform, storeGame } from '../../src/tag-team/stepper.js';
import { holds } from '../tag-team/properties/support/holds.js';
import { playedGame, setup } from '../tag-team/support/arbitraries.js';
import { ROSTERS } from './support.js';

const runs = 16;

describe.each(ROSTERS)('over %s', (_, roster) => {
  const games = playedGame(setup(roster));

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
