// Lines about turns, tags and Life Points. An unknown reason from a later release gets a general line.
import type { WdfWords } from '../../wdf/index.js';
import { allOf, figure, wordFor } from '../grammar.js';
import { damage, lp, rivalOf, teamName, teamOf, tossResult, whose, type EventOf } from './phrases.js';

export function rollLine({ dice, winner }: EventOf<'rolled'>, words: WdfWords): string {
  return winner
    ? `${teamName(winner, words)} remporte le lancer de dé, ${figure(dice[winner])} à ${figure(dice[rivalOf(winner)])}`
    : `Les deux équipes font ${figure(dice.A)} et doivent relancer`;
}

export function tossLine({ results, reported }: EventOf<'tossed'>): string {
  const isDie = typeof results[0] === 'number';
  const [s, nt] = results.length === 1 ? ['', ''] : ['s', 'nt'];
  const things = isDie ? `Le${s} dé${s}` : `${s ? 'Les' : 'La'} pièce${s}`;
  const line = `${things} ${isDie ? `donne${nt}` : `tombe${nt} sur`} ${allOf(results.map(tossResult))}`;
  return reported ? `${line} (lancer fait à la table)` : line;
}

export function startLine({ team, starter, first }: EventOf<'start-chosen'>, words: WdfWords): string {
  const order = first ? `de jouer en ${first === team ? 'premier' : 'second'} et ` : '';
  return `${teamName(team, words)} choisit ${order}de commencer avec ${words.name(starter)}`;
}

export function tagLine({ player, reason }: EventOf<'tagged-in'>, words: WdfWords): string {
  const team = teamName(teamOf(player), words);
  const entersFor = `entre en jeu pour ${team}`;
  const line = wordFor(reason, {
    opening: entersFor,
    tag: `prend le relais pour ${team}`,
    'hot-tag': `${entersFor} grâce à un relais éclair`,
    elimination: `${entersFor} après l’élimination de son binôme`,
    penalty: `${entersFor} à la suite d’un relais forcé`,
    ruling: `${entersFor} sur décision de l’arbitre`,
  });
  return `${words.name(player)} ${line ?? entersFor}`;
}

export function lifeLine({ player, from, to, reason }: EventOf<'lp-changed'>, words: WdfWords): string {
  const who = words.name(player);
  if (from === to) return `${who} reste à ${lp(to)}`;
  const amount = Math.abs(to - from);
  const left = `et tombe à ${lp(to)}`;
  const change = `de ${figure(from)} à ${figure(to)}`;
  const plain = `Les LP ${whose(player, words)} passent ${change}`;
  const line = wordFor(reason, {
    battle: `${who} reçoit ${damage(amount)} de combat ${left}`,
    damage: `${who} reçoit ${damage(amount)} ${left}`,
    penalty: `${who} perd ${lp(amount)} de pénalité ${left}`,
    lose: `${who} perd ${lp(amount)} ${left}`,
    pay: `${who} paie ${lp(amount)} ${left}`,
    gain: `${who} gagne ${lp(amount)} et monte à ${lp(to)}`,
    halve: `Les LP ${whose(player, words)} sont divisés par deux et passent ${change}`,
    ruling: `L’arbitre fait passer les LP ${whose(player, words)} ${change}`,
    set: plain,
    concession: plain,
    'deck-out': plain,
  });
  return line ?? plain;
}

export function eliminationLine({ player, reason }: EventOf<'eliminated'>, words: WdfWords): string {
  const line = wordFor(reason, {
    lp: 'n’a plus de LP et quitte le Duel',
    'deck-out': 'ne peut plus piocher et quitte le Duel',
    concession: 'abandonne et quitte le Duel',
    ruling: 'quitte le Duel sur décision de l’arbitre',
  });
  return `${words.name(player)} ${line ?? 'quitte le Duel'}`;
}

export function resultLine({ result: { winner, reason } }: EventOf<'game-ended'>, words: WdfWords): string {
  const outcome = winner ? `${teamName(winner, words)} remporte le Duel` : 'Le Duel se termine par un match nul';
  const how = wordFor(reason, {
    elimination: ` après l’élimination ${winner ? 'de ses deux adversaires' : 'des quatre Duellistes'}`,
    offenses: ' à la quatrième infraction de l’autre équipe',
    ruling: ' sur décision de l’arbitre',
  });
  return outcome + (how ?? '');
}
