import {
  attack,
  block,
  cancel,
  card,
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

/** Maman Brijit spends her own Health and steals it back. She revives if her marker is pushed past the KO spaces. */
export const mamanBrijit: Fighter = defineFighter({
  id: 'maman-brijit',
  name: 'Maman Brijit',
  power: 2,
  health: { max: 16, min: -2, icons: [{ at: [-2], effects: rise }] },
  cards: [
    card('chili-pepper-rum', 'Chili Pepper Rum', 2, [damage(1), attack()], { starting: true }),
    card('soul-embrace', 'Soul Embrace', 2, [damage(1, 'partner'), gainPower(1)]),
    card('sacrifice-of-love', 'Sacrifice of Love', 1, [damage(1, 'partner'), heal(4)]),
    card('you-are-mine', 'You are Mine', 2, [block(redirectAttacks('opposing-partner'))]),
    card('the-black-rooster', 'The Black Rooster', 2, [cancel()]),
    card('eternal-youth', 'Eternal Youth', 1, [stealHeals(gainPower(2))]),
  ],
});
