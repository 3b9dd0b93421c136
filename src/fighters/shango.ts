import {
  attack,
  block,
  count,
  defineFighter,
  gainPower,
  heal,
  holds,
  not,
  placeToken,
  plus,
  power,
  returnTokens,
  transferPower,
  when,
  type Fighter,
} from '../tag-team/index.js';
import { card } from './card.js';

const flame = plus(power(), count('aflame', 'target'));
const ignite = [
  when(not(holds('aflame', 'opponent')), [returnTokens('aflame', 'opposing-partner')]),
  placeToken('aflame', 'opponent'),
];

/** Shango: sets an Opponent aflame, and incinerates them with the fifth token. */
export const shango: Fighter = defineFighter({
  id: 'shango',
  name: 'Shango',
  power: 0,
  health: { max: 15 },
  tokens: [{ id: 'aflame', name: 'Aflame', supply: 5, defeat: { at: 5, outranksKo: true } }],
  cards: [
    card('Aflame!', 1, ignite, { starting: true }),
    card('Breath of Fire', 3, [attack({ amount: flame, success: ignite })]),
    card('Lightning Strike', 2, [attack({ amount: flame, target: 'others' })]),
    card('Cauterize', 1, [heal(3, 'partner')]),
    card('Wall of Flame', 2, [block(gainPower(1), gainPower(1, 'partner'))]),
    card('Thunder Stone', 1, [transferPower(1, 'you')]),
  ],
});
