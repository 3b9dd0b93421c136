import {
  afterwards,
  atLeast,
  attack,
  between,
  block,
  card,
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

/** Ching Shih's cards change as her fleet grows. With 20 Ships, she can leave both Opponents on 1 HP. */
export const chingShih: Fighter = defineFighter({
  id: 'ching-shih',
  name: 'Ching Shih',
  power: 2,
  health: { max: 14 },
  counters: [{ id: 'ships', name: 'Ships', max: 20 }],
  cards: [
    card(
      'terror-of-the-seas',
      'Terror of the Seas',
      1,
      [
        when(smallFleet, [attack()]),
        when(largeFleet, [heal(2)]),
        when(fullFleet, [damage(minus(hp('target'), 1), 'opponents', { sole: true }), setCounter('ships', 0)]),
        afterwards(gainCounter('ships')),
      ],
      { starting: true },
    ),
    card('join-the-fleet', 'Join the Fleet!', 1, [gainCounter('ships', 2)]),
    card('secret-harbour', 'Secret Harbour', 2, [block(gainCounter('ships', 3))]),
    card('outmaneuvered', 'Outmaneuvered', 2, [attack(), gainCounter('ships')]),
    card('raiding-party', 'Raiding Party', 1, [when(smallFleet, [gainPower(1, 'partner')])]),
    card('gunpowder-wine', 'Gunpowder Wine', 1, [heal(3), when(largeFleet, [heal(3, 'partner')])]),
    card('revenge-of-the-red-flag-fleet', 'Revenge of the Red Flag Fleet', 1, [
      attack(),
      when(largeFleet, [attack({ by: 'partner' })]),
    ]),
    card('spirited-defense', 'Spirited Defense', 1, [block(gainPower(1))]),
  ],
});
