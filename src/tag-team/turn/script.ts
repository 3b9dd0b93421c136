// Effects, targets, amounts and conditions as the resolver has them: functions, made once for each Fighter.
import type { Seat } from '../board/seats.js';
import type { Source, Turn } from './context.js';

/** Declares an effect on one of its targets. */
export type Act = (turn: Turn, source: Source, seat: Seat, amount: number, isFirst: boolean) => void;

/** What an amount comes to, against the Fighter in `seat`. */
export type Reading = (turn: Turn, source: Source, seat: Seat) => number;

/** A condition. */
export type Test = (turn: Turn, source: Source) => boolean;

/** A target: Fighters by their places as "you" see them. With `qualifies`, only those for whom it is above 0. */
export interface Aim {
  readonly places: readonly number[];
  readonly qualifies: Reading | null;
}

/** One effect, made ready by `scriptOf`. One that has no target or amount is on "you", for 0. */
export interface Step extends Aim {
  /** Its place, if it always has exactly one; otherwise -1. */
  readonly place: number;
  readonly worth: number | Reading;
  readonly act: Act;
}

export type Script = readonly Step[];
