import type { Amount, Condition, Subject, Target } from './terms.js';

/**
 * Start-of-turn Power. Checked by {@link defineFighter}.
 *
 * @example
 * ```ts
 * import { describeEffects, heal, power } from 'tag-team-rules/tag-team';
 * describeEffects([heal(power('partner'))]); // => "Heal by your Partner's Power."
 * ```
 */
export const power = (of: Subject = 'you'): Amount => ({ type: 'power', of });

/**
 * Health Points; 0 on KO. Checked by {@link defineFighter}.
 *
 * @example
 * ```ts
 * import { describeEffects, hp, setHp } from 'tag-team-rules/tag-team';
 * describeEffects([setHp(hp('partner'))]); // => "Set your HP to your Partner's HP."
 * ```
 */
export const hp = (of: Subject = 'you'): Amount => ({ type: 'hp', of });

/**
 * The value of one of your counters, or how many of one of your tokens someone carries. Checked by
 * {@link defineFighter}.
 *
 * @example
 * ```ts
 * import { attack, count, describeEffects } from 'tag-team-rules/tag-team';
 * describeEffects([attack({ amount: count('rage') })]); // => 'Attack with your Rage count.'
 * ```
 */
export const count = (counter: string, of: Subject = 'you'): Amount => ({ type: 'count', counter, of });

/**
 * The sum of two amounts. Checked by {@link defineFighter}.
 *
 * @example
 * ```ts
 * import { attack, describeEffects, plus, power } from 'tag-team-rules/tag-team';
 * describeEffects([attack({ amount: plus(power(), 2) })]); // => 'Attack with your Power plus 2.'
 * ```
 */
export const plus = (left: Amount, right: Amount): Amount => ({ type: 'plus', left, right });

/**
 * The difference of two amounts, never below 0. Checked by {@link defineFighter}.
 *
 * @example
 * ```ts
 * import { describeEffects, heal, hp, minus } from 'tag-team-rules/tag-team';
 * describeEffects([heal(minus(10, hp()))]); // => 'Heal by 10 minus your HP.'
 * ```
 */
export const minus = (left: Amount, right: Amount): Amount => ({ type: 'minus', left, right });

/**
 * The product of two amounts. Checked by {@link defineFighter}.
 *
 * @example
 * ```ts
 * import { describeEffects, heal, power, times } from 'tag-team-rules/tag-team';
 * describeEffects([heal(times(2, power()))]); // => 'Heal by twice your Power.'
 * ```
 */
export const times = (left: Amount, right: Amount): Amount => ({ type: 'times', left, right });

/**
 * Half an amount, rounded down. Checked by {@link defineFighter}.
 *
 * @example
 * ```ts
 * import { damage, describeEffects, half, hp } from 'tag-team-rules/tag-team';
 * describeEffects([damage(half(hp('target')), 'opponent')]);
 * // => 'The Opponent takes Direct Damage equal to half of their own HP (rounded down).'
 * ```
 */
export const half = (amount: Amount): Amount => ({ type: 'half', amount });

/**
 * The amount is `min` or more. Checked by {@link defineFighter}.
 *
 * @example
 * ```ts
 * import { atLeast, attack, describeEffects, power, when } from 'tag-team-rules/tag-team';
 * describeEffects([when(atLeast(power(), 3), [attack()])]); // => 'If your Power is at least 3, Attack.'
 * ```
 */
export const atLeast = (amount: Amount, min: number): Condition => ({ type: 'range', amount, min });

/**
 * The amount is `max` or less. Checked by {@link defineFighter}.
 *
 * @example
 * ```ts
 * import { atMost, describeEffects, heal, hp, when } from 'tag-team-rules/tag-team';
 * describeEffects([when(atMost(hp(), 5), [heal(2)])]); // => 'If your HP is at most 5, Heal 2.'
 * ```
 */
export const atMost = (amount: Amount, max: number): Condition => ({ type: 'range', amount, max });

/**
 * The amount is from `min` to `max`, both included. Checked by {@link defineFighter}.
 *
 * @example
 * ```ts
 * import { attack, between, describeEffects, hp, when } from 'tag-team-rules/tag-team';
 * describeEffects([when(between(hp(), 5, 9), [attack()])]); // => 'If your HP is from 5 to 9, Attack.'
 * ```
 */
export const between = (amount: Amount, min: number, max: number): Condition => ({ type: 'range', amount, min, max });

/**
 * The target, or any one of several, carries one of your tokens. Checked by {@link defineFighter}.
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
 * You are in this form. Checked by {@link defineFighter}.
 *
 * @example
 * ```ts
 * import { attack, describeEffects, inForm, when } from 'tag-team-rules/tag-team';
 * describeEffects([when(inForm('bear'), [attack()])]); // => 'If you are in Bear form, Attack.'
 * ```
 */
export const inForm = (form: string): Condition => ({ type: 'in-form', form });

/**
 * The Opponent played the starred copy of their Starting Card. Checked by {@link defineFighter}.
 *
 * @example
 * ```ts
 * import { attack, describeEffects, opponentStarred, when } from 'tag-team-rules/tag-team';
 * describeEffects([when(opponentStarred(), [attack()])]); // => 'If the Opponent played their starred card, Attack.'
 * ```
 */
export const opponentStarred = (): Condition => ({ type: 'opponent-starred' });

/**
 * The condition is false. Checked by {@link defineFighter}.
 *
 * @example
 * ```ts
 * import { describeEffects, heal, inForm, not, when } from 'tag-team-rules/tag-team';
 * describeEffects([when(not(inForm('bear')), [heal(1)])]); // => 'If you are not in Bear form, Heal 1.'
 * ```
 */
export const not = (condition: Condition): Condition => ({ type: 'not', condition });

/**
 * Every one of the conditions is true. Checked by {@link defineFighter}.
 *
 * @example
 * ```ts
 * import { all, attack, describeEffects, holds, inForm, when } from 'tag-team-rules/tag-team';
 * describeEffects([when(all(inForm('bear'), holds('ward')), [attack()])]);
 * // => 'If you are in Bear form and you hold your Ward token, Attack.'
 * ```
 */
export const all = (...conditions: Condition[]): Condition => ({ type: 'all', conditions });
