import {
  afterwards,
  atLeast,
  attack,
  block,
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

/** Milady: plants face-down Schemes, which her cards and her Health track unleash. */
export const milady: Fighter = defineFighter({
  id: 'milady',
  name: 'Milady',
  power: 1,
  health: { max: 16, stops: [1], icons: [{ at: [12, 8, 2], effects: [unleashScheme] }] },
  bags: [
    {
      id: 'schemes',
      counter: 'planted',
      tokens: [
        { id: 'attack-both', copies: 1, effects: [attack({ target: 'opponents' })] },
        { id: 'attack-and-unleash', copies: 1, effects: [attack(), unleashScheme] },
        { id: 'unleash-and-partner-power', copies: 1, effects: [gainPower(1, 'partner'), unleashScheme] },
        { id: 'partner-heal-6', copies: 1, effects: [heal(6, 'partner')] },
        { id: 'gain-2-power', copies: 1, effects: [gainPower(2)] },
        { id: 'partner-gains-2-power', copies: 1, effects: [gainPower(2, 'partner')] },
        { id: 'both-gain-1-power', copies: 1, effects: [gainPower(1), gainPower(1, 'partner')] },
        { id: 'all-take-1', copies: 1, effects: [damage(1, 'everyone')] },
        { id: 'poison', copies: 3, effects: [last(damage(half(hp('target')), 'opponent'))] },
      ],
    },
  ],
  cards: [
    { id: 'dressed-to-kill', name: 'Dressed to Kill', copies: 1, starting: true, effects: [plantScheme] },
    {
      id: 'with-a-stab-and-a-smile',
      name: 'With a Stab and a Smile',
      copies: 1,
      effects: [attack(), react('attacked', unleashScheme)],
    },
    {
      id: 'what-doesnt-kill-you-makes-me-stronger',
      name: "What Doesn't Kill You Makes Me Stronger",
      copies: 1,
      effects: [attack({ failure: [gainPower(1)] })],
    },
    {
      id: 'licking-my-wounds',
      name: 'Licking My Wounds',
      copies: 2,
      effects: [heal(2), afterwards(when(atLeast(hp(), 16), [plantScheme]))],
    },
    { id: 'so-predictable', name: 'So Predictable', copies: 2, effects: [block(unleashScheme)] },
    { id: 'i-keep-my-friends-close', name: 'I Keep My Friends Close…', copies: 1, effects: [heal(power(), 'partner')] },
    { id: 'checkmate', name: 'Checkmate', copies: 2, effects: [unleashScheme] },
  ],
});
