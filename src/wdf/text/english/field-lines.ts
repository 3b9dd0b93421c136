// Lines about cards. A card that the event keeps hidden is only "a card".
import { listOf } from '../../../core/text.js';
import type { BattlePosition, Place } from '../../model/card.js';
import type { SummonKind } from '../../model/events.js';
import { teamOf } from '../../model/seats.js';
import type { WdfWords } from '../language.js';
import { cardName, counterName, figure, possessive, type EventOf } from './grammar.js';

export const POSITIONS: Readonly<Record<BattlePosition, string>> = {
  attack: 'Attack Position',
  defense: 'Defense Position',
  set: 'face-down Defense Position',
};

export const PILES = { hand: 'hand', 'extra-deck': 'Extra Deck' } as const;

/** Partial, since a later release may know more. */
const SUMMONS: Readonly<Partial<Record<SummonKind, string>>> = {
  ritual: 'Ritual',
  fusion: 'Fusion',
  synchro: 'Synchro',
  xyz: 'Xyz',
  link: 'Link',
};

export function placeName({ zone, seat, slot }: Place, words: WdfWords): string {
  const own = possessive(words.name(seat));
  const shared = possessive(words.name(teamOf(seat)));
  switch (zone) {
    case 'monster':
      return `${own} ${slot === 'extra' ? 'Extra' : 'Main'} Monster Zone`;
    case 'spell-trap':
      return `${shared} ${slot === 'field' ? 'Field' : 'Spell and Trap'} Zone`;
    case 'graveyard':
      return `${shared} Graveyard`;
    case 'banished':
      return `${shared} banished cards`;
    case 'hand':
      return `${own} hand`;
    case 'deck':
      return `${own} Deck`;
    case 'extra-deck':
      return `${own} Extra Deck`;
    case 'material':
      return 'under an Xyz Monster';
    default:
      return 'out of play';
  }
}

export function moveLine(event: EventOf<'card-moved'>, words: WdfWords): string {
  const { reason, owner, face, from, to, position, by, summon } = event;
  const isMonster = from?.zone === 'monster' || to?.zone === 'monster';
  const sort = !from || !to ? 'Token' : isMonster ? 'monster' : 'card';
  const card = cardName(face, words, sort);
  const subject = words.card(face) ?? card.charAt(0).toUpperCase() + card.slice(1);
  const holder = words.name(from?.seat ?? owner);
  const held = cardName(face, words, sort, holder);
  const receiver = words.name(to?.seat ?? owner);
  const stance = position ? ` in ${POSITIONS[position]}` : '';
  const source = from ? ` from ${placeName(from, words)}` : '';
  const target = to ? placeName(to, words) : '';

  const summoner = by ? words.name(by) : receiver;
  const field = `${possessive(receiver)} field`;
  // A Pendulum Monster does not go where the verb implies.
  const detour = to?.zone === 'extra-deck' ? `, and went face-up to ${target}` : '';

  switch (reason) {
    case 'normal-summon':
      return `${summoner} Normal Summoned ${card}${by ? ` to ${field}` : ''}`;
    // The event says whose zones the monster went to, which need not be the summoner's.
    case 'special-summon':
    case 'token':
      return `${subject} was ${(summon && SUMMONS[summon]) ?? 'Special'} Summoned${source} to ${field}${stance}`;
    case 'set':
      return `${summoner} Set ${card}${isMonster && !by ? '' : ` in ${target}`}`;
    case 'activation':
      return `${receiver} placed ${card} in ${target}`;
    case 'control':
      return `${receiver} took control of ${held}`;
    case 'tribute':
      return `${held} was Tributed${detour}`;
    case 'material':
      return `${held} was used as material${detour}`;
    case 'attached':
      return `${held} was attached as Xyz material`;
    case 'detached':
      return `${held} was detached and sent to ${target}`;
    case 'destroyed':
      return `${held} was destroyed${detour}`;
    case 'unequipped':
      return `${held} lost the monster that it was equipped to${to ? `, and went to ${target}` : ''}`;
    case 'replaced':
      return `${held} made way for a new Field Spell`;
    case 'hand-limit':
      return `${holder} discarded ${card} for the hand limit`;
    case 'elimination':
      return `${held} left play with an eliminated player`;
    default:
      if (!to) return `${held} left the field and vanished`;
      if (to.zone === 'out') return `${held} left play`;
      if (to.zone === 'banished') return `${subject} was banished${source}`;
      return `${subject} went${source} to ${target}${stance}`;
  }
}

export function showLine({ type, player, face, at }: EventOf<'activated' | 'revealed'>, words: WdfWords): string {
  const goesWithoutSaying = type === 'activated' && (at.zone === 'monster' || at.zone === 'spell-trap');
  const where = at.zone === 'banished' ? 'among' : at.zone === 'material' ? 'from' : 'in';
  return `${words.name(player)} ${type} ${cardName(face, words)}${goesWithoutSaying ? '' : ` ${where} ${placeName(at, words)}`}`;
}

export function positionLine({ face, seat, position, reason }: EventOf<'position-changed'>, words: WdfWords): string {
  const held = cardName(face, words, 'monster', words.name(seat));
  switch (reason) {
    case 'player':
      return `${words.name(seat)} changed ${cardName(face, words, 'monster')} to ${POSITIONS[position]}`;
    case 'flip-summon':
      return `${words.name(seat)} Flip Summoned ${cardName(face, words, 'monster')}`;
    case 'battle':
      return `The attack flipped ${held} face-up`;
    default:
      return `An effect changed ${held} to ${POSITIONS[position]}`;
  }
}

export function statsLine({ face, atk, def, level }: EventOf<'stats-changed'>, words: WdfWords): string {
  const stat = (value: number | null): string => (value === null ? 'its original' : figure(value));
  const values = [`${stat(atk)} ATK`, `${stat(def)} DEF`];
  const noun = face.subtype === 'xyz' ? 'Rank' : 'Level';
  if (level !== undefined) values.push(level === null ? `its original ${noun}` : `${noun} ${level}`);
  return `An effect left ${cardName(face, words, 'monster')} with ${listOf(values, 'and')}`;
}

export function excavationLine({ player, seat, count, cards }: EventOf<'excavated'>, words: WdfWords): string {
  const names = cards.map(({ face }) => cardName(face, words));
  const found = names.length > 0 ? listOf(names, 'and') : count === 1 ? 'a card' : `${count} cards`;
  return `${words.name(player)} excavated ${found} from ${possessive(words.name(seat))} Deck`;
}

export function countersLine({ face, name, change, count }: EventOf<'counters-changed'>, words: WdfWords): string {
  const counters = `${figure(Math.abs(change))} ${counterName(name, Math.abs(change))}`;
  const card = cardName(face, words);
  return change < 0
    ? `An effect removed ${counters} from ${card}, leaving ${figure(count)}`
    : `An effect placed ${counters} on ${card}, making ${figure(count)}`;
}

export function descriptionLine({ player, face, at }: EventOf<'described'>, words: WdfWords): string {
  const where = at.zone === 'material' ? '' : at.zone === 'banished' ? 'among ' : 'in ';
  return `${words.name(player)} described ${cardName(face, words)} ${where}${placeName(at, words)}`;
}

export function battleLine({ player, target, attacker, defender }: EventOf<'battled'>, words: WdfWords): string {
  const attacked = `${cardName(attacker.face, words, 'monster', words.name(player))} attacked`;
  const atk = `${figure(attacker.value)} ATK`;
  return defender
    ? `${attacked} ${cardName(defender.face, words, 'monster', words.name(target))}, ${atk} against ${figure(defender.value)}`
    : `${attacked} ${words.name(target)} directly with ${atk}`;
}
