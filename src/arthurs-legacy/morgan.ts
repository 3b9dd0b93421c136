import {
  afterwards,
  atLeast,
  attack,
  block,
  blockOrElse,
  card,
  damage,
  defineFighter,
  gainPower,
  heal,
  opponentStarred,
  plus,
  powerGained,
  powerNow,
  stealHealsFor,
  when,
  type Fighter,
} from '../tag-team/index.js';

const enchant = [
  attack({ by: 'opponent', target: 'opposing-partner', unblockable: true }),
  attack({ by: 'opposing-partner', target: 'opponent', unblockable: true }),
];
const gained = powerGained('opponents');
const mirror = when(atLeast(gained, 1), [gainPower(gained), attack({ amount: plus(powerNow(), gained) })]);

/** Morgan turns her Opponents' Attacks, Power and Heals against them. She is marked `provisional`. */
export const morgan: Fighter = defineFighter({
  id: 'morgan',
  name: 'Morgan',
  power: 1,
  health: { max: 15 },
  provisional:
    'Her board has a crow token whose rules are unknown, so she plays without it; it may be her main ability.',
  cards: [
    card('my-eyes-see-all', 'My Eyes See All', 1, [when(opponentStarred(), [gainPower(1)])], { starting: true }),
    card('channel-power', 'Channel Power', 2, [block(gainPower(1, 'partner'))]),
    card('crowsclaw-charm', 'Crowsclaw Charm', 1, [block(heal(2, 'partner'))]),
    card('the-enchantress', 'The Enchantress', 1, [blockOrElse(enchant, [damage(3)])]),
    card('deadly-diversion', 'Deadly Diversion', 1, [attack({ cancels: true })]),
    card('magical-mirror', 'Magical Mirror', 2, [afterwards(mirror)]),
    card('spiral-of-life', 'Spiral of Life', 2, [stealHealsFor('team')]),
  ],
});
