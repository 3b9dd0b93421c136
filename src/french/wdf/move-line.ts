// Where a card went, and why. A card that the event keeps hidden is only « une carte ».
import type { WdfWords } from '../../wdf/index.js';
import { à, de, wordFor } from '../grammar.js';
import { cardName, cardNoun } from './cards.js';
import { whose } from './people.js';
import { inPlace, placeName } from './places.js';
import { POSITIONS, type EventOf } from './terms.js';

export function moveLine(event: EventOf<'card-moved'>, words: WdfWords): string {
  const { reason, owner, face, from, to, position, by } = event;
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
  // A Pendulum Monster does not go where the verb implies.
  const detour = to?.zone === 'extra-deck' ? ` et va face recto${target}` : '';
  // The event says whose zones the monster went to, which need not be the summoner's.
  const specialSummon = `${subject} est Invoqué${e} Spécialement${source}${field}${stance}`;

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
