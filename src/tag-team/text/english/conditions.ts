// Conditions as statements that can follow "if".
import type { Complete } from '../../../core/language.js';
import { listOf } from '../../../core/text.js';
import type { Condition } from '../../effects/conditions.js';
import type { Target } from '../../effects/targets.js';
import type { TagTeamLanguage } from '../language/language.js';
import type { RulesWords } from '../language/words.js';
import { operand, periodOf } from './amounts.js';
import { counted } from './phrases.js';
import { groupOf, targetAs, yourToken } from './targets.js';

export const conditions: Complete<TagTeamLanguage>['conditions'] = {
  range: (range, words) => activityText(range, words) ?? rangeText(range, words, false),
  holds: ({ target, token }, words) =>
    `${targetAs('any', target, words)} ${target === 'you' ? 'hold' : 'holds'} ${yourToken(token, words)}`,
  'in-form': ({ form }, words) => `you are in ${words.form(form)} form`,
  'opponent-starred': () => 'the Opponent played their starred card',
  not: ({ condition }, words) => words.negation(condition),
  all: (all, words) => joined(all.conditions, words.condition, 'and'),
  any: (any, words) => joined(any.conditions, words.condition, 'or'),
};

/** Each negation is written on the verb ("does not hold"), which reads better than "it is not true that". */
export const negations: Complete<TagTeamLanguage>['negations'] = {
  range: (range, words) => rangeText(range, words, true),
  holds: ({ target, token }, words) => `${nobodyHolds(target, words)} ${yourToken(token, words)}`,
  'in-form': ({ form }, words) => `you are not in ${words.form(form)} form`,
  'opponent-starred': () => 'the Opponent did not play their starred card',
  not: ({ condition }, words) => words.condition(condition),
  all: (all, words) => joined(all.conditions, words.negation, 'or'),
  any: (any, words) => joined(any.conditions, words.negation, 'and'),
};

/** A list inside a list is bracketed. */
function joined(parts: readonly Condition[], say: (part: Condition) => string, joiner: 'and' | 'or'): string {
  const texts = parts.map((part) => (parts.length > 1 && isList(part) ? `(${say(part)})` : say(part)));
  return listOf(texts, joiner);
}

function isList(condition: Condition): boolean {
  if (condition.type === 'not') return isList(condition.condition);
  return 'conditions' in condition && (condition.conditions.length > 1 || condition.conditions.some(isList));
}

/** "Either Opponent has Attacked this turn" reads better than a count of Attacks that is at least 1. */
function activityText({ amount, min, max }: Condition & { type: 'range' }, words: RulesWords): string | undefined {
  if (typeof amount === 'number' || !('of' in amount) || amount.of === 'target') return undefined;
  if (!min || max !== undefined) return undefined;
  const has = `${targetAs('any', amount.of, words)} ${amount.of === 'you' ? 'have' : 'has'}`;
  if (amount.type === 'attacks-made' && min === 1) return `${has} Attacked this turn`;
  if (amount.type === 'power-gained' && min === 1) return `${has} gained Power this turn`;
  if (amount.type === 'hp-lost' && min === 1) return `${has} lost HP this turn`;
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

function nobodyHolds(target: Target, words: RulesWords): string {
  const group = groupOf(target, words);
  return group ? `${group.none} holds` : `${words.target(target)} ${target === 'you' ? 'do' : 'does'} not hold`;
}
