// Lines about cards. A card that the event keeps hidden is only "a card".
import { teamOf } from '../../model/seats.js';
import type { BattlePosition, Place } from '../../model/card.js';
import type { WdfWords } from '../language/words.js';
import { cardName, figure, possessive, type EventOf } from './grammar.js';

export const POSITIONS: Readonly<Record<BattlePosition, string>> = {
  attack: 'Attack Position',
  defense: 'Defense Position',
  set: 'face-down Defense Position',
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
  const { reason, owner, face, from, to, position } = event;
  const isMonster = from?.zone === 'monster' || to?.zone === 'monster';
  const sort = !from || !to ? 'Token' : isMonster ? 'monster' : 'card';
  const card = cardName(face, words, sort);
  const subject = words.card(face) ?? card.charAt(0).toUpperCase() + card.slice(1);
  const held = cardName(face, words, sort, words.name(from?.seat ?? owner));
  const receiver = words.name(to?.seat ?? owner);
  const stance = position ? ` in ${POSITIONS[position]}` : '';
  const source = from ? ` from ${placeName(from, words)}` : '';
  const target = to ? placeName(to, words) : '';

  switch (reason) {
    case 'normal-summon':
      return `${receiver} Normal Summoned ${card}`;
    // The event says whose zones the monster went to, which need not be the summoner's.
    case 'special-summon':
    case 'token':
      return `${subject} was Special Summoned${source} to ${possessive(receiver)} field${stance}`;
    case 'set':
      return `${receiver} Set ${card}${isMonster ? '' : ` in ${target}`}`;
    case 'activation':
      return `${receiver} placed ${card} in ${target}`;
    case 'control':
      return `${receiver} took control of ${held}`;
    case 'tribute':
      return `${held} was Tributed`;
    case 'material':
      return `${held} was used as material`;
    case 'attached':
      return `${held} was attached as Xyz material`;
    case 'detached':
      return `${held} was detached and sent to ${target}`;
    case 'destroyed':
      return `${held} was destroyed`;
    case 'replaced':
      return `${held} made way for a new Field Spell`;
    case 'hand-limit':
      return `${receiver} discarded ${card} for the hand limit`;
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

export function statsLine({ face, atk, def }: EventOf<'stats-changed'>, words: WdfWords): string {
  const stat = (value: number | null): string => (value === null ? 'its original' : figure(value));
  return `An effect left ${cardName(face, words, 'monster')} with ${stat(atk)} ATK and ${stat(def)} DEF`;
}

export function battleLine({ player, target, attacker, defender }: EventOf<'battled'>, words: WdfWords): string {
  const attacked = `${cardName(attacker.face, words, 'monster', words.name(player))} attacked`;
  const atk = `${figure(attacker.value)} ATK`;
  return defender
    ? `${attacked} ${cardName(defender.face, words, 'monster', words.name(target))}, ${atk} against ${figure(defender.value)}`
    : `${attacked} ${words.name(target)} directly with ${atk}`;
}
