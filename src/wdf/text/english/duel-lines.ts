// Lines about turns, tags and Life Points. Each `default` also takes the reasons that a later release adds.
import type { Phase, Result } from '../duel/duel.js';
import { rivalOf, teamOf } from '../duel/seats.js';
import { figure, possessive, type EventOf, type Names } from './words.js';

export const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  draw: 'The Draw Phase',
  standby: 'The Standby Phase',
  main1: 'Main Phase 1',
  battle: 'The Battle Phase',
  main2: 'Main Phase 2',
  end: 'The End Phase',
};

export function rollLine(names: Names, { dice, winner }: EventOf<'rolled'>): string {
  return winner
    ? `${names[winner]} won the roll, ${dice[winner]} to ${dice[rivalOf(winner)]}`
    : `Both teams rolled ${dice.A} and must roll again`;
}

export function startLine(names: Names, { team, starter, first }: EventOf<'start-chosen'>): string {
  const order = first ? `to go ${first === team ? 'first' : 'second'}, with ` : '';
  return `${names[team]} chose ${order}${names[starter]} to start`;
}

export function tagLine(names: Names, { player, reason }: EventOf<'tagged-in'>): string {
  const cameIn = `${names[player]} came in for ${names[teamOf(player)]}`;
  switch (reason) {
    case 'tag':
      return `${names[player]} tagged in for ${names[teamOf(player)]}`;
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

export function lifeLine(names: Names, { player, from, to, reason }: EventOf<'lp-changed'>): string {
  const who = names[player];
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

export function eliminationLine(names: Names, { player, reason }: EventOf<'eliminated'>): string {
  switch (reason) {
    case 'deck-out':
      return `${names[player]} could not draw and was eliminated`;
    case 'concession':
      return `${names[player]} conceded and was eliminated`;
    case 'ruling':
      return `${names[player]} was eliminated by the referee's ruling`;
    default:
      return `${names[player]} was eliminated`;
  }
}

export function resultLine(names: Names, { winner, reason }: Result): string {
  const outcome = winner ? `${names[winner]} won the duel` : 'The duel ended in a draw';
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
