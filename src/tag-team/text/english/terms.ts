// Amounts as noun phrases, and conditions as statements.
import type { Complete } from '../../../core/language.js';
import { listOf } from '../../../core/text.js';
import type { Amount } from '../../effects/amounts.js';
import type { Condition } from '../../effects/conditions.js';
import type { Subject, Target } from '../../effects/targets.js';
import type { TagTeamLanguage } from '../language/language.js';
import type { RulesWords } from '../language/words.js';
import { counted } from './grammar.js';
import { groupOf, possessiveOf, targetAs, yourToken } from './targets.js';

export const amounts: Complete<TagTeamLanguage>['amounts'] = {
  number: (amount) => String(amount),
  power: ({ of }, words, whose) => reading('Power', of, words, whose),
  hp: ({ of }, words, whose) => reading('HP', of, words, whose),
  count: ({ counter, of }, words, whose) => reading(`${words.counter(counter)} count`, of, words, whose),
  'power-now': ({ of }, words, whose) => reading('current Power', of, words, whose),
  'power-gained': ({ of }, words) => `the Power gained this turn by ${doer(of, words)}`,
  'attacks-made': ({ of }, words) => `the number of Attacks made this turn by ${doer(of, words)}`,
  'cards-played': ({ of, inLast }, words) => `the number of cards played by ${doer(of, words)} ${periodOf(inLast)}`,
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
  half: ({ amount }, words) => `half of ${operand(amount, words)} (rounded down)`,
};

const periodOf = (inLast: number | undefined): string =>
  inLast === undefined ? 'earlier in this round' : `in this round's last ${counted(inLast, 'turn')}`;

const doer = (of: Subject, words: RulesWords): string => (of === 'target' ? 'the target' : targetAs('all', of, words));

function reading(what: string, of: Subject, words: RulesWords, whose = "the target's"): string {
  if (of === 'target') return `${whose} ${what}`;
  const owner = possessiveOf(of, words);
  return owner ? `${owner} ${what}` : `the total ${what} of ${targetAs('all', of, words)}`;
}

/** English has no operator precedence, so arithmetic inside arithmetic is bracketed. */
function operand(amount: Amount, words: RulesWords, whose?: string): string {
  const text = words.amount(amount, whose);
  if (typeof amount === 'number' || 'of' in amount) return text;
  return amount.type === 'minus' ? `(${text}, but not below 0)` : `(${text})`;
}

export const conditions: Complete<TagTeamLanguage>['conditions'] = {
  range: (range, words) => deedText(range, words) ?? rangeText(range, words, false),
  holds: ({ target, token }, words) =>
    `${targetAs('any', target, words)} ${target === 'you' ? 'hold' : 'holds'} ${yourToken(token, words)}`,
  'in-form': ({ form }, words) => `you are in ${words.form(form)} form`,
  'opponent-starred': () => 'the Opponent played their starred card',
  not: ({ condition }, words) => words.negation(condition),
  all: (all, words) => joined(all.conditions, words.condition, 'and'),
};

/** A negation is carried down to the verb, which spares the reader "it is not true that". */
export const negations: Complete<TagTeamLanguage>['negations'] = {
  range: (range, words) => rangeText(range, words, true),
  holds: ({ target, token }, words) => `${lacking(target, words)} ${yourToken(token, words)}`,
  'in-form': ({ form }, words) => `you are not in ${words.form(form)} form`,
  'opponent-starred': () => 'the Opponent did not play their starred card',
  not: ({ condition }, words) => words.condition(condition),
  all: (all, words) => joined(all.conditions, words.negation, 'or'),
};

/** A list inside a list is bracketed. */
function joined(parts: readonly Condition[], say: (part: Condition) => string, joiner: 'and' | 'or'): string {
  const texts = parts.map((part) => (parts.length > 1 && isList(part) ? `(${say(part)})` : say(part)));
  return listOf(texts, joiner);
}

function isList(condition: Condition): boolean {
  if (condition.type === 'not') return isList(condition.condition);
  return condition.type === 'all' && (condition.conditions.length > 1 || condition.conditions.some(isList));
}

/** "Either Opponent has Attacked this turn" reads better than a count of Attacks that is at least 1. */
function deedText({ amount, min, max }: Condition & { type: 'range' }, words: RulesWords): string | undefined {
  if (typeof amount === 'number' || !('of' in amount) || amount.of === 'target') return undefined;
  if (!min || max !== undefined) return undefined;
  const has = `${targetAs('any', amount.of, words)} ${amount.of === 'you' ? 'have' : 'has'}`;
  if (amount.type === 'attacks-made' && min === 1) return `${has} Attacked this turn`;
  if (amount.type === 'power-gained' && min === 1) return `${has} gained Power this turn`;
  // The cards of a group are added up, which "either" would not say.
  if (amount.type !== 'cards-played' || groupOf(amount.of, words)) return undefined;
  return `${has} played at least ${counted(min, 'card')} ${periodOf(amount.inLast)}`;
}

function rangeText({ amount, min, max }: Condition & { type: 'range' }, words: RulesWords, negated: boolean): string {
  const floored = typeof amount !== 'number' && amount.type === 'minus';
  const is = `${floored ? operand(amount, words, 'your') : words.amount(amount, 'your')} is`;
  if (max === undefined) return `${is} ${negated ? 'less than' : 'at least'} ${min ?? 0}`;
  if (max === (min ?? 0)) return `${is} ${negated ? 'not' : 'exactly'} ${max}`;
  if (min === undefined) return `${is} ${negated ? 'more than' : 'at most'} ${max}`;
  return `${is} ${negated ? 'not ' : ''}from ${min} to ${max}`;
}

function lacking(target: Target, words: RulesWords): string {
  const group = groupOf(target, words);
  return group ? `${group.none} holds` : `${words.target(target)} ${target === 'you' ? 'do' : 'does'} not hold`;
}
