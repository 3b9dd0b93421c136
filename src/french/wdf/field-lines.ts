// Lines about cards: what they do on the field, and where they move.
import type { Combatant, Seat, WdfWords } from '../../wdf/index.js';
import { à, allOf, de, figure, wordFor } from '../grammar.js';
import { cardName, cardNoun, cards, counters, inPlace, placeName, POSITIONS, whose, type EventOf } from './phrases.js';

const heldMonster = ({ face }: Pick<Combatant, 'face'>, seat: Seat, words: WdfWords): string =>
  `${cardNoun(face, words, 'monster').text} ${whose(seat, words)}`;

export function activationLine({ player, face, at }: EventOf<'activated'>, words: WdfWords): string {
  const goesWithoutSaying = at.zone === 'monster' || at.zone === 'spell-trap';
  return `${words.name(player)} active ${cardName(face, words)}${goesWithoutSaying ? '' : ` depuis ${placeName(at, words)}`}`;
}

export function positionLine(event: EventOf<'position-changed'>, words: WdfWords): string {
  const { face, seat, position, reason } = event;
  const card = cardName(face, words, 'monster');
  const effect = `Un effet change ${heldMonster(event, seat, words)} en ${POSITIONS[position]}`;
  const line = wordFor(reason, {
    player: `${words.name(seat)} change ${card} en ${POSITIONS[position]}`,
    'flip-summon': `${words.name(seat)} Invoque ${card} par Invocation Flip`,
    battle: `L’attaque retourne face recto ${heldMonster(event, seat, words)}`,
    effect,
  });
  return line ?? effect;
}

export function statsLine({ face, atk, def, level }: EventOf<'stats-changed'>, words: WdfWords): string {
  const values = [
    atk === null ? 'son ATK d’origine' : `${figure(atk)} ATK`,
    def === null ? 'sa DEF d’origine' : `${figure(def)} DEF`,
  ];
  const noun = face.subtype === 'xyz' ? 'Rang' : 'Niveau';
  if (level !== undefined) values.push(level === null ? `son ${noun} d’origine` : `le ${noun} ${figure(level)}`);
  return `Après un effet, ${cardName(face, words, 'monster')} a ${allOf(values)}`;
}

export function excavationLine(event: EventOf<'excavated'>, words: WdfWords): string {
  const names = event.cards.map(({ face }) => cardName(face, words));
  const found = names.length > 0 ? allOf(names) : cards(event.count);
  const deck = event.seat === event.player ? 'de son Deck' : `du Deck ${whose(event.seat, words)}`;
  return `${words.name(event.player)} dévoile ${found} du dessus ${deck}`;
}

export function countersLine({ face, name, change, count }: EventOf<'counters-changed'>, words: WdfWords): string {
  const moved = counters(Math.abs(change), name);
  const card = cardName(face, words);
  return change < 0
    ? `Un effet retire ${moved} ${à(card)}\u00a0; il ${count === 0 ? 'n’en reste aucun' : `en reste ${figure(count)}`}`
    : `Un effet place ${moved} sur ${card}, pour un total ${de(figure(count))}`;
}

export function battleLine({ player, target, attacker, defender }: EventOf<'battled'>, words: WdfWords): string {
  const attacks = `${heldMonster(attacker, player, words)} attaque`;
  const atk = `${figure(attacker.value)} ATK`;
  return defender
    ? `${attacks} ${heldMonster(defender, target, words)}\u00a0: ${atk} contre ${figure(defender.value)}`
    : `${attacks} directement ${words.name(target)} avec ${atk}`;
}

// Where a card went, and why. A card that the event hides is called « une carte ».

const SUMMONS = {
  ritual: 'Rituellement',
  fusion: 'par Fusion',
  synchro: 'par Synchronisation',
  xyz: 'par Xyz',
  link: 'par Lien',
};

export function moveLine(event: EventOf<'card-moved'>, words: WdfWords): string {
  const { reason, owner, face, from, to, position, by, summon } = event;
  const isMonster = from?.zone === 'monster' || to?.zone === 'monster';
  const sort = !from || !to ? 'token' : isMonster ? 'monster' : 'card';
  const card = cardName(face, words, sort);
  const { text: subject, e } = cardNoun(face, words, sort);
  const holder = from?.seat ?? owner;
  const held = `${subject} ${whose(holder, words)}`;
  const receiver = to?.seat ?? owner;
  const summoner = words.name(by ?? receiver);

  const stance = position ? ` en ${POSITIONS[position]}` : '';
  const source = from ? ` depuis ${placeName(from, words)}` : '';
  const target = to ? ` ${inPlace(to, words)}` : '';
  const field = ` sur le Terrain ${whose(receiver, words)}`;
  // A Pendulum Monster may go to the Extra Deck where the verb implies the Graveyard.
  const detour = to?.zone === 'extra-deck' ? ` et va face recto${target}` : '';
  // The event says whose zones the monster went to, which need not be the summoner's.
  const specialSummon = `${subject} est Invoqué${e} ${(summon && wordFor(summon, SUMMONS)) ?? 'Spécialement'}${source}${field}${stance}`;

  function byEffect(): string {
    if (!to) return `${held} quitte le Terrain et disparaît`;
    if (to.zone === 'out') return `${held} quitte le jeu`;
    if (to.zone === 'banished') return `${subject} est banni${e}${source}`;
    const [before, after] = [from && placeName(from, words), placeName(to, words)];
    if (before === after) return `${subject} est replacé${e}${target}${stance}`;
    return `${subject} passe${before ? ` ${de(before)}` : ''} ${à(after)}${stance}`;
  }

  const line = wordFor(reason, {
    'normal-summon': `${summoner} Invoque Normalement ${card}${by ? field : ''}`,
    'special-summon': specialSummon,
    token: specialSummon,
    set: `${summoner} Pose ${card}${isMonster && !by ? '' : target}`,
    activation: `${words.name(receiver)} place ${card}${target}`,
    control: `${words.name(receiver)} prend le contrôle ${de(held)}`,
    tribute: `${held} est Sacrifié${e}${detour}`,
    material: `${held} sert de Matériel${detour}`,
    attached: `${held} est attaché${e} comme Matériel Xyz`,
    detached: `${held} est détaché${e} et envoyé${e}${target}`,
    destroyed: `${held} est détruit${e}${detour}`,
    unequipped: `${held} n’équipe plus aucun monstre${to ? ` et va${target}` : ''}`,
    replaced: `${held} cède la place à une nouvelle Magie de Terrain`,
    'hand-limit': `${words.name(holder)} défausse ${card} pour respecter la limite de cartes en main`,
    elimination: `${held} quitte le jeu à la suite d’une élimination`,
    effect: byEffect(),
  });
  return line ?? byEffect();
}
