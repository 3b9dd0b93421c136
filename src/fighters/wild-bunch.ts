import {
  afterwards,
  attack,
  block,
  card,
  damage,
  defineFighter,
  gainPower,
  heal,
  holds,
  moveToken,
  when,
  type Fighter,
  type Target,
} from '../tag-team/index.js';

const holder: Target = { holder: 'sheriff' };
const takeSheriff = moveToken('sheriff', 'you');
const giveSheriff = moveToken('sheriff', 'opponent');

/** The Wild Bunch have only 5 HP, but a Stop on every space, and a Sheriff token that changes sides. */
export const wildBunch: Fighter = defineFighter({
  id: 'wild-bunch',
  name: 'The Wild Bunch',
  power: 1,
  health: { max: 5, stops: [4, 3, 2, 1] },
  tokens: [{ id: 'sheriff', name: 'Sheriff', supply: 1, start: 1 }],
  setup: [gainPower(1, 'partner')],
  cards: [
    card(
      'corrupted-lawman',
      'Corrupted Lawman',
      1,
      [when(holds('sheriff'), [giveSheriff, attack()], [gainPower(1, holder), takeSheriff, gainPower(1)])],
      { starting: true },
    ),
    card('we-aint-here-to-talk', "We Ain't Here to Talk", 2, [attack({ target: 'opposing-partner' })]),
    card('bribe', 'Bribe', 2, [block(takeSheriff)]),
    card('sheriffs-personal-gatling-gun', "Sheriff's Personal Gatling Gun", 1, [
      when(holds('sheriff'), [attack({ target: 'opponents', success: [damage(1)] })]),
    ]),
    card('back-to-the-hideout', 'Back to the Hideout', 1, [heal(1), heal(1, 'partner')], { bonus: [heal(1)] }),
    card('outlaw-doc', 'Outlaw Doc', 2, [heal(3, 'partner')], { bonus: [heal(1)] }),
    card('keys-to-the-armory', 'Keys to the Armory', 1, [gainPower(2, holder), afterwards(giveSheriff)]),
  ],
});
