import type { Offense, RulingAction } from '../actions/actions.js';
import type { Seat, Team } from '../duel/seats.js';

/** An offense, as every view lists it. */
export interface OffenseNote {
  /** Tells it from a ruling. */
  readonly type: 'offense';
  /** The step at which it was committed, or at which the referee gave it. */
  readonly step: number;
  /** The offending team. */
  readonly team: Team;
  /** The offender; `null` if the referee gave it. */
  readonly player: Seat | null;
  /** Which Illegal Tag it was; `null` if the referee named none. */
  readonly offense: Offense | null;
  /** Which penalty it got, from 1 to 4. */
  readonly level: number;
  /** The referee's reason; `null` if the engine judged it, when `offense` is the reason. */
  readonly reason: string | null;
  /** The step that the duel went back to, if it did. */
  readonly rewindTo: number | null;
  /** Whether a ruling has since pardoned it. */
  readonly pardoned: boolean;
}

/** A ruling, as every view lists it: the action as it was sent, with the step at which it was given. */
export interface RulingNote extends RulingAction {
  /** The step at which it was given. */
  readonly step: number;
}

/** A penalty that a rewind would apply again. */
export interface Penalty {
  readonly step: number;
  readonly team: Team;
  readonly level: number;
  /** For a second offense: how much of the loss falls on each of the team's seats. */
  readonly shares: readonly [number, number] | null;
  /** Its place in the book's notes. */
  readonly note: number;
}

/** The referee's book: all that a rewind leaves as it is. */
export interface Book {
  readonly offenses: Record<Team, number>;
  /** Those not pardoned, in order: at most four a team. */
  penalties: readonly Penalty[];
  readonly notes: (OffenseNote | RulingNote)[];
}

export const newBook = (): Book => ({ offenses: { A: 0, B: 0 }, penalties: [], notes: [] });

export function copyBook({ offenses, penalties, notes }: Book): Book {
  return { offenses: { ...offenses }, penalties, notes: notes.slice() };
}
