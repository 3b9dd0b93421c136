// Effects that feed each other within one turn, where only their order decides the outcome.
import {
  attack,
  block,
  damage,
  gainCounter,
  gainPower,
  heal,
  react,
  redirectAttacks,
  stealHeals,
} from 'tag-team-rules/tag-team';
import { expect, it } from 'vitest';
import { by, duel } from '../support/homebrew.js';

// It leaves the Opponent unattacked, and its bonus shows who had Attacked by the time that it was paid.
const probe = attack({ target: 'opposing-partner', amount: 0, success: [damage(1, 'attackers')] });
const tap = (options) => attack({ amount: 0, ...options });

it('an Attack succeeds only after Attacks have been answered with Attacks, to the end', () => {
  const after = duel([probe, react('attacked', tap())], [tap(), react('attacked', tap({ by: 'partner' }))]);
  expect(after.hp).toEqual([20, 20, 19, 19]);
});

it('an Attack succeeds only after all that follows from "if no Opponent Attacks"', () => {
  const after = duel([probe, react('no-opponent-attacks', tap())], [react('attacked', tap())]);
  expect(after.hp).toEqual([20, 20, 19, 20]);
});

it("a card's Heal and its Attack's bonus are stolen as one", () => {
  const after = duel([heal(2), attack({ amount: 0, success: [heal(3)] })], [stealHeals()]);
  expect(after.eventsOf('heal-stolen')).toEqual([
    { type: 'heal-stolen', fighter: 'hero', amount: 5, cause: by.card('foe') },
  ]);
});

it('an icon still fires after an immediate one on the same space', () => {
  const icons = [
    { at: [1], effects: [gainPower(1, 'partner')] },
    { at: [1], immediate: true, effects: [gainPower(1)] },
  ];
  const after = duel([gainCounter('rage')], [], { hero: { counters: [{ id: 'rage', max: 3, icons }] } });
  expect(after.power).toEqual([4, 3, 4, 5]);
});

// The order is public, and the views of stored games depend on it.
it("when the same thing happens to both players at once, the log tells player 0's first", () => {
  const fightersIn = (after, type) => after.eventsOf(type).map(({ fighter }) => fighter);
  // Player 0's Attack is the bonus of a Block, so it is declared after player 1's.
  const redirect = redirectAttacks('opponent');
  const attacks = duel([block(attack(), redirect)], [block(redirect), attack()]);
  expect(fightersIn(attacks, 'blocked')).toEqual(['hero', 'foe']);
  expect(fightersIn(attacks, 'redirected')).toEqual(['hero', 'foe']);

  const thefts = duel([stealHeals(), heal(1)], [stealHeals(), heal(2)]);
  expect(thefts.eventsOf('heal-stolen').map(({ cause }) => cause.fighter)).toEqual(['hero', 'foe']);
});
