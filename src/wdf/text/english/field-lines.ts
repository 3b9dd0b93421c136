// Lines about cards. A card that the event keeps hidden is only "a card".
import { teamOf } from '../duel/seats.js';
import type { BattlePosition, Place } from '../field/card.js';
import { cardName, figure, possessive, type EventOf, type Names } from './words.js';

const POSITIONS: Readonly<Record<BattlePosition, string>> = {
  attack: 'Attack Position',
  defense: 'Defense Position',
  set: 'face-down Defense Position',
};

function placeName(names: Names, { zone, seat, slot }: Place): string {
  const own = possessive(names[seat]);
  const shared = possessive(names[teamOf(seat)]);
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

export function moveLine(names: Names, event: EventOf<'card-moved'>): string {
  const { reason, owner, face, from, to, position } = event;
  const isMonster = from?.zone === 'monster' || to?.zone === 'monster';
  const sort = !from || !to ? 'Token' : isMonster ? 'monster' : 'card';
  const card = cardName(face, sort);
  const subject = face?.name ?? card.charAt(0).toUpperCase() + card.slice(1);
  const held = cardName(face, sort, names[from?.seat ?? owner]);
  const receiver = names[to?.seat ?? owner];
  const stance = position ? ` in ${POSITIONS[position]}` : '';
  const source = from ? ` from ${placeName(names, from)}` : '';
  const target = to ? placeName(names, to) : '';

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

export function showLine(names: Names, { type, player, face, at }: EventOf<'activated' | 'revealed'>): string {
  const goesWithoutSaying = type === 'activated' && (at.zone === 'monster' || at.zone === 'spell-trap');
  const where = at.zone === 'banished' ? 'among' : at.zone === 'material' ? 'from' : 'in';
  return `${names[player]} ${type} ${cardName(face)}${goesWithoutSaying ? '' : ` ${where} ${placeName(names, at)}`}`;
}

export function positionLine(names: Names, { face, seat, position, reason }: EventOf<'position-changed'>): string {
  const held = cardName(face, 'monster', names[seat]);
  switch (reason) {
    case 'player':
      return `${names[seat]} changed ${cardName(face, 'monster')} to ${POSITIONS[position]}`;
    case 'flip-summon':
      return `${names[seat]} Flip Summoned ${cardName(face, 'monster')}`;
    case 'battle':
      return `The attack flipped ${held} face-up`;
    default:
      return `An effect changed ${held} to ${POSITIONS[position]}`;
  }
}

export function statsLine({ face, atk, def }: EventOf<'stats-changed'>): string {
  const stat = (value: number | null): string => (value === null ? 'its original' : figure(value));
  return `An effect left ${cardName(face, 'monster')} with ${stat(atk)} ATK and ${stat(def)} DEF`;
}

export function battleLine(names: Names, { player, target, attacker, defender }: EventOf<'battled'>): string {
  const attacked = `${cardName(attacker.face, 'monster', names[player])} attacked`;
  const atk = `${figure(attacker.value)} ATK`;
  return defender
    ? `${attacked} ${cardName(defender.face, 'monster', names[target])}, ${atk} against ${figure(defender.value)}`
    : `${attacked} ${names[target]} directly with ${atk}`;
}
