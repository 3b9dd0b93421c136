import {
  afterwards,
  atLeast,
  attack,
  atTurnStart,
  block,
  card,
  count,
  defineFighter,
  gainCounter,
  gainPower,
  heal,
  plus,
  power,
  setCounter,
  when,
  type Fighter,
} from '../tag-team/index.js';

const scales = count('scales');
const growScale = gainCounter('scales');

/** The Dragon grows Scales, which protect him or strengthen his fire. He is marked `provisional`. */
export const dragon: Fighter = defineFighter({
  id: 'dragon',
  name: 'The Dragon',
  power: 2,
  health: { max: 20 },
  counters: [{ id: 'scales', name: 'Scales', max: 5, absorbsLoss: true }],
  provisional:
    'How many Scales he starts with, and how they protect him, is unknown; here he starts with none, and each cancels 1 HP of a loss.',
  cards: [
    card('hide-of-iron', 'Hide of Iron', 1, [growScale], { starting: true }),
    card('tail-slash', 'Tail Slash', 2, [attack({ success: [growScale] })]),
    card('in-the-heart-of-the-mountain', 'In the Heart of the Mountain', 2, [block(growScale)]),
    card('dragonfire', 'Dragonfire', 2, [
      attack({ amount: plus(power(), scales) }),
      afterwards(setCounter('scales', 0)),
    ]),
    card('soul-of-the-wyrm', 'Soul of the Wyrm', 2, [
      when(atLeast(scales, 1), [gainPower(1, 'partner')], [gainPower(1)]),
    ]),
    card('under-my-wing', 'Under my Wing', 1, [heal(atTurnStart(scales), 'partner')]),
  ],
});
