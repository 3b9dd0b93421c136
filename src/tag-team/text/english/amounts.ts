// Amounts as noun phrases.
import type { Complete } from '../../../core/language.js';
import type { Amount } from '../../effects/amounts.js';
import type { Subject } from '../../effects/targets.js';
import type { TagTeamLanguage } from '../language/language.js';
import type { RulesWords } from '../language/words.js';
import { counted } from './phrases.js';
import { possessiveOf, targetAs } from './targets.js';

export const amounts: Complete<TagTeamLanguage>['amounts'] = {
  number: (amount) => String(amount),
  power: ({ of }, words, whose) => reading('Power', of, words, whose),
  hp: ({ of }, words, whose) => reading('HP', of, words, whose),
  count: ({ counter, of }, words, whose) => reading(`${words.counter(counter)} count`, of, words, whose),
  'power-now': ({ of }, words, whose) => reading('current Power', of, words, whose),
  'power-gained': ({ of }, words) => `the Power gained this turn by ${actorName(of, words)}`,
  'hp-lost': ({ of }, words) => `the HP lost this turn by ${actorName(of, words)}`,
  'attacks-made': ({ of }, words) => `the number of Attacks made this turn by ${actorName(of, words)}`,
  'cards-played': ({ of, inLast }, words) =>
    `the number of cards played by ${actorName(of, words)} ${periodOf(inLast)}`,
  'at-turn-start': ({ amount }, words) => `${operand(amount, words)} at the start of the turn`,
  banded: ({ amount, bands }, words) => {
    const rows = bands.map(([from, number], i) => {
      const to = (bands[i + 1]?.[0] ?? Infinity) - 1;
      return `${number} if ${i === 0 ? 'it is ' : ''}${from}${to === from ? '' : to === Infinity ? ' or more' : ` to ${to}`}`;
    });
    return `a number set by ${operand(amount, words)} (${rows.join('; ')})`;
  },
  plus: ({ left, right }, words) => `${operand(left, words)} plus ${operand(right, words)}`,
  minus: ({ left, right }, words) => `${operand(left, words)} minus ${operand(right, words)}`,
  times: ({ left, right }, words) =>
    `${left === 2 ? 'twice' : `${operand(left, words)} times`} ${operand(right, words)}`,
  min: ({ left, right }, words) => `the smaller of ${operand(left, words)} and ${operand(right, words)}`,
  max: ({ left, right }, words) => `the larger of ${operand(left, words)} and ${operand(right, words)}`,
  half: ({ amount }, words) => `half of ${operand(amount, words)} (rounded down)`,
};

export const periodOf = (inLast: number | undefined): string =>
  inLast === undefined ? 'earlier in this round' : `in this round's last ${counted(inLast, 'turn')}`;

const actorName = (of: Subject, words: RulesWords): string =>
  of === 'target' ? 'the target' : targetAs('all', of, words);

function reading(what: string, of: Subject, words: RulesWords, whose = "the target's"): string {
  if (of === 'target') return `${whose} ${what}`;
  const owner = possessiveOf(of, words);
  return owner ? `${owner} ${what}` : `the total ${what} of ${targetAs('all', of, words)}`;
}

/** English has no operator precedence, so arithmetic inside arithmetic is bracketed. */
export function operand(amount: Amount, words: RulesWords, whose?: string): string {
  const text = words.amount(amount, whose);
  if (typeof amount === 'number' || 'of' in amount) return text;
  return amount.type === 'minus' ? `(${text}, but not below 0)` : `(${text})`;
}
