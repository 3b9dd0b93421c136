import { attack, block, defineFighter, gainCounter, gainPower, heal, power, type Fighter } from '../tag-team/index.js';

const stepDial = gainCounter('divine-voice');

/** Joan: steady and hard to wear down, with a dial that hands out Power. */
export const joan: Fighter = defineFighter({
  id: 'joan',
  name: 'Joan',
  power: 1,
  health: { max: 18 },
  counters: [
    {
      id: 'divine-voice',
      max: 4,
      loopsTo: 1,
      icons: [
        { at: [2], effects: [gainPower(1)] },
        { at: [4], effects: [gainPower(1, 'partner')] },
      ],
    },
  ],
  cards: [
    { id: 'dieu-premier-servi', name: 'Dieu Premier Servi', copies: 1, starting: true, effects: [stepDial] },
    { id: 'hand-of-the-righteous', name: 'Hand of the Righteous', copies: 2, effects: [attack(), stepDial] },
    { id: 'holy-shield', name: 'Holy Shield', copies: 3, effects: [block(stepDial)] },
    { id: 'divine-vision', name: 'Divine Vision', copies: 2, effects: [heal(2), heal(2, 'partner')] },
    {
      id: 'sword-of-st-michael',
      name: 'Sword of St. Michael',
      copies: 2,
      effects: [attack({ success: [heal(power())] })],
    },
  ],
});
