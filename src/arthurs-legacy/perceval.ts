import {
  atLeast,
  attack,
  between,
  block,
  card,
  cardsPlayed,
  count,
  defineFighter,
  gainPower,
  heal,
  when,
  type Fighter,
} from '../tag-team/index.js';

const played = count('cards-played');
const afterPartner = atLeast(cardsPlayed('partner', 2), 2);

/** Perceval's Attacks grow with every card that he has played in the round. */
export const perceval: Fighter = defineFighter({
  id: 'perceval',
  name: 'Perceval',
  power: 0,
  health: { max: 15 },
  attackBonus: played,
  // The counter's maximum allows for ten cards, one of which counts twice.
  counters: [{ id: 'cards-played', name: 'Cards Played', max: 11, countsCards: true }],
  cards: [
    card('the-questing-knight', 'The Questing Knight', 1, [attack(), block()], { starting: true }),
    card('the-quest-begins', 'The Quest Begins', 2, [when(between(played, 1, 1), [attack()], [heal(2)])]),
    card('the-bleeding-lance', 'The Bleeding Lance', 1, [attack()]),
    card('act-of-chivalry', 'Act of Chivalry', 2, [block(heal(played, 'team'))]),
    card('coup-de-grace', 'Coup de Grâce', 2, [when(afterPartner, [attack({ target: 'weakest-opponent' })])]),
    card('quest-for-the-holy-grail', 'Quest for the Holy Grail', 1, [], { countsAs: 2 }),
    card('vision-of-the-grail', 'Vision of the Grail', 1, [gainPower(1, 'everyone')]),
  ],
});
