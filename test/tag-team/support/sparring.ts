import { attack, block, cancel, damage, defineFighter, heal } from 'tag-team-rules/tag-team';

/** A plain Fighter with 20 HP and Power 3, whose cards each do one thing, so that a test shows only the card it is about. */
function sparring(id) {
  const card = (name, ...effects) => ({ id: name, name, copies: 1, effects });
  return defineFighter({
    id,
    name: id,
    power: 3,
    health: { max: 20 },
    cards: [
      { ...card('wait'), copies: 2, starting: true },
      card('attack', attack()),
      card('attack-both', attack({ target: 'opponents' })),
      card('attack-partner', attack({ target: 'opposing-partner' })),
      card('block', block()),
      card('cancel', cancel()),
      card('damage-2', damage(2, 'opponent')),
      card('heal-3', heal(3)),
      card('heal-partner-3', heal(3, 'partner')),
    ],
  });
}

export const mate = sparring('mate');
export const hero = sparring('hero');
export const foe = sparring('foe');
export const second = sparring('second');
