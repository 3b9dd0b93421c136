// Buttons' labels. Two legal plays read alike only if they differ in nothing but which copy of a card they use.
import type { Complete } from '../../../core/language.js';
import { listOf, quote } from '../../../core/text.js';
import type { CardFace, CardRef, Slot, Zone } from '../../model/card.js';
import type { LifeChange } from '../../model/duel.js';
import { described } from '../../model/naming.js';
import { partnerOf, teamOf, type Seat } from '../../model/seats.js';
import type { WdfActionWords, WdfLanguage, WdfWords } from '../language.js';
import { PHASE_NAMES } from './duel-lines.js';
import { PILES, POSITIONS } from './field-lines.js';
import { cardName, counterName, figure, possessive } from './grammar.js';

const ZONES: Readonly<Record<Zone, string>> = {
  monster: 'a Monster Zone',
  'spell-trap': 'a Spell and Trap Zone',
  graveyard: 'the Graveyard',
  banished: 'the banished cards',
  hand: 'the hand',
  deck: 'the Deck',
  'extra-deck': 'the Extra Deck',
  material: 'under an Xyz Monster',
  out: 'out of play',
};

function slotName(slot: Slot): string {
  if (typeof slot === 'number') return `zone ${slot + 1}`;
  return slot === 'extra' ? 'the Extra Monster Zone' : 'the Field Zone';
}

/** A card by its name, and by its place where the name is not enough. */
function named(ref: CardRef, words: WdfActionWords, details?: CardFace): string {
  if (typeof ref !== 'string') {
    if ('top' in ref) return `the top card of ${possessive(words.name(ref.top))} Deck`;
    if ('bottom' in ref) return `the bottom card of ${possessive(words.name(ref.bottom))} Deck`;
    if ('random' in ref) return `a random card from ${possessive(words.name(ref.random))} ${PILES[ref.from ?? 'hand']}`;
    return cardName(described(ref, details), words);
  }
  const card = words.find(ref);
  const face = described(card?.face ?? {}, details);
  if (!card || card.slot === null || !words.needsPlace(card)) return cardName(face, words);
  const holder = words.name(card.monster ? card.seat : teamOf(card.seat));
  const sort = card.token ? 'Token' : `${card.faceUp ? '' : 'face-down '}${card.monster ? 'monster' : 'card'}`;
  return `${cardName(face, words, sort, holder)} in ${slotName(card.slot)}`;
}

/** The same card may be played from several piles. */
function source(ref: CardRef, words: WdfActionWords): string {
  const card = typeof ref === 'string' ? words.find(ref) : undefined;
  return card?.slot === null ? ` from ${ZONES[card.zone]}` : '';
}

const using = (verb: string, ids: readonly string[] | undefined, words: WdfActionWords): string =>
  ids?.length
    ? `, ${verb} ${listOf(
        ids.map((id) => named(id, words)),
        'and',
      )}`
    : '';

const into = (slot: Slot | undefined): string => (slot === undefined ? '' : ` in ${slotName(slot)}`);

const onField = (seat: Seat | undefined, words: WdfWords): string =>
  seat ? ` to ${possessive(words.name(seat))} field` : '';

const skipping = (skipDraw = false): string => (skipDraw ? ', skipping the draw' : '');

function lifeLabel(change: LifeChange, words: WdfWords): string {
  const who = words.name(change.seat);
  if (change.kind === 'halve') return `${possessive(who)} LP are halved`;
  const amount = figure(change.amount);
  return {
    damage: `${who} takes ${amount} damage`,
    pay: `${who} pays ${amount} LP`,
    lose: `${who} loses ${amount} LP`,
    gain: `${who} gains ${amount} LP`,
    set: `${possessive(who)} LP become ${amount}`,
  }[change.kind];
}

export const actions: Complete<WdfLanguage>['actions'] = {
  'enter-phase': ({ phase, byEffect }, { view }) => {
    if (view.phase === 'tag-window' && phase === 'draw') return 'Draw without tagging';
    if (view.phase === 'tag-window' && phase === 'standby' && byEffect) return 'Skip the Draw Phase';
    return `Go to ${PHASE_NAMES[phase].replace('The', 'the')}`;
  },
  'end-turn': () => 'End the turn',
  roll: ({ dice }, words) =>
    dice ? `Report a roll of ${dice.A} for ${words.name('A')} and ${dice.B} for ${words.name('B')}` : 'Roll the dice',
  'choose-start': ({ starter, first, skipDraw }, words) =>
    `${first ? `Go ${first === teamOf(starter) ? 'first' : 'second'}, and start` : 'Start'} with ${words.name(starter)}${skipping(skipDraw)}`,
  tag: ({ player, skipDraw }, words) =>
    `Tag ${words.name(partnerOf(words.view.teams[teamOf(player)].active))} in${skipping(skipDraw)}`,
  'hot-tag': ({ player }, words) => `Hot Tag ${words.name(partnerOf(player))} in`,
  attack: ({ target, damage }, words) => `Attack ${words.name(target)} for ${damage ? figure(damage) : 'no'} damage`,
  life: ({ changes }, words) =>
    listOf(
      changes.map((change) => lifeLabel(change, words)),
      'and',
    ),
  'action-card': ({ card }, words) => `Use the Action Card ${words.actionCard(card)}`,
  concede: ({ player }, words) => `Concede as ${words.name(player)}`,
  penalize: ({ team, rewindTo }, words) =>
    `${rewindTo === undefined ? 'Penalize' : 'Rewind, and penalize'} ${words.name(team)}`,
  ruling: ({ rewindTo, pardon }) => {
    if (rewindTo !== undefined) return 'Rewind by a ruling';
    return pardon === undefined ? 'Make a ruling' : 'Pardon an offense';
  },
  toss: ({ kind, results, count = results?.length ?? 1 }) => {
    const things = count === 1 ? `a ${kind}` : `${count} ${kind === 'coin' ? 'coins' : 'dice'}`;
    return results
      ? `Report ${listOf(results.map(String), 'and')} on ${things}`
      : `${kind === 'coin' ? 'Toss' : 'Roll'} ${things}`;
  },
  correction: ({ play }, words) => `Correct the table for ${words.name(play.player)}`,

  'normal-summon': ({ card, details, set, tributes, seat, slot }, words) =>
    `${set ? 'Set' : 'Normal Summon'} ${named(card, words, details)}${set ? ' in Defense Position' : ''}${onField(seat, words)}${into(slot)}${using('Tributing', tributes, words)}`,
  'special-summon': ({ card, details, position, seat, slot, materials, xyz }, words) =>
    `${xyz ? 'Xyz' : 'Special'} Summon ${named(card, words, details)}${source(card, words)}${onField(seat, words)}${into(slot)}` +
    `${position ? ` in ${POSITIONS[position]}` : ''}${using('using', materials, words)}`,
  'make-token': ({ details = {}, seat, slot }, words) =>
    `Special Summon ${cardName(details, words, 'Token')}${onField(seat, words)}${into(slot)}`,
  'change-position': ({ card, details, position, byEffect }, words) =>
    !byEffect && position === 'attack' && words.find(card)?.monster?.position === 'set'
      ? `Flip Summon ${named(card, words, details)}`
      : `Change ${named(card, words, details)} to ${POSITIONS[position]}`,
  'change-control': ({ player, card, seat = player }, words) =>
    `Give ${words.name(seat)} control of ${named(card, words)}`,
  'change-stats': ({ card }, words) => `Change the values of ${named(card, words)}`,
  'set-card': ({ card, details, slot }, words) => `Set ${named(card, words, details)}${into(slot)}`,
  activate: ({ card, details, slot }, words) =>
    `Activate ${named(card, words, details)}${source(card, words)}${into(slot)}`,
  move: ({ card, to }, words) =>
    `${to === 'banished' ? 'Banish' : 'Move'} ${named(card, words)}${source(card, words)}${to === 'banished' ? '' : ` to ${ZONES[to]}`}`,
  attach: ({ card, to }, words) => `Attach ${named(card, words)} to ${named(to, words)}`,
  detach: ({ card }, words) => `Detach ${named(card, words)}`,
  reveal: ({ card }, words) => `Reveal ${named(card, words)}`,
  draw: ({ player, seat = player, count = 1 }, words) =>
    `${seat === player ? 'Draw' : `Make ${words.name(seat)} draw`} ${count === 1 ? 'a card' : `${count} cards`}`,
  shuffle: ({ player, seat = player }, words) => `Shuffle ${possessive(words.name(seat))} Deck`,
  search: ({ player, seat = player }, words) => `Search ${possessive(words.name(seat))} Deck`,
  discard: ({ card }, words) => `Discard ${named(card, words)}`,
  battle: ({ attacker, defender }, words) =>
    `Attack ${defender === undefined ? 'directly' : named(defender, words)} with ${named(attacker, words)}`,
  counters: ({ card, name, change }, words) =>
    change < 0
      ? `Remove ${-change} ${counterName(name, -change)} from ${named(card, words)}`
      : `Place ${change} ${counterName(name, change)} on ${named(card, words)}`,
  describe: ({ card }, words) => `Describe ${named(card, words)}`,
  equip: ({ card, to }, words) => `Equip ${named(card, words)} to ${named(to, words)}`,
  excavate: ({ player, seat = player, count }, words) =>
    `Excavate the top ${count === 1 ? 'card' : `${count} cards`} of ${possessive(words.name(seat))} Deck`,
  show: ({ player, seat = player, zone }, words) => `Show ${possessive(words.name(seat))} ${PILES[zone]}`,
};

export const unknownAction = ({ type }: { readonly type: string }): string => `Do something else (${quote(type)})`;
