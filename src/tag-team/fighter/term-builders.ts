import type { Amount, Condition, Subject, Target } from './terms.js';

/** Start-of-turn Power. */
export const power = (of: Subject = 'you'): Amount => ({ type: 'power', of });

/** Health Points; 0 on KO. */
export const hp = (of: Subject = 'you'): Amount => ({ type: 'hp', of });

/** The value of one of your counters, or how many of one of your tokens someone carries. */
export const count = (counter: string, of: Subject = 'you'): Amount => ({ type: 'count', counter, of });

/** The sum of two amounts. */
export const plus = (left: Amount, right: Amount): Amount => ({ type: 'plus', left, right });

/** The difference of two amounts, never below 0. */
export const minus = (left: Amount, right: Amount): Amount => ({ type: 'minus', left, right });

/** The product of two amounts. */
export const times = (left: Amount, right: Amount): Amount => ({ type: 'times', left, right });

/** Half an amount, rounded down. */
export const half = (amount: Amount): Amount => ({ type: 'half', amount });

/** The amount is `min` or more. */
export const atLeast = (amount: Amount, min: number): Condition => ({ type: 'range', amount, min });

/** The amount is `max` or less. */
export const atMost = (amount: Amount, max: number): Condition => ({ type: 'range', amount, max });

/** The amount is from `min` to `max`, both included. */
export const between = (amount: Amount, min: number, max: number): Condition => ({ type: 'range', amount, min, max });

/** The target, or any one of several, carries one of your tokens. */
export const holds = (token: string, target: Target = 'you'): Condition => ({ type: 'holds', token, target });

/** You are in this form. */
export const inForm = (form: string): Condition => ({ type: 'in-form', form });

/** The Opponent played the starred copy of their Starting Card. */
export const opponentStarred = (): Condition => ({ type: 'opponent-starred' });

/** The condition is false. */
export const not = (condition: Condition): Condition => ({ type: 'not', condition });

/** Every one of the conditions is true. */
export const all = (...conditions: Condition[]): Condition => ({ type: 'all', conditions });
