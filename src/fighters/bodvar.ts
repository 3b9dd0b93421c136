import {
  attack,
  block,
  changeForm,
  damage,
  defineFighter,
  gainCounter,
  gainPower,
  heal,
  ignoreHealth,
  inForm,
  react,
  when,
  type Fighter,
} from '../tag-team/index.js';

const human = inForm('human');
const becomeBear = [gainPower(3), changeForm('bear'), ignoreHealth()];

/** Bödvar: builds Rage until he becomes the Bear, with as many HP as he has Power. */
export const bodvar: Fighter = defineFighter({
  id: 'bodvar',
  name: 'Bödvar',
  power: 3,
  health: { max: 11, icons: [{ at: [6], effects: [gainPower(1)] }] },
  forms: [{ id: 'human' }, { id: 'bear', health: { max: 15, start: 'power' } }],
  counters: [{ id: 'rage', max: 7, icons: [{ at: [7], immediate: true, effects: becomeBear }] }],
  cards: [
    {
      id: 'enrage',
      name: 'Enrage',
      copies: 1,
      starting: true,
      effects: [when(human, [gainCounter('rage')], [attack()])],
    },
    { id: 'blood-ties', name: 'Blood Ties', copies: 2, effects: [when(human, [heal(2, 'partner')], [attack()])] },
    {
      id: 'berserk',
      name: 'Berserk!',
      copies: 2,
      effects: [when(human, [attack()], [attack({ target: 'opponents' })])],
    },
    { id: 'spirit-trance', name: 'Spirit Trance', copies: 1, effects: [gainPower(2), react('attacked', damage(2))] },
    { id: 'rune-of-strength', name: 'Rune of Strength', copies: 2, effects: [block(gainPower(1))] },
    { id: 'rune-of-transformation', name: 'Rune of Transformation', copies: 2, effects: [block(gainCounter('rage'))] },
  ],
});
