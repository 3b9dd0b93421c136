import {
  afterwards,
  atLeast,
  atMost,
  attack,
  block,
  card,
  damage,
  defineFighter,
  gainPower,
  heal,
  hp,
  power,
  react,
  when,
  type Fighter,
} from '../tag-team/index.js';

const execute = when(atMost(hp('opponent'), 4), [damage(hp('target'), 'opponent')]);

/** Mordred starts with no Power, waits behind his Blocks, and finishes off wounded Opponents. */
export const mordred: Fighter = defineFighter({
  id: 'mordred',
  name: 'Mordred',
  power: 0,
  health: { max: 19 },
  cards: [
    card('dark-power', 'Dark Power', 1, [when(atLeast(power(), 8), [attack()]), gainPower(1)], { starting: true }),
    card('vicious-riposte', 'Vicious Riposte', 2, [block(attack())]),
    card('hidden-dagger', 'Hidden Dagger', 3, [react('no-opponent-attacks', attack())]),
    card('cloak-of-shadow', 'Cloak of Shadow', 3, [block(heal(3))]),
    card('execution', 'Execution', 1, [afterwards(execute)]),
  ],
});
