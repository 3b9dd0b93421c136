import * as t from 'tag-team-rules/tag-team';
import { expect, test } from 'vitest';

test.each([
  ['Attack unblockably.', t.attack({ unblockable: true })],
  ["Attack. If it succeeds, Cancel the Opponent's card.", t.attack({ cancels: true })],
  ['Attack (valued once your Health marker has moved).', t.attack({ afterMoving: true })],
  ["The Opponent Attacks the Opponent's Partner.", t.attack({ by: 'opponent', target: 'opposing-partner' })],
  ["The Opponent's Partner Attacks the Opponent.", t.attack({ by: 'opposing-partner' })],
  ['The Opponent Attacks themself.', t.attack({ by: 'opponent' })],
  ['Attack the lowest-HP Opponent.', t.attack({ target: 'weakest-opponent' })],
  ['Block. If it fails, take 3 Direct Damage.', t.blockOrElse([], [t.damage(3)])],
  [
    'Transfer 1 Power to your Partner. If that moves none, gain 1 Power.',
    t.transferPower(1, 'partner', { failure: [t.gainPower(1)] }),
  ],
  ['Ignore every loss for the rest of this turn.', t.ignoreLosses()],
  ['Your Partner takes every Heal that either Opponent would get this turn.', t.stealHealsFor('partner')],
  ['Heal by your current Power.', t.heal(t.powerNow())],
  ['Heal by the Power gained this turn by both Opponents.', t.heal(t.powerGained('opponents'))],
  ['Heal by the number of Attacks made this turn by the Opponent.', t.heal(t.attacksMade('opponent'))],
  ['Heal by the number of cards played by you earlier in this round.', t.heal(t.cardsPlayed())],
  ['Heal by your HP at the start of the turn.', t.heal(t.atTurnStart(t.hp()))],
  [
    'Heal by a number set by your HP (8 if it is 1; 4 if 2 to 3; 0 if 4 or more).',
    t.heal(t.banded(t.hp(), [1, 8], [2, 4], [4, 0])),
  ],
])('%s', (text, effect) => {
  expect(t.describeEffects([effect])).toBe(text);
});
