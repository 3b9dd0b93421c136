import {
  attack,
  card,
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

/** The Golem shields his Partner, and grows stronger as he is hurt. */
export const golem: Fighter = defineFighter({
  id: 'golem',
  name: 'The Golem',
  power: 1,
  health: { max: 25, icons: [{ at: [20, 15, 10], effects: [gainPower(1)] }] },
  tokens: [{ id: 'presence', name: 'Presence', supply: 1, start: 1, absorbsAttack: true }],
  cards: [
    card('protect-the-innocent', 'Protect the Innocent', 2, [when(holds('presence', 'partner'), [attack()], protect)], {
      starting: true,
    }),
    card('fist-of-clay', 'Fist of Clay', 3, [attack()]),
    card('self-sacrifice', 'Self Sacrifice', 2, [transferPower(1)]),
    card('heal-the-wounded', 'Heal the Wounded', 2, [heal(1, 'partner')], { bonus: [heal(3)] }),
    card('reanimation', 'Reanimation', 1, [doubleNextCard()]),
  ],
});
