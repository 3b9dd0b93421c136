import assert from 'node:assert/strict';
import fc from 'fast-check';
import { apply, check, createGame, view } from 'tag-team-rules/wdf';
import { expect, it } from 'vitest';
import { holds } from '../../tag-team/properties/support/holds.js';
import { SEATS } from '../support/cards-in.js';
import { tagStage } from '../support/duel.js';
import { moveSeeds, nextMove, paperSetups, setups } from '../support/moves.js';
import { penalize } from './acts.js';

it("[ruling] the referee may enter any seat's action, which is judged as that seat's, and check agrees", () => {
  const floors = { legal: 500, offense: 20, refused: 200, 'on paper': 100 };
  holds(fc.tuple(fc.oneof(setups, paperSetups), moveSeeds(120)), { runs: 40, floors }, ([setup, seeds], hit) => {
    let state = createGame(setup);
    for (const seed of seeds) {
      const { action, as } = nextMove((viewer) => view(state, viewer), seed);
      const own = apply(state, action, { as });
      if (SEATS.includes(as) && action?.player === as && action.type !== 'penalize' && 'step' in action) {
        const when = JSON.stringify(action);
        const entered = apply(state, action, { as: 'referee' });
        // The referee may also report what a seat may not, such as real dice or a card that the seat cannot see.
        if (own.error?.code !== 'not-allowed') assert.deepEqual(entered, own, when);

        const offense = entered.events?.find(({ type }) => type === 'offense');
        const expected = entered.error
          ? { verdict: 'refused', error: entered.error }
          : offense
            ? { verdict: 'offense', offense: offense.offense, level: offense.level }
            : { verdict: 'legal' };
        assert.deepEqual(check(view(state, 'referee'), action), expected, when);
        hit(expected.verdict);
        hit('on paper', setup.deal === false);
      }
      if (own.ok) state = own.state;
    }
  });
});

it('[ruling] a penalty may name its offender, who must be on the team', () => {
  const duel = tagStage().play(penalize('A', { player: 'A2' }));
  expect([duel.events[0].player, duel.seenBy('spectator').refereeLog[0].player]).toEqual(['A2', 'A2']);
  expect(duel.refusal(penalize('A', { player: 'B1' })).details.reason).toBe('offender-on-other-team');
});

it.each([...SEATS, 'spectator'])('%s cannot send a penalty, whoever it names', (as) => {
  const duel = tagStage();
  for (const player of SEATS) {
    const action = penalize(player[0], { player, step: duel.view.step });
    expect(duel.refusal(action, { as }).code).toBe('not-allowed');
    expect(duel.check(as, action).error.code).toBe('not-allowed');
    expect(duel.refusal(action, { as: 'referee' })).toBeUndefined();
  }
});
