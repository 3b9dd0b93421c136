// Lines about turns, tags and Life Points. Each `default` also takes the reasons that a later release adds.
import { listOf } from '../../../core/text.js';
import type { Phase } from '../../model/duel.js';
import { rivalOf, teamOf } from '../../model/seats.js';
import type { WdfWords } from '../language.js';
import { figure, possessive, type EventOf } from './grammar.js';

export const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  draw: 'The Draw Phase',
  standby: 'The Standby Phase',
  main1: 'Main Phase 1',
  battle: 'The Battle Phase',
  main2: 'Main Phase 2',
  end: 'The End Phase',
};

export function rollLine({ dice, winner }: EventOf<'rolled'>, words: WdfWords): string {
  return winner
    ? `${words.name(winner)} won the roll, ${dice[winner]} to ${dice[rivalOf(winner)]}`
    : `Both teams rolled ${dice.A} and must roll again`;
}

export function tossLine({ results, reported }: EventOf<'tossed'>): string {
  const [one, many] = typeof results[0] === 'number' ? ['die', 'dice'] : ['coin', 'coins'];
  return `The ${results.length === 1 ? one : many}${reported ? ' at the table' : ''} came up ${listOf(results.map(String), 'and')}`;
}

export function startLine({ team, starter, first }: EventOf<'start-chosen'>, words: WdfWords): string {
  const order = first ? `to go ${first === team ? 'first' : 'second'}, with ` : '';
  return `${words.name(team)} chose ${order}${words.name(starter)} to start`;
}

export function tagLine({ player, reason }: EventOf<'tagged-in'>, words: WdfWords): string {
  const cameIn = `${words.name(player)} came in for ${words.name(teamOf(player))}`;
  switch (reason) {
    case 'tag':
      return `${words.name(player)} tagged in for ${words.name(teamOf(player))}`;
    case 'hot-tag':
      return `${cameIn} on a Hot Tag`;
    case 'elimination':
      return `${cameIn} to replace an eliminated partner`;
    case 'penalty':
      return `${cameIn} on a forced tag`;
    case 'ruling':
      return `${cameIn} by the referee's ruling`;
    default:
      return cameIn;
  }
}

export function lifeLine({ player, from, to, reason }: EventOf<'lp-changed'>, words: WdfWords): string {
  const who = words.name(player);
  if (from === to) return `${who} stayed at ${figure(to)} LP`;
  const fell = (verb: string, how = ''): string =>
    `${who} ${verb} ${figure(from - to)} LP${how}, leaving ${figure(to)}`;
  const change = `from ${figure(from)} to ${figure(to)}`;
  switch (reason) {
    case 'battle':
      return fell('lost', ' to battle damage');
    case 'damage':
      return fell('lost', ' to damage');
    case 'penalty':
      return fell('lost', ' as a penalty');
    case 'lose':
      return fell('lost');
    case 'pay':
      return fell('paid');
    case 'gain':
      return `${who} gained ${figure(to - from)} LP, making ${figure(to)}`;
    case 'halve':
      return `${possessive(who)} LP were halved, ${change}`;
    case 'ruling':
      return `The referee changed ${possessive(who)} LP ${change}`;
    default:
      return `${possessive(who)} LP went ${change}`;
  }
}

export function eliminationLine({ player, reason }: EventOf<'eliminated'>, words: WdfWords): string {
  switch (reason) {
    case 'deck-out':
      return `${words.name(player)} could not draw and was eliminated`;
    case 'concession':
      return `${words.name(player)} conceded and was eliminated`;
    case 'ruling':
      return `${words.name(player)} was eliminated by the referee's ruling`;
    default:
      return `${words.name(player)} was eliminated`;
  }
}

export function resultLine({ result: { winner, reason } }: EventOf<'game-ended'>, words: WdfWords): string {
  const outcome = winner ? `${words.name(winner)} won the duel` : 'The duel ended in a draw';
  switch (reason) {
    case 'elimination':
      return `${outcome}, with ${winner ? 'both opponents' : 'all four players'} eliminated`;
    case 'offenses':
      return `${outcome} on the other team's fourth offense`;
    case 'ruling':
      return `${outcome} by the referee's ruling`;
    default:
      return outcome;
  }
}
