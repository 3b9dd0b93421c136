import {
  attack,
  block,
  card,
  count,
  defineFighter,
  gainPower,
  heal,
  holds,
  not,
  placeToken,
  returnTokens,
  transferPower,
  when,
  type Fighter,
} from '../tag-team/index.js';

const ignite = [
  when(not(holds('aflame', 'opponent')), [returnTokens('aflame', 'opposing-partner')]),
  placeToken('aflame', 'opponent'),
];

/** Shango puts Aflame tokens on an Opponent, and the fifth token defeats that Opponent. */
export const shango: Fighter = defineFighter({
  id: 'shango',
  name: 'Shango',
  power: 0,
  health: { max: 15 },
  attackBonus: count('aflame', 'target'),
  tokens: [{ id: 'aflame', name: 'Aflame', supply: 5, defeat: { at: 5, outranksKo: true } }],
  cards: [
    card('aflame', 'Aflame!', 1, ignite, { starting: true }),
    card('breath-of-fire', 'Breath of Fire', 3, [attack({ success: ignite })]),
    card('lightning-strike', 'Lightning Strike', 2, [attack({ target: 'others' })]),
    card('cauterize', 'Cauterize', 1, [heal(3, 'partner')]),
    card('wall-of-flame', 'Wall of Flame', 2, [block(gainPower(1), gainPower(1, 'partner'))]),
    card('thunder-stone', 'Thunder Stone', 1, [transferPower(1, 'you')]),
  ],
});
