import * as v from 'valibot';
import { list } from '../../core/schema.js';
import { idsOf } from '../table/lists.js';
import type { Test } from '../table/prepared.js';
import { rivalSideOf, spend } from '../table/turn.js';
import { MAX_AMOUNT, readingOf, type Amount } from './amounts.js';
import { lookUp, tokenIndexOf, type Rule, type Rules, type Scope } from './rule.js';
import { aimOf, tokensOn, type Target } from './targets.js';

/** A test of the board, which is made when the card begins to resolve. */
export type Condition =
  | {
      /** True if an amount lies within bounds. `atLeast`, `atMost` and `between` create this condition. */
      readonly type: 'range';
      /** What to compare. */
      readonly amount: Amount;
      /** The lowest value for which the condition is true. Default: 0. */
      readonly min?: number;
      /** The highest value for which the condition is true. Default: no limit. */
      readonly max?: number;
    }
  | {
      /** True if the target carries one of your tokens. */
      readonly type: 'holds';
      /** The id of one of your tokens. */
      readonly token: string;
      /** Who must carry the token. If the target is several Fighters, any one of them is enough. */
      readonly target: Target;
    }
  | {
      /** True if you are in the given form. */
      readonly type: 'in-form';
      /** The id of one of your forms. */
      readonly form: string;
    }
  | {
      /** True if the Opponent played the starred copy of their Starting Card. */
      readonly type: 'opponent-starred';
    }
  | {
      /** True if another condition is false. */
      readonly type: 'not';
      /** What must be false. */
      readonly condition: Condition;
    }
  | {
      /** True if every one of several conditions is true. */
      readonly type: 'all';
      /** What must be true: 1 to 8 conditions. */
      readonly conditions: readonly Condition[];
    }
  | {
      /** True if at least one of several conditions is true. */
      readonly type: 'any';
      /** The 1 to 8 conditions. */
      readonly conditions: readonly Condition[];
    };

/**
 * A condition that is true if `amount` is `min` or more.
 *
 * @example
 * ```ts
 * import { atLeast, attack, describeEffects, power, when } from 'tag-team-rules/tag-team';
 * describeEffects([when(atLeast(power(), 3), [attack()])]);
 * // => 'If your Power is at least 3, Attack.'
 * ```
 */
export const atLeast = (amount: Amount, min: number): Condition => ({ type: 'range', amount, min });

/**
 * A condition that is true if `amount` is `max` or less.
 *
 * @example
 * ```ts
 * import { atMost, describeEffects, heal, hp, when } from 'tag-team-rules/tag-team';
 * describeEffects([when(atMost(hp(), 5), [heal(2)])]); // => 'If your HP is at most 5, Heal 2.'
 * ```
 */
export const atMost = (amount: Amount, max: number): Condition => ({ type: 'range', amount, max });

/**
 * A condition that is true if `amount` is from `min` to `max`, both included.
 *
 * @example
 * ```ts
 * import { attack, between, describeEffects, hp, when } from 'tag-team-rules/tag-team';
 * describeEffects([when(between(hp(), 5, 9), [attack()])]); // => 'If your HP is from 5 to 9, Attack.'
 * ```
 */
export const between = (amount: Amount, min: number, max: number): Condition => ({ type: 'range', amount, min, max });

/**
 * A condition that is true if the target (default: you) carries one of your tokens. If the target is several Fighters,
 * any one of them is enough.
 *
 * @example
 * ```ts
 * import { attack, describeEffects, holds, when } from 'tag-team-rules/tag-team';
 * describeEffects([when(holds('aflame', 'opponent'), [attack()])]);
 * // => 'If the Opponent holds your Aflame token, Attack.'
 * ```
 */
export const holds = (token: string, target: Target = 'you'): Condition => ({ type: 'holds', token, target });

/**
 * A condition that is true if you are in this form.
 *
 * @example
 * ```ts
 * import { attack, describeEffects, inForm, when } from 'tag-team-rules/tag-team';
 * describeEffects([when(inForm('bear'), [attack()])]); // => 'If you are in Bear form, Attack.'
 * ```
 */
export const inForm = (form: string): Condition => ({ type: 'in-form', form });

/**
 * A condition that is true if the Opponent played the starred copy of their Starting Card.
 *
 * @example
 * ```ts
 * import { attack, describeEffects, opponentStarred, when } from 'tag-team-rules/tag-team';
 * describeEffects([when(opponentStarred(), [attack()])]);
 * // => 'If the Opponent played their starred card, Attack.'
 * ```
 */
export const opponentStarred = (): Condition => ({ type: 'opponent-starred' });

/**
 * A condition that is true if `condition` is false.
 *
 * @example
 * ```ts
 * import { describeEffects, heal, inForm, not, when } from 'tag-team-rules/tag-team';
 * describeEffects([when(not(inForm('bear')), [heal(1)])]);
 * // => 'If you are not in Bear form, Heal 1.'
 * ```
 */
export const not = (condition: Condition): Condition => ({ type: 'not', condition });

/**
 * A condition that is true if all of the given conditions are true.
 *
 * @example
 * ```ts
 * import { all, attack, describeEffects, holds, inForm, when } from 'tag-team-rules/tag-team';
 * describeEffects([when(all(inForm('bear'), holds('ward')), [attack()])]);
 * // => 'If you are in Bear form and you hold your Ward token, Attack.'
 * ```
 */
export const all = (...conditions: Condition[]): Condition => ({ type: 'all', conditions });

/**
 * A condition that is true if at least one of the given conditions is true.
 *
 * @example
 * ```ts
 * import { any, attack, describeEffects, holds, inForm, when } from 'tag-team-rules/tag-team';
 * describeEffects([when(any(inForm('bear'), holds('ward')), [attack()])]);
 * // => 'If you are in Bear form or you hold your Ward token, Attack.'
 * ```
 */
export const any = (...conditions: Condition[]): Condition => ({ type: 'any', conditions });

const MAX_CONDITIONS = 8;

const joined = (method: 'every' | 'some'): Rule<{ conditions: readonly Condition[] }, Test> => ({
  fields: ({ condition }) => ({ conditions: list(condition, 1, MAX_CONDITIONS) }),
  prepare({ conditions }, scope) {
    const tests = conditions.map((condition) => testOf(condition, scope));
    return (source) => tests[method]((test) => test(source));
  },
});

export const CONDITIONS: Rules<Condition, Test> = {
  range: {
    fields: ({ amount, number }) => ({ amount, min: v.optional(number), max: v.optional(number) }),
    prepare(condition, scope) {
      const { min = 0, max = MAX_AMOUNT } = condition;
      if (max < min) scope.report(condition, `must be at least ${min}, as min is, not ${max}`, 'max');
      const read = readingOf(condition.amount, scope);
      return (source) => {
        const value = read(source, source.you);
        return value >= min && value <= max;
      };
    },
  },
  holds: {
    fields: ({ id, target }) => ({ token: id, target }),
    prepare(condition, scope) {
      const [tokenIndex, aim] = [tokenIndexOf(condition, 'token', scope), aimOf(condition.target, scope)];
      return (source) => aim(source).some((fighter) => tokensOn(source, tokenIndex, fighter) > 0);
    },
  },
  'in-form': {
    fields: ({ id }) => ({ form: id }),
    prepare(condition, scope) {
      const { form } = condition;
      lookUp(condition, 'form', idsOf(scope.owner.forms), scope);
      return ({ reads, you }) => reads[you.index]!.form === form;
    },
  },
  'opponent-starred': {
    fields: () => ({}),
    prepare:
      () =>
      ({ turn, you }) =>
        rivalSideOf(turn, you).card?.starred ?? false,
  },
  not: {
    fields: ({ condition }) => ({ condition }),
    prepare({ condition }, scope) {
      const test = testOf(condition, scope);
      return (source) => !test(source);
    },
  },
  all: /* @__PURE__ */ joined('every'),
  any: /* @__PURE__ */ joined('some'),
};

export function testOf(condition: Condition, scope: Scope): Test {
  const test = (CONDITIONS[condition.type] as Rule<Condition, Test>).prepare(condition, scope);
  return (source) => {
    spend(source.side, source.turn.budget.expression);
    return test(source);
  };
}
