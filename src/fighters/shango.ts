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
  tokens: [{ id: 'aflame', supply: 5, defeat: { at: 5, outranksKo: true } }],
  cards: [
    { id: 'aflame', name: 'Aflame!', copies: 1, starting: true, effects: ignite },
    { id: 'breath-of-fire', name: 'Breath of Fire', copies: 3, effects: [attack({ amount: flame, success: ignite })] },
    {
      id: 'lightning-strike',
      name: 'Lightning Strike',
      copies: 2,
      effects: [attack({ amount: flame, target: 'others' })],
    },
    { id: 'cauterize', name: 'Cauterize', copies: 1, effects: [heal(3, 'partner')] },
    { id: 'wall-of-flame', name: 'Wall of Flame', copies: 2, effects: [block(gainPower(1), gainPower(1, 'partner'))] },
    { id: 'thunder-stone', name: 'Thunder Stone', copies: 1, effects: [transferPower(1, 'you')] },
  ],
});
