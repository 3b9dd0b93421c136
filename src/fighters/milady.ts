import {
  afterwards,
  atLeast,
  attack,
  block,
  card,
  damage,
  defineFighter,
  gainPower,
  half,
  heal,
  hp,
  last,
  plant,
  power,
  react,
  unleash,
  when,
  type Fighter,
} from '../tag-team/index.js';

const plantScheme = plant('schemes');
const unleashScheme = unleash('schemes');

/** Milady plants face-down Scheme tokens, which her cards and her Health track unleash. */
export const milady: Fighter = defineFighter({
  id: 'milady',
  name: 'Milady',
  power: 1,
  health: { max: 16, stops: [1], icons: [{ at: [12, 8, 2], effects: [unleashScheme] }] },
  bags: [
    {
      id: 'schemes',
      name: 'Schemes',
      counter: 'planted',
      tokens: [
        { id: 'attack-both', name: 'Ambush', copies: 1, effects: [attack({ target: 'opponents' })] },
        { id: 'attack-and-unleash', name: 'Double Cross', copies: 1, effects: [attack(), unleashScheme] },
        {
          id: 'unleash-and-partner-power',
          name: 'Conspiracy',
          copies: 1,
          effects: [gainPower(1, 'partner'), unleashScheme],
        },
        { id: 'partner-heal-6', name: 'Antidote', copies: 1, effects: [heal(6, 'partner')] },
        { id: 'gain-2-power', name: 'Ambition', copies: 1, effects: [gainPower(2)] },
        { id: 'partner-gains-2-power', name: 'Patronage', copies: 1, effects: [gainPower(2, 'partner')] },
        { id: 'both-gain-1-power', name: 'Pact', copies: 1, effects: [gainPower(1), gainPower(1, 'partner')] },
        { id: 'all-take-1', name: 'Powder Keg', copies: 1, effects: [damage(1, 'everyone')] },
        { id: 'poison', name: 'Poison', copies: 3, effects: [last(damage(half(hp('target')), 'opponent'))] },
      ],
    },
  ],
  cards: [
    card('dressed-to-kill', 'Dressed to Kill', 1, [plantScheme], { starting: true }),
    card('with-a-stab-and-a-smile', 'With a Stab and a Smile', 1, [attack(), react('attacked', unleashScheme)]),
    card('what-doesnt-kill-you-makes-me-stronger', "What Doesn't Kill You Makes Me Stronger", 1, [
      attack({ failure: [gainPower(1)] }),
    ]),
    card('licking-my-wounds', 'Licking My Wounds', 2, [heal(2), afterwards(when(atLeast(hp(), 16), [plantScheme]))]),
    card('so-predictable', 'So Predictable', 2, [block(unleashScheme)]),
    card('i-keep-my-friends-close', 'I Keep My Friends Close…', 1, [heal(power(), 'partner')]),
    card('checkmate', 'Checkmate', 2, [unleashScheme]),
  ],
});
