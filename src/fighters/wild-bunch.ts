import {
  afterwards,
  attack,
  block,
  damage,
  defineFighter,
  gainPower,
  heal,
  holds,
  moveToken,
  when,
  type Target,
  type Fighter,
} from '../tag-team/index.js';

const holder: Target = { holder: 'sheriff' };
const takeSheriff = moveToken('sheriff', 'you');
const giveSheriff = moveToken('sheriff', 'opponent');

/** The Wild Bunch: only 5 HP, but a Stop on every space, and a Sheriff who changes sides. */
export const wildBunch: Fighter = defineFighter({
  id: 'wild-bunch',
  name: 'The Wild Bunch',
  power: 1,
  health: { max: 5, stops: [4, 3, 2, 1] },
  tokens: [{ id: 'sheriff', supply: 1, start: 1 }],
  setup: [gainPower(1, 'partner')],
  cards: [
    {
      id: 'corrupted-lawman',
      name: 'Corrupted Lawman',
      copies: 1,
      starting: true,
      effects: [when(holds('sheriff'), [giveSheriff, attack()], [gainPower(1, holder), takeSheriff, gainPower(1)])],
    },
    {
      id: 'we-aint-here-to-talk',
      name: "We Ain't Here to Talk",
      copies: 2,
      effects: [attack({ target: 'opposing-partner' })],
    },
    { id: 'bribe', name: 'Bribe', copies: 2, effects: [block(takeSheriff)] },
    {
      id: 'sheriffs-personal-gatling-gun',
      name: "Sheriff's Personal Gatling Gun",
      copies: 1,
      effects: [when(holds('sheriff'), [attack({ target: 'opponents', success: [damage(1)] })])],
    },
    {
      id: 'back-to-the-hideout',
      name: 'Back to the Hideout',
      copies: 1,
      effects: [heal(1), heal(1, 'partner')],
      bonus: [heal(1)],
    },
    { id: 'outlaw-doc', name: 'Outlaw Doc', copies: 2, effects: [heal(3, 'partner')], bonus: [heal(1)] },
    {
      id: 'keys-to-the-armory',
      name: 'Keys to the Armory',
      copies: 1,
      effects: [gainPower(2, holder), afterwards(giveSheriff)],
    },
  ],
});
