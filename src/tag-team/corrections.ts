// All that differs between Tag Team's rules versions. A game is played to its end under the one that it began with.
// A released row is never changed: a correction adds a row, and a field if it needs one.
import * as v from 'valibot';
import { integer, type Schema } from '../core/schema.js';

/** How much one player's side may do in a turn before the game is drawn as endless, and what each thing costs. */
export interface Budget {
  readonly total: number;
  /** An effect, an icon, or a lap of a dial. */
  readonly effect: number;
  /** Each target of an effect after its first. */
  readonly furtherTarget: number;
  /** A part of an amount or condition that is worked out. */
  readonly term: number;
}

export interface Corrections {
  readonly budget: Budget;
  /** A doubled card's Block and conditions see only the Attacks of the other card's step 3, and not of its steps 5 and 6. */
  readonly conditionsSeeOnlyStep3: boolean;
}

const VERSIONS: readonly Corrections[] = [
  // 1
  { budget: { total: 2000, effect: 1, furtherTarget: 0, term: 0 }, conditionsSeeOnlyStep3: false },
  // 2: all of a turn's work counts, so that no Fighter can make a move slow or a save huge.
  { budget: { total: 5000, effect: 10, furtherTarget: 10, term: 1 }, conditionsSeeOnlyStep3: true },
];

export const RULES_VERSION: number = VERSIONS.length;

export const correctionsOf = (rulesVersion: number): Corrections => VERSIONS[rulesVersion - 1]!;

export const rulesVersionSchema = (): v.OptionalSchema<Schema<number>, undefined> =>
  v.optional(integer(1, RULES_VERSION));
