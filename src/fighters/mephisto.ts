import {
  afterwards,
  attack,
  block,
  card,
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

/** Mephisto's cards depend on which side of his Serpent token is up. One of his cards turns a loss into a win. */
export const mephisto: Fighter = defineFighter({
  id: 'mephisto',
  name: 'Mephisto',
  power: 1,
  health: { max: 13, icons: [{ at: [8], effects: [nextForm()] }] },
  forms: [
    { id: 'black', name: 'Black' },
    { id: 'white', name: 'White' },
  ],
  firstForm: { by: 'chance', bag: 'serpent' },
  cards: [
    card('twin-serpents', 'Twin Serpents', 3, [when(black, [attack()], [gainPower(1)]), afterwards(nextForm())], {
      starting: true,
    }),
    card('fury-of-the-damned', 'Fury of the Damned', 1, [when(opponentStarred(), [damage(4, 'opponent')])]),
    card('drag-you-to-hell', 'Drag You to Hell', 1, [reverseLoss()]),
    card('serpent-of-the-pit', 'Serpent of the Pit', 2, [when(black, [attack()], [damage(1)])]),
    card('soul-siphon', 'Soul Siphon', 1, [block(heal(power('attackers')))]),
    card('serpent-of-the-void', 'Serpent of the Void', 2, [when(black, [heal(1)], [heal(3)])]),
  ],
});
