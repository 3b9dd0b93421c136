import {
  attack,
  block,
  card,
  defineFighter,
  gainCounter,
  gainPower,
  heal,
  power,
  type Fighter,
} from '../tag-team/index.js';

const stepDial = gainCounter('divine-voice');

/** Joan is steady and hard to wear down, and has a dial that gives Power. */
export const joan: Fighter = defineFighter({
  id: 'joan',
  name: 'Joan',
  power: 1,
  health: { max: 18 },
  counters: [
    {
      id: 'divine-voice',
      name: 'Divine Voice',
      max: 4,
      loopsTo: 1,
      icons: [
        { at: [2], effects: [gainPower(1)] },
        { at: [4], effects: [gainPower(1, 'partner')] },
      ],
    },
  ],
  cards: [
    card('dieu-premier-servi', 'Dieu Premier Servi', 1, [stepDial], { starting: true }),
    card('hand-of-the-righteous', 'Hand of the Righteous', 2, [attack(), stepDial]),
    card('holy-shield', 'Holy Shield', 3, [block(stepDial)]),
    card('divine-vision', 'Divine Vision', 2, [heal(2), heal(2, 'partner')]),
    card('sword-of-st-michael', 'Sword of St. Michael', 2, [attack({ success: [heal(power())] })]),
  ],
});
