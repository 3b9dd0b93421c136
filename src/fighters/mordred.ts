import {
  afterwards,
  atLeast,
  atMost,
  attack,
  block,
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

/** Mordred: starts with no Power, waits behind his Blocks, and finishes off the wounded. */
export const mordred: Fighter = defineFighter({
  id: 'mordred',
  name: 'Mordred',
  power: 0,
  health: { max: 19 },
  cards: [
    {
      id: 'dark-power',
      name: 'Dark Power',
      copies: 1,
      starting: true,
      effects: [when(atLeast(power(), 8), [attack()]), gainPower(1)],
    },
    { id: 'vicious-riposte', name: 'Vicious Riposte', copies: 2, effects: [block(attack())] },
    { id: 'hidden-dagger', name: 'Hidden Dagger', copies: 3, effects: [react('no-opponent-attacks', attack())] },
    { id: 'cloak-of-shadow', name: 'Cloak of Shadow', copies: 3, effects: [block(heal(3))] },
    { id: 'execution', name: 'Execution', copies: 1, effects: [afterwards(execute)] },
  ],
});
