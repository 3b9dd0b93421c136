import { describe, expect, it } from 'vitest';
import { homebrewRoster, playedGame, ROSTERS, teamsSetup } from '../support/arbitraries.js';
import { holds } from './support/holds.js';
import { turnsOf } from './support/turns.js';

const DECLARED_BY = { attack: 'attacked', damage: 'damaged', heal: 'healed' };
const CASES = ['blocked', 'redirected', 'absorbed', 'heal-stolen', 'loss-absorbed', 'several sources'];

describe.each(ROSTERS)('the sources of a move, over %s', (_, roster) => {
  it('were declared in that turn, are frozen, and add up to its net', () => {
    // The shipped Fighters rarely ignore only a part of a move.
    const cases = roster === homebrewRoster ? [...CASES, 'health-ignored', 'armor-absorbed', 'a passive'] : CASES;
    const floors = Object.fromEntries(cases.map((name) => [name, 2]));
    holds(playedGame(teamsSetup(roster)), { runs: 300, floors }, (game, hit) => {
      for (const { events } of turnsOf(game)) {
        events.forEach(({ type, fighter, net, sources }, at) => {
          if (type !== 'marker-moved') return;
          const earlier = events.slice(0, at);
          // Only the changes of the absorbing counters come between a `loss-absorbed` and its move.
          const start = earlier.findLastIndex(
            (event) => event.fighter !== fighter || !['loss-absorbed', 'counter-changed'].includes(event.type),
          );
          const absorbed = earlier.slice(start + 1).filter((event) => event.type === 'loss-absorbed');
          const amounts = [...sources, ...absorbed].map(({ kind = 'heal', amount }) =>
            kind === 'heal' ? amount : -amount,
          );
          expect(amounts.reduce((sum, amount) => sum + amount, 0)).toBe(net);
          expect([sources, ...sources].every(Object.isFrozen)).toBe(true);
          for (const { kind, amount, cause } of sources) {
            expect(amount).toBeGreaterThan(0);
            expect(
              earlier.filter((event) => event.type === DECLARED_BY[kind]).map((event) => event.cause),
            ).toContainEqual(cause);
          }
          hit(
            'a passive',
            sources.some(({ cause }) => cause.type === 'board'),
          );
          hit('several sources', sources.length > 1);
          hit('loss-absorbed', absorbed.length > 0);
          for (const event of earlier) {
            if (event.type !== 'loss-absorbed') hit(event.type, (event.target ?? event.fighter) === fighter);
          }
        });
      }
    });
  }, 60_000);
});
