import {
  attack,
  block,
  card,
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

/** Bödvar builds up Rage until he becomes the Bear, who starts with as many HP as Bödvar has Power. */
export const bodvar: Fighter = defineFighter({
  id: 'bodvar',
  name: 'Bödvar',
  power: 3,
  health: { max: 11, icons: [{ at: [6], effects: [gainPower(1)] }] },
  forms: [
    { id: 'human', name: 'Human' },
    { id: 'bear', name: 'Bear', health: { max: 15, start: 'power' } },
  ],
  counters: [{ id: 'rage', name: 'Rage', max: 7, icons: [{ at: [7], immediate: true, effects: becomeBear }] }],
  cards: [
    card('enrage', 'Enrage', 1, [when(human, [gainCounter('rage')], [attack()])], { starting: true }),
    card('blood-ties', 'Blood Ties', 2, [when(human, [heal(2, 'partner')], [attack()])]),
    card('berserk', 'Berserk!', 2, [when(human, [attack()], [attack({ target: 'opponents' })])]),
    card('spirit-trance', 'Spirit Trance', 1, [gainPower(2), react('attacked', damage(2))]),
    card('rune-of-strength', 'Rune of Strength', 2, [block(gainPower(1))]),
    card('rune-of-transformation', 'Rune of Transformation', 2, [block(gainCounter('rage'))]),
  ],
});
