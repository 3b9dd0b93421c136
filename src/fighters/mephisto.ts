import {
  afterwards,
  attack,
  block,
  damage,
  defineFighter,
  gainPower,
  heal,
  inForm,
  nextForm,
  opponentStarred,
  power,
  reverseLoss,
  when,
  type Fighter,
} from '../tag-team/index.js';

const black = inForm('black');

/** Mephisto: his cards depend on the Serpent's side, and one of them turns a loss into a win. */
export const mephisto: Fighter = defineFighter({
  id: 'mephisto',
  name: 'Mephisto',
  power: 1,
  health: { max: 13, icons: [{ at: [8], effects: [nextForm()] }] },
  forms: [{ id: 'black' }, { id: 'white' }],
  firstForm: { by: 'chance', bag: 'serpent' },
  cards: [
    {
      id: 'twin-serpents',
      name: 'Twin Serpents',
      copies: 3,
      starting: true,
      effects: [when(black, [attack()], [gainPower(1)]), afterwards(nextForm())],
    },
    {
      id: 'fury-of-the-damned',
      name: 'Fury of the Damned',
      copies: 1,
      effects: [when(opponentStarred(), [damage(4, 'opponent')])],
    },
    { id: 'drag-you-to-hell', name: 'Drag You to Hell', copies: 1, effects: [reverseLoss()] },
    {
      id: 'serpent-of-the-pit',
      name: 'Serpent of the Pit',
      copies: 2,
      effects: [when(black, [attack()], [damage(1)])],
    },
    { id: 'soul-siphon', name: 'Soul Siphon', copies: 1, effects: [block(heal(power('attackers')))] },
    { id: 'serpent-of-the-void', name: 'Serpent of the Void', copies: 2, effects: [when(black, [heal(1)], [heal(3)])] },
  ],
});
