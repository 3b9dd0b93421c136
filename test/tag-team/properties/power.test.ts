import fc from 'fast-check';
import { afterwards, attack, gainPower } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { playedGame, ROSTERS, teamsSetup } from '../support/arbitraries.js';
import { holds } from './support/holds.js';
import { effectsIn } from './support/rules.js';
import { anyPlayer, beforeIcons, corners, expectMoves, stage } from './support/staged.js';
import { turnsOf } from './support/turns.js';

describe.each(ROSTERS)('Power, over %s', (_, roster) => {
  it('counts only from the turn after it is gained, and attacking spends none', () => {
    const turns = fc.tuple(corners(roster), anyPlayer, fc.integer({ min: 1, max: 4 }), fc.boolean());
    const floors = { 'an Attack after the gain': 10, 'the next turn': 10 };
    holds(turns, { runs: 60, floors }, ([start, player, gain, late], hit) => {
      const [you, opponent] = [2 * player, 2 - 2 * player];
      const { power } = start[you];
      const outcome = stage(start, player, [gainPower(gain), late ? afterwards(attack()) : attack()], []);
      const nets = start.map((_, seat) => (seat === opponent ? -power : 0));
      const settled = expectMoves(start, outcome, nets);
      hit('an Attack after the gain', late);
      if (!settled) return;

      expect(outcome.fighters[player][0].power).toBe(power + gain);
      if (outcome.result) return;
      expect(beforeIcons(outcome.again()).find(({ type }) => type === 'attacked').amount).toBe(power + gain);
      hit('the next turn');
    });
  });

  it('is read as at the start of the turn by every Attack in a game', () => {
    const floors = { attack: 80, 'in a turn that changes its Power': 5 };
    holds(playedGame(teamsSetup(roster)), { runs: 70, floors }, (game, hit) => {
      for (const { events, faces, power, playerOf, definitionOf } of turnsOf(game)) {
        for (const { type, fighter, amount, cause } of events) {
          if (type !== 'attacked' || !['card', 'block'].includes(cause.type)) continue;
          if (effectsIn(faces[playerOf(cause.fighter)], 'attack').some((effect) => 'amount' in effect)) continue;
          if ('attackBonus' in definitionOf(fighter)) {
            expect(amount).toBeGreaterThanOrEqual(power[fighter]);
            continue;
          }
          expect(amount).toBe(power[fighter]);
          const changed = events.some((event) => event.type === 'power-changed' && event.fighter === fighter);
          hit('attack');
          hit('in a turn that changes its Power', changed);
        }
      }
    });
  });
});
