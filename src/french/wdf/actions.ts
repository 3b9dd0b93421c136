// The labels of buttons, in the infinitive. Two legal plays share a label only if they use different copies of one card.
import type { CardFace, CardRef, LifeChange, Seat, Slot, WdfActionWords, WdfWords, Zone } from '../../wdf/index.js';
import { à, allOf, capitalize, counted, de, figure, que, quoted } from '../grammar.js';
import {
  cardName,
  cards,
  counters,
  damage,
  inside,
  lp,
  NAMED_SLOTS,
  partnerOf,
  PHASES,
  placeName,
  POSITIONS,
  teamName,
  teamOf,
  tossResult,
  whose,
  zoneName,
  type French,
} from './phrases.js';

const using = (verb: string, ids: readonly string[] | undefined, words: WdfActionWords): string =>
  ids?.length ? `, en ${verb} ${allOf(ids.map((id) => named(id, words)))}` : '';

const onField = (seat: Seat | undefined, words: WdfWords): string =>
  seat ? ` sur le Terrain ${whose(seat, words)}` : '';

// A move to a Monster Zone may name the Extra one.
const into = (zone: Zone): string => inside(zone, zone === 'monster' ? 'une Zone Monstre' : zoneName(zone));

function lifeLabel(change: LifeChange, words: WdfWords): string {
  if (change.kind === 'halve') return `diviser par deux les LP ${whose(change.seat, words)}`;
  const { amount } = change;
  const toPlayer = à(words.name(change.seat));
  return {
    damage: `infliger ${damage(amount)} ${toPlayer}`,
    pay: `faire payer ${lp(amount)} ${toPlayer}`,
    lose: `faire perdre ${lp(amount)} ${toPlayer}`,
    gain: `faire gagner ${lp(amount)} ${toPlayer}`,
    set: `fixer à ${figure(amount)} les LP ${whose(change.seat, words)}`,
  }[change.kind];
}

const skipping = (skipDraw = false): string => (skipDraw ? ', sans piocher' : '');

export const actions: French['actions'] = {
  'enter-phase': ({ phase, byEffect }, { view }) => {
    if (view.phase === 'tag-window' && phase === 'draw') return 'Piocher sans passer le relais';
    if (view.phase === 'tag-window' && phase === 'standby' && byEffect) return 'Sauter la Draw Phase';
    return `Passer à la ${PHASES[phase]}`;
  },
  'end-turn': () => 'Terminer le tour',
  roll: ({ dice }, words) =>
    dice
      ? `Déclarer un lancer de ${figure(dice.A)} pour ${teamName('A', words)} et de ${figure(dice.B)} pour ${teamName('B', words)}`
      : 'Lancer les dés',
  'choose-start': ({ starter, first, skipDraw }, words) =>
    `${first ? `Jouer en ${first === teamOf(starter) ? 'premier' : 'second'} et commencer` : 'Commencer'} avec ${words.name(starter)}${skipping(skipDraw)}`,
  tag: ({ player, skipDraw }, words) =>
    `Passer le relais ${à(words.name(partnerOf(words.view.teams[teamOf(player)].active)))}${skipping(skipDraw)}`,
  'hot-tag': ({ player }, words) => `Faire entrer ${words.name(partnerOf(player))} par un relais éclair`,
  attack: (action, words) =>
    `Attaquer ${words.name(action.target)} ` +
    (action.damage ? `et lui infliger ${damage(action.damage)}` : 'sans lui infliger de dommages'),
  life: ({ changes }, words) => capitalize(allOf(changes.map((change) => lifeLabel(change, words)))),
  'action-card': ({ card }, words) => `Utiliser la Carte Action ${quoted(words.actionCard(card))}`,
  concede: ({ player }, words) => `Abandonner en tant ${que(words.name(player))}`,
  penalize: ({ team, rewindTo }, words) =>
    `${rewindTo === undefined ? 'Sanctionner' : 'Revenir en arrière et sanctionner'} ${teamName(team, words)}`,
  ruling: ({ rewindTo, pardon }) => {
    if (rewindTo !== undefined) return 'Revenir en arrière sur décision de l’arbitre';
    return pardon === undefined ? 'Rendre une décision' : 'Annuler une infraction';
  },
  toss: ({ kind, results, count = results?.length ?? 1 }) => {
    const [one, noun] = kind === 'coin' ? ['une pièce', 'pièce'] : ['un dé', 'dé'];
    const things = count === 1 ? one : counted(count, noun);
    return results ? `Déclarer ${allOf(results.map(tossResult))} au lancer ${de(things)}` : `Lancer ${things}`;
  },
  correction: ({ play }, words) => `Corriger l’état du jeu pour ${words.name(play.player)}`,

  'normal-summon': ({ card, details, set, tributes, seat, slot }, words) =>
    `${set ? 'Poser' : 'Invoquer Normalement'} ${named(card, words, details)}${set ? ' en Position de Défense' : ''}` +
    `${onField(seat, words)}${inSlot(slot)}${using('Sacrifiant', tributes, words)}`,
  'special-summon': ({ card, details, position, seat, slot, materials, xyz }, words) =>
    `Invoquer ${xyz ? 'par Xyz' : 'Spécialement'} ${named(card, words, details)}${source(card, words)}` +
    `${onField(seat, words)}${inSlot(slot)}${position ? ` en ${POSITIONS[position]}` : ''}${using('utilisant', materials, words)}`,
  'make-token': ({ details = {}, seat, slot }, words) =>
    `Invoquer Spécialement ${cardName(details, words, 'token')}${onField(seat, words)}${inSlot(slot)}`,
  'change-position': ({ card, details, position, byEffect }, words) =>
    !byEffect && position === 'attack' && words.find(card)?.monster?.position === 'set'
      ? `Invoquer par Flip ${named(card, words, details)}`
      : `Changer ${named(card, words, details)} en ${POSITIONS[position]}`,
  'change-control': ({ player, card, seat = player }, words) =>
    `Donner ${à(words.name(seat))} le contrôle ${de(named(card, words))}`,
  'change-stats': ({ card }, words) => `Modifier les valeurs ${de(named(card, words))}`,
  'set-card': ({ card, details, slot }, words) => `Poser ${named(card, words, details)}${inSlot(slot)}`,
  activate: ({ card, details, slot }, words) =>
    `Activer ${named(card, words, details)}${source(card, words)}${inSlot(slot)}`,
  move: ({ card, to }, words) =>
    to === 'banished'
      ? `Bannir ${named(card, words)}${source(card, words)}`
      : `${to === 'graveyard' ? 'Envoyer' : 'Placer'} ${named(card, words)}${source(card, words)} ${into(to)}`,
  attach: ({ card, to }, words) => `Attacher ${named(card, words)} ${à(named(to, words))}`,
  detach: ({ card }, words) => `Détacher ${named(card, words)}`,
  reveal: ({ card }, words) => `Révéler ${named(card, words)}`,
  draw: ({ player, seat = player, count = 1 }, words) =>
    seat === player ? `Piocher ${cards(count)}` : `Faire piocher ${cards(count)} ${à(words.name(seat))}`,
  shuffle: ({ player, seat = player }, words) => `Mélanger le Deck ${whose(seat, words)}`,
  search: ({ player, seat = player }, words) => `Chercher dans le Deck ${whose(seat, words)}`,
  discard: ({ card }, words) => `Défausser ${named(card, words)}`,
  battle: ({ attacker, defender }, words) =>
    `Attaquer ${defender === undefined ? 'directement' : named(defender, words)} avec ${named(attacker, words)}`,
  counters: ({ card, name, change }, words) =>
    change < 0
      ? `Retirer ${counters(-change, name)} ${à(named(card, words))}`
      : `Placer ${counters(change, name)} sur ${named(card, words)}`,
  describe: ({ card }, words) => `Décrire ${named(card, words)}`,
  equip: ({ card, to }, words) => `Équiper ${named(card, words)} ${à(named(to, words))}`,
  excavate: ({ player, seat = player, count }, words) =>
    `Dévoiler ${count === 1 ? 'la carte' : `les ${counted(count, 'carte')}`} du dessus du Deck ${whose(seat, words)}`,
  show: ({ player, seat = player, zone }, words) => `Montrer ${placeName({ zone, seat }, words)}`,
};

// How a label names the card that its action refers to.

const inSlot = (slot: Slot | undefined): string =>
  slot === undefined ? '' : ` dans ${typeof slot === 'number' ? `la zone ${figure(slot + 1)}` : NAMED_SLOTS[slot]}`;

/** A card by its name, and by its place where the name is not enough. `details` only fill in what is unknown. */
function named(ref: CardRef, words: WdfActionWords, details?: CardFace): string {
  if (typeof ref !== 'string') {
    if ('top' in ref) return `la carte du dessus du Deck ${whose(ref.top, words)}`;
    if ('bottom' in ref) return `la carte du dessous du Deck ${whose(ref.bottom, words)}`;
    if (!('random' in ref)) return cardName({ ...details, ...ref }, words);
    return `une carte au hasard ${de(placeName({ zone: ref.from ?? 'hand', seat: ref.random }, words))}`;
  }
  const card = words.find(ref);
  const face = { ...details, ...card?.face };
  if (!card || card.slot === null || !words.needsPlace(card)) return cardName(face, words);
  const name = cardName(face, words, card.token ? 'token' : card.monster ? 'monster' : 'card');
  const side = card.faceUp || words.card(face) !== undefined ? '' : ' face verso';
  // The card's current zone is in brackets, so that it is not mistaken for the destination.
  return `${name}${side} ${whose(card.monster ? card.seat : teamOf(card.seat), words)} (${inSlot(card.slot).trim()})`;
}

/** Names the pile that a card comes from, because copies of one card may be in several piles. */
function source(ref: CardRef, words: WdfActionWords): string {
  const card = typeof ref === 'string' ? words.find(ref) : undefined;
  return card?.slot === null ? ` depuis ${zoneName(card.zone)}` : '';
}
