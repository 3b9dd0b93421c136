import {
  atLeast,
  attack,
  block,
  cancel,
  card,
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
  type Fighter,
  type Icon,
} from '../tag-team/index.js';

const spirits = count('spirits');
const spiritSpace: Icon = { at: [0], effects: [gainCounter('spirits'), retireForm()] };
const summon = [block(turnCard())];

/** The Fey Folk are three Characters who fight one at a time. They grow stronger as each one becomes a Spirit. */
export const feyFolk: Fighter = defineFighter({
  id: 'fey-folk',
  name: 'The Fey Folk',
  power: 0,
  forms: [
    {
      id: 'fairy',
      name: 'Fairy',
      health: { max: 3, icons: [{ at: [3], effects: [gainPower(1, 'partner')] }, spiritSpace] },
    },
    {
      id: 'gnome',
      name: 'Gnome',
      health: { max: 4, icons: [{ at: [4], effects: [gainPower(1, 'partner')] }, spiritSpace] },
    },
    { id: 'elf', name: 'Elf', health: { max: 5, icons: [{ at: [5], effects: [gainPower(1)] }, spiritSpace] } },
  ],
  firstForm: { by: 'choice' },
  counters: [{ id: 'spirits', name: 'Spirits', start: 1, max: 4, readAtTurnStart: true }],
  cards: [
    card('all-legends-must-pass', 'All Legends Must Pass', 1, [when(atLeast(spirits, 4), [knockOut()])], {
      starting: true,
    }),
    card('spirit-storm', 'Spirit Storm', 2, [attack({ amount: plus(power(), spirits) })]),
    card('fairy-ring', 'Fairy Ring', 2, [heal(times(2, spirits), 'partner')]),
    card('entanglement', 'Entanglement', 2, [cancel()]),
    card('summoning-redcap', 'Summoning: Redcap', 1, summon, { turned: [attack(), attack({ by: 'partner' })] }),
    card('summoning-the-green-man', 'Summoning: The Green Man', 1, summon, { turned: [heal(3), heal(3, 'partner')] }),
    card('summoning-leshi', 'Summoning: Leshi', 1, summon, { turned: [gainPower(1), gainPower(1, 'partner')] }),
  ],
});
