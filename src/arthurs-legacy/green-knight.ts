import {
  afterwards,
  atLeast,
  attack,
  attacksMade,
  banded,
  card,
  count,
  damage,
  defineFighter,
  gainCounter,
  gainPower,
  heal,
  hp,
  ignoreLosses,
  minus,
  react,
  setHp,
  when,
  type Fighter,
} from '../tag-team/index.js';

const maximum = minus(14, count('mask'));
const lowerMask = gainCounter('mask');
const returnBlow = when(atLeast(attacksMade('opponents'), 1), [attack()]);

/** The Green Knight hits harder as his HP fall, while his Mask lowers his maximum HP. */
export const greenKnight: Fighter = defineFighter({
  id: 'green-knight',
  name: 'The Green Knight',
  power: 1,
  health: { max: 14, stops: [1] },
  maxHp: maximum,
  attackBonus: banded(hp(), [1, 8], [2, 4], [4, 3], [7, 2], [10, 1], [13, 0]),
  counters: [{ id: 'mask', name: 'Mask', max: 14 }],
  cards: [
    card('the-greenwood-sap', 'The Greenwood Sap', 1, [ignoreLosses(), lowerMask, afterwards(setHp(maximum))], {
      starting: true,
    }),
    card('donning-the-greenwood-mask', 'Donning the Greenwood Mask', 2, [lowerMask, gainPower(1, 'team')]),
    card('the-might-of-the-greenwood', 'The Might of the Greenwood', 1, [attack({ success: [lowerMask] })]),
    card('the-mighty-battleaxe', 'The Mighty Battleaxe', 2, [damage(2), attack({ afterMoving: true })]),
    card('a-blow-for-a-blow', 'A Blow for a Blow', 2, [afterwards(returnBlow)]),
    card('the-green-chapel', 'The Green Chapel', 2, [react('no-opponent-attacks', heal(4, 'partner'))]),
  ],
});
