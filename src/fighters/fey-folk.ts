import {
  atLeast,
  attack,
  block,
  cancel,
  count,
  defineFighter,
  gainCounter,
  gainPower,
  heal,
  knockOut,
  plus,
  power,
  retireForm,
  times,
  turnCard,
  when,
  type Icon,
  type Fighter,
} from '../tag-team/index.js';

const spirits = count('spirits');
const spiritSpace: Icon = { at: [0], effects: [gainCounter('spirits'), retireForm()] };
const summon = [block(turnCard())];

/** The Fey Folk: three Characters who fight one at a time, and grow stronger as each becomes a Spirit. */
export const feyFolk: Fighter = defineFighter({
  id: 'fey-folk',
  name: 'The Fey Folk',
  power: 0,
  forms: [
    { id: 'fairy', health: { max: 3, icons: [{ at: [3], effects: [gainPower(1, 'partner')] }, spiritSpace] } },
    { id: 'gnome', health: { max: 4, icons: [{ at: [4], effects: [gainPower(1, 'partner')] }, spiritSpace] } },
    { id: 'elf', health: { max: 5, icons: [{ at: [5], effects: [gainPower(1)] }, spiritSpace] } },
  ],
  firstForm: { by: 'choice' },
  counters: [{ id: 'spirits', start: 1, max: 4, readAtTurnStart: true }],
  cards: [
    {
      id: 'all-legends-must-pass',
      name: 'All Legends Must Pass',
      copies: 1,
      starting: true,
      effects: [when(atLeast(spirits, 4), [knockOut()])],
    },
    { id: 'spirit-storm', name: 'Spirit Storm', copies: 2, effects: [attack({ amount: plus(power(), spirits) })] },
    { id: 'fairy-ring', name: 'Fairy Ring', copies: 2, effects: [heal(times(2, spirits), 'partner')] },
    { id: 'entanglement', name: 'Entanglement', copies: 2, effects: [cancel()] },
    {
      id: 'summoning-redcap',
      name: 'Summoning: Redcap',
      copies: 1,
      effects: summon,
      turned: [attack(), attack({ by: 'partner' })],
    },
    {
      id: 'summoning-the-green-man',
      name: 'Summoning: The Green Man',
      copies: 1,
      effects: summon,
      turned: [heal(3), heal(3, 'partner')],
    },
    {
      id: 'summoning-leshi',
      name: 'Summoning: Leshi',
      copies: 1,
      effects: summon,
      turned: [gainPower(1), gainPower(1, 'partner')],
    },
  ],
});
