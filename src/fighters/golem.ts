import {
  attack,
  damage,
  defineFighter,
  doubleNextCard,
  gainPower,
  heal,
  holds,
  moveToken,
  transferPower,
  when,
  type Fighter,
} from '../tag-team/index.js';

const protect = [moveToken('presence', 'partner'), damage(3)];

/** The Golem: shields his Partner, and grows stronger as he is hurt. */
export const golem: Fighter = defineFighter({
  id: 'golem',
  name: 'The Golem',
  power: 1,
  health: { max: 25, icons: [{ at: [20, 15, 10], effects: [gainPower(1)] }] },
  tokens: [{ id: 'presence', supply: 1, start: 1, absorbsAttack: true }],
  cards: [
    {
      id: 'protect-the-innocent',
      name: 'Protect the Innocent',
      copies: 2,
      starting: true,
      effects: [when(holds('presence', 'partner'), [attack()], protect)],
    },
    { id: 'fist-of-clay', name: 'Fist of Clay', copies: 3, effects: [attack()] },
    { id: 'self-sacrifice', name: 'Self Sacrifice', copies: 2, effects: [transferPower(1)] },
    { id: 'heal-the-wounded', name: 'Heal the Wounded', copies: 2, effects: [heal(1, 'partner')], bonus: [heal(3)] },
    { id: 'reanimation', name: 'Reanimation', copies: 1, effects: [doubleNextCard()] },
  ],
});
