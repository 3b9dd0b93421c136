import { heal, view } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { playedGame, ROSTERS, setup, teamsSetup } from '../support/arbitraries.js';
import { holds } from './support/holds.js';
import { scripted } from './support/staged.js';

// A Build Deck starts with 18 cards, loses one a round and needs three: 16 Build steps, and a last Fight step.
const LAST_ROUND = 17;

describe.each(ROSTERS)('every game ends, over %s', (_, roster) => {
  it('by round 17, and at once when a turn leaves a Fighter on KO', () => {
    holds(playedGame(setup(roster)), { runs: 60, floors: { ko: 20, drafted: 5 } }, ({ setup, last, frames }, hit) => {
      const { stage, round, waitingFor, result } = view(last, 'spectator');
      expect({ stage, waitingFor }).toEqual({ stage: 'over', waitingFor: [] });
      expect(round).toBeLessThanOrEqual(LAST_ROUND);
      const turns = frames.flatMap(({ events }) => events.filter(({ type }) => type === 'turn-ended'));
      expect(turns.slice(0, -1).filter(({ fighters }) => fighters.flat().some(({ ko }) => ko))).toEqual([]);
      hit(result.reason);
      hit('drafted', 'draft' in setup);
    });
  });

  it('in a draw after round 17 if no card does anything', () => {
    const idle = (size) => roster(size).map((fighters) => fighters.map((fighter) => scripted(fighter, [heal(0)])));
    holds(playedGame(teamsSetup(idle)), { runs: 4, floors: { draw: 4 } }, ({ last }, hit) => {
      const { round, result } = view(last, 'spectator');
      expect({ round, result }).toEqual({ round: LAST_ROUND, result: { winner: null, reason: 'empty-build-deck' } });
      hit('draw');
    });
  });
});
