import { attack, block, defineFighter, gainPower, heal, type Fighter, type FighterId } from 'tag-team-rules/tag-team';

/** A Fighter to start from, with an id that is still free. */
export function exampleFighter(isTaken: (id: FighterId) => boolean): Fighter {
  let id = 'boxer';
  for (let number = 2; isTaken(id); number++) id = `boxer-${number}`;
  return defineFighter({
    id,
    name: 'The Boxer',
    power: 2,
    health: { max: 14, stops: [5], icons: [{ at: [9], effects: [gainPower(1)] }] },
    cards: [
      { id: 'jab', name: 'Jab', copies: 5, starting: true, effects: [attack()] },
      { id: 'guard', name: 'Guard', copies: 3, effects: [block(gainPower(1))] },
      { id: 'breather', name: 'Breather', copies: 2, effects: [heal(2)], bonus: [gainPower(1)] },
    ],
  });
}
