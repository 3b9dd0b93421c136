import {
  attack,
  block,
  card,
  damage,
  defineFighter,
  gainPower,
  heal,
  inForm,
  not,
  redirectAttacks,
  retireForm,
  transferPower,
  when,
  type CardEffect,
  type Fighter,
} from '../tag-team/index.js';

const broken = not(inForm('whole'));
const deflect = block(redirectAttacks('opposing-partner'));
const shards = (amount: number): CardEffect => when(broken, [damage(amount, 'partner')]);

/**
 * Excalibur is a sword that strengthens its Partner. Once broken, Excalibur can never be Knocked Out, but hurts the
 * Partner who wields it.
 */
export const excalibur: Fighter = defineFighter({
  id: 'excalibur',
  name: 'Excalibur',
  power: 0,
  health: { max: 7, icons: [{ at: [0], effects: [retireForm()] }] },
  forms: [{ id: 'whole', name: 'Whole' }],
  cards: [
    card(
      'sword-of-destiny',
      'Sword of Destiny',
      1,
      [transferPower(1, 'partner', { failure: [gainPower(1)] }), shards(3)],
      { starting: true },
    ),
    card('pendragons-wrath', "Pendragon's Wrath", 2, [attack({ by: 'partner' }), shards(2)]),
    card('steel-on-steel', 'Steel on Steel', 2, [block(gainPower(1)), shards(2)]),
    card('enchanted-scabbard', 'Enchanted Scabbard', 1, [deflect, shards(2)]),
    card('unstable-aura', 'Unstable Aura', 2, [heal(3, 'partner'), when(broken, [block(redirectAttacks('partner'))])]),
    card('unleashed', 'Unleashed!', 1, [
      damage(2, 'partner'),
      when(broken, [attack({ by: 'partner', unblockable: true })]),
    ]),
    card('what-should-not-have-been-broken', '"What Should Not Have Been Broken…"', 1, [
      when(broken, [damage(2, 'others')], [heal(1)]),
    ]),
  ],
});
