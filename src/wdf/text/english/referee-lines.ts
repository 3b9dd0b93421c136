// Lines about offenses. The events that follow one say what its penalty did.
import type { Offense } from '../../model/book.js';
import type { WdfWords } from '../language/words.js';
import type { EventOf } from './grammar.js';

/** Partial, since a later release may know more. */
const OFFENSES: Readonly<Partial<Record<Offense, string>>> = {
  'tag-in-opening': 'tagging in the opening turns',
  'extra-hot-tag': 'calling a Hot Tag with none left',
  'benched-attack': 'attacking from the bench',
  'benched-action': 'playing from the bench',
  'mistimed-tag': 'tagging at the wrong time',
} satisfies Record<Offense, string>;

const ORDINALS = ['first', 'second', 'third', 'fourth'];

export const offenseName = (level: number): string => `${ORDINALS[level - 1] ?? 'further'} offense`;

export function offenseLine({ team, offense, level, player, reason }: EventOf<'offense'>, words: WdfWords): string {
  const act = offense && OFFENSES[offense];
  const count = `${offenseName(level)}${level === 1 ? ', a warning' : ''}`;
  const charge = player
    ? `${words.name(player)} of ${words.name(team)} made an Illegal Tag${act ? ` by ${act}` : ''}`
    : `The referee penalized ${words.name(team)}${act ? ` for ${act}` : ''}`;
  return `${charge} (${count})${reason ? `: ${reason}` : ''}`;
}

const PENALTIES = [
  'a warning',
  'the loss of 2,000 LP',
  'a forced tag and a skipped Battle Phase',
  'the loss of the duel',
];

export const penaltyPhrase = (level: number): string => PENALTIES[level - 1] ?? 'no penalty';
