import * as v from 'valibot';
import { choice, either, integer, list } from '../../core/schema.js';
import { refuse } from '../checks/refusals.js';
import { inEitherTurn, isPlayUnderWay, isRefereeView } from '../checks/timing.js';
import { randomOf } from '../model/duel.js';
import type { Seat } from '../model/seats.js';
import type { BaseAction, Definition } from './definition.js';

const MAX_TOSSES = 100;
const SIDES = { coin: ['heads', 'tails'], die: [1, 2, 3, 4, 5, 6] } as const;

/** Tosses coins or rolls dice for an effect. @interface */
export type TossAction = BaseAction<'toss'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** Whether to toss coins or roll six-sided dice. */
  readonly kind: 'coin' | 'die';
  /** How many coins or dice, up to 100. Default: the length of `results`, or else 1. */
  readonly count?: number;
  /**
   * The results of real coins or dice. If `apply` is called with `as`, only the referee may send `results`. Without
   * `results`, the engine tosses.
   */
  readonly results?: readonly ('heads' | 'tails' | number)[];
};

export const toss: Definition<TossAction> = {
  fields: ({ byPlayer }) => ({
    ...byPlayer,
    kind: choice(['coin', 'die']),
    count: v.optional(integer(1, MAX_TOSSES)),
    results: v.optional(list(either([choice(SIDES.coin), integer(1, 6)]), 1, MAX_TOSSES)),
  }),
  reportable: (view) => inEitherTurn(view) || (isRefereeView(view) && isPlayUnderWay(view)),
  judge(_view, { kind, results, count = results?.length }) {
    const sides: readonly unknown[] = SIDES[kind];
    if (!results || (results.length === count && results.every((result) => sides.includes(result)))) return;
    refuse('wrong-results', {}, 'results');
  },
  perform(table, { kind, count = 1, results }) {
    const sides = SIDES[kind];
    const random = randomOf(table);
    table.log?.push({
      type: 'tossed',
      results: results ?? Array.from({ length: count }, () => sides[random(sides.length)]!),
      reported: results !== undefined,
    });
  },
};
