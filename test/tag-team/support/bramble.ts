import { afterwards, attack, damage, defineFighter, heal, hpLost, placeToken } from 'tag-team-rules/tag-team';

/** A Fighter with armor, poison, thorns and lifesteal. */
export const bramble = defineFighter({
  id: 'bramble',
  name: 'Bramble',
  power: 2,
  health: { max: 20 },
  armor: 1,
  tokens: [{ id: 'venom', supply: 1 }],
  passives: [
    { on: 'turn-end', effects: [damage(1, { holder: 'venom' })] },
    { on: 'attacked', effects: [damage(2, 'opponent')] },
  ],
  cards: [
    { id: 'sting', name: 'Sting', copies: 4, starting: true, effects: [placeToken('venom', 'opponent')] },
    { id: 'drain', name: 'Drain', copies: 6, effects: [attack(), afterwards(heal(hpLost('opponent')))] },
  ],
});
