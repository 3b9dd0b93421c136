import {
  attack,
  block,
  cancel,
  damage,
  defineFighter,
  gainPower,
  heal,
  redirectAttacks,
  setHp,
  stealHeals,
  type Fighter,
} from '../tag-team/index.js';

const rise = [gainPower(1), setHp(4)];

/** Maman Brijit: pays in Health, steals it back, and returns if she is pushed right through KO. */
export const mamanBrijit: Fighter = defineFighter({
  id: 'maman-brijit',
  name: 'Maman Brijit',
  power: 2,
  health: { max: 16, min: -2, icons: [{ at: [-2], effects: rise }] },
  cards: [
    { id: 'chili-pepper-rum', name: 'Chili Pepper Rum', copies: 2, starting: true, effects: [damage(1), attack()] },
    { id: 'soul-embrace', name: 'Soul Embrace', copies: 2, effects: [damage(1, 'partner'), gainPower(1)] },
    { id: 'sacrifice-of-love', name: 'Sacrifice of Love', copies: 1, effects: [damage(1, 'partner'), heal(4)] },
    { id: 'you-are-mine', name: 'You are Mine', copies: 2, effects: [block(redirectAttacks('opposing-partner'))] },
    { id: 'the-black-rooster', name: 'The Black Rooster', copies: 2, effects: [cancel()] },
    { id: 'eternal-youth', name: 'Eternal Youth', copies: 1, effects: [stealHeals(gainPower(2))] },
  ],
});
