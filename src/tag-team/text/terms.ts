// Amounts as noun phrases, and conditions as statements.
import { listOf } from '../../core/text.js';
import type { Amount, Condition, Subject, Target } from '../fighter/terms.js';
import { allOf, anyOf, eachOf, isOne, noneOf, yourToken } from './targets.js';
import { titleOf } from './words.js';

/** "your", "the Opponent's": for a target that is one Fighter. */
export const possessiveOf = (target: Target): string => (target === 'you' ? 'your' : `${eachOf(target)}'s`);

/** `whose` is the possessive to use where the amount reads the effect's own target. */
export function amountText(amount: Amount, whose = 'your'): string {
  if (typeof amount === 'number') return String(amount);
  switch (amount.type) {
    case 'power':
      return reading('Power', amount.of, whose);
    case 'hp':
      return reading('HP', amount.of, whose);
    case 'count':
      return reading(`${titleOf(amount.counter)} count`, amount.of, whose);
    case 'plus':
    case 'minus':
    case 'times':
      if (amount.type === 'times' && amount.left === 2) return `twice ${operand(amount.right, whose)}`;
      return `${operand(amount.left, whose)} ${amount.type} ${operand(amount.right, whose)}`;
    case 'half':
      return `half of ${operand(amount.amount, whose)} (rounded down)`;
  }
}

function reading(what: string, of: Subject, whose: string): string {
  if (of === 'target') return `${whose} ${what}`;
  return isOne(of) ? `${possessiveOf(of)} ${what}` : `the total ${what} of ${allOf(of)}`;
}

/** English has no operator precedence, so arithmetic inside arithmetic is bracketed. */
function operand(amount: Amount, whose: string): string {
  const text = amountText(amount, whose);
  if (typeof amount === 'number' || 'of' in amount) return text;
  return amount.type === 'minus' ? `(${text}, but not below 0)` : `(${text})`;
}

/** A negation is carried down to the verb, which spares the reader "it is not true that". */
export function conditionText(condition: Condition, negated = false, nested = false): string {
  switch (condition.type) {
    case 'range': {
      const { amount, min, max } = condition;
      const floored = typeof amount !== 'number' && amount.type === 'minus';
      return `${floored ? operand(amount, 'your') : amountText(amount)} is ${rangeText(min, max, negated)}`;
    }
    case 'holds':
      return `${holding(condition.target, negated)} ${yourToken(condition.token)}`;
    case 'in-form':
      return `you are ${negated ? 'not ' : ''}in ${titleOf(condition.form)} form`;
    case 'opponent-starred':
      return `the Opponent ${negated ? 'did not play' : 'played'} their starred card`;
    case 'not':
      return conditionText(condition.condition, !negated, nested);
    case 'all': {
      const several = condition.conditions.length > 1;
      const parts = condition.conditions.map((part) => conditionText(part, negated, nested || several));
      const text = listOf(parts, negated ? 'or' : 'and');
      return nested && several ? `(${text})` : text;
    }
  }
}

function rangeText(min: number | undefined, max: number | undefined, negated: boolean): string {
  if (max === undefined) return `${negated ? 'less than' : 'at least'} ${min ?? 0}`;
  if (max === (min ?? 0)) return `${negated ? 'not' : 'exactly'} ${max}`;
  if (min === undefined) return `${negated ? 'more than' : 'at most'} ${max}`;
  return `${negated ? 'not ' : ''}from ${min} to ${max}`;
}

function holding(target: Target, negated: boolean): string {
  if (target === 'you') return negated ? 'you do not hold' : 'you hold';
  if (!negated) return `${anyOf(target)} holds`;
  return isOne(target) ? `${eachOf(target)} does not hold` : `${noneOf(target)} holds`;
}
