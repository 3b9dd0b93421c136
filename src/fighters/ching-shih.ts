import {
  afterwards,
  atLeast,
  attack,
  between,
  block,
  count,
  damage,
  defineFighter,
  gainCounter,
  gainPower,
  heal,
  hp,
  minus,
  setCounter,
  when,
  type Fighter,
} from '../tag-team/index.js';

const smallFleet = between(count('ships'), 0, 7);
const largeFleet = between(count('ships'), 8, 15);
const fullFleet = atLeast(count('ships'), 20);

/** Ching Shih: her cards change as her fleet grows, and 20 Ships leave both Opponents on 1 HP. */
export const chingShih: Fighter = defineFighter({
  id: 'ching-shih',
  name: 'Ching Shih',
  power: 2,
  health: { max: 14 },
  counters: [{ id: 'ships', max: 20 }],
  cards: [
    {
      id: 'terror-of-the-seas',
      name: 'Terror of the Seas',
      copies: 1,
      starting: true,
      effects: [
        when(smallFleet, [attack()]),
        when(largeFleet, [heal(2)]),
        when(fullFleet, [damage(minus(hp('target'), 1), 'opponents', { sole: true }), setCounter('ships', 0)]),
        afterwards(gainCounter('ships')),
      ],
    },
    { id: 'join-the-fleet', name: 'Join the Fleet!', copies: 1, effects: [gainCounter('ships', 2)] },
    { id: 'secret-harbour', name: 'Secret Harbour', copies: 2, effects: [block(gainCounter('ships', 3))] },
    { id: 'outmaneuvered', name: 'Outmaneuvered', copies: 2, effects: [attack(), gainCounter('ships')] },
    { id: 'raiding-party', name: 'Raiding Party', copies: 1, effects: [when(smallFleet, [gainPower(1, 'partner')])] },
    {
      id: 'gunpowder-wine',
      name: 'Gunpowder Wine',
      copies: 1,
      effects: [heal(3), when(largeFleet, [heal(3, 'partner')])],
    },
    {
      id: 'revenge-of-the-red-flag-fleet',
      name: 'Revenge of the Red Flag Fleet',
      copies: 1,
      effects: [attack(), when(largeFleet, [attack({ by: 'partner' })])],
    },
    { id: 'spirited-defense', name: 'Spirited Defense', copies: 1, effects: [block(gainPower(1))] },
  ],
});
