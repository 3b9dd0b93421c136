// Lines about offenses. The events that follow one say what its penalty did.
import type { Offense, WdfWords } from '../../wdf/index.js';
import { wordFor } from '../grammar.js';
import { lp, teamName, whose, type EventOf, type French } from './phrases.js';

const OFFENSES: Readonly<Record<Offense, string>> = {
  'tag-in-opening': 'un relais pendant les tours d’ouverture',
  'extra-hot-tag': 'un relais éclair de trop',
  'benched-attack': 'une attaque depuis le banc',
  'benched-action': 'une action depuis le banc',
  'mistimed-tag': 'un relais au mauvais moment',
};

const ORDINALS = ['première', 'deuxième', 'troisième', 'quatrième'];

export const offenseName = (level: number): string => `${ORDINALS[level - 1] ?? 'nouvelle'} infraction`;

export const withReason = (line: string, reason: string | null): string => (reason ? `${line}\u00a0: ${reason}` : line);

export function offenseLine({ team, offense, level, player, reason }: EventOf<'offense'>, words: WdfWords): string {
  const act = offense && wordFor(offense, OFFENSES);
  const count = `${offenseName(level)}${level === 1 ? ', avertissement' : ''}`;
  // Only the referee gives a reason.
  const charge =
    player && reason === null
      ? `${words.name(player)}, ${whose(team, words)}, commet une faute${act ? `\u00a0: ${act}` : ''}`
      : `L’arbitre sanctionne ${player ? `${words.name(player)} (${words.name(team)})` : teamName(team, words)}${act ? ` pour ${act}` : ''}`;
  return withReason(`${charge} (${count})`, reason);
}

export const penalty: French['penalty'] = (level) =>
  ['un avertissement', `la perte de ${lp(2000)}`, 'un relais forcé et une Battle Phase sautée', 'la perte du Duel'][
    level - 1
  ] ?? 'aucune pénalité';
