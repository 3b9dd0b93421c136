import type { Seat, Team } from './seats.js';

/** The five Illegal Tags. */
export type Offense = 'tag-in-opening' | 'extra-hot-tag' | 'benched-attack' | 'benched-action' | 'mistimed-tag';

/** An offense, as every view lists it. */
export interface OffenseNote {
  /** Tells it from a ruling. */
  readonly type: 'offense';
  /** The step at which it was committed, or at which the referee gave it. */
  readonly step: number;
  /** The offending team. */
  readonly team: Team;
  /** The offender; `null` if the referee named none. */
  readonly player: Seat | null;
  /** Which Illegal Tag it was; `null` if the referee named none. */
  readonly offense: Offense | null;
  /** Which of the team's offenses it counts as, from 1 to 4. Pardoning an earlier one can lower it. */
  readonly level: number;
  /** The referee's reason; `null` if the engine judged it, when `offense` is the reason. */
  readonly reason: string | null;
  /** The step that the duel went back to, if it did. */
  readonly rewindTo: number | null;
  /** Whether a ruling has since pardoned it. */
  readonly pardoned: boolean;
}

/** What a ruling says. */
export type Ruling = {
  /** Why, for everyone to read. */
  readonly reason: string;
  /**
   * The `step` of an offense in `refereeLog`, to pardon it. The team's other offenses are counted again, and a penalty
   * whose level is no longer reached is lifted.
   */
  readonly pardon?: number;
  /** An earlier view's step to go back to. Penalties given since then are applied again, unless pardoned. */
  readonly rewindTo?: number;
  /** Life Points: above 0 revives, and 0 eliminates. */
  readonly lp?: Readonly<Partial<Record<Seat, number>>>;
  /** Who is tagged in: a living player, from turn 5. */
  readonly active?: Readonly<Partial<Record<Team, Seat>>>;
  /** Hot Tags left. */
  readonly hotTags?: Readonly<Partial<Record<Team, number>>>;
  /** Offense counts, from 0 to 3. Lowering one pardons the offenses above it, and lifts their penalties. */
  readonly offenses?: Readonly<Partial<Record<Team, number>>>;
  /** Declares a winner or a draw; `null` clears the result and resumes play. */
  readonly result?: {
    /** Who wins; `null` for a draw. */
    readonly winner: Team | null;
  } | null;
};

/** A ruling, as every view lists it: the action as it was sent, with the step at which it was given. */
export interface RulingNote extends Ruling {
  /** Tells it from an offense. */
  readonly type: 'ruling';
  /** The step at which it was given. */
  readonly step: number;
}

/** One of the things that make up a team's offense count. */
export interface Strike {
  /** The step of its offense or ruling in `refereeLog`. */
  readonly step: number;
  /** The team's count with it. */
  readonly level: number;
  /**
   * An `offense` takes the next level, and an `escalation` the one that the referee named. A `ruling` set the count,
   * and carries no penalty.
   */
  readonly kind: 'offense' | 'escalation' | 'ruling';
}

/** A penalty that is in force. A team has at most one of each level. */
export interface Penalty {
  /** The step at which it was given. */
  readonly step: number;
  readonly team: Team;
  readonly level: number;
  /** For a second offense: how much of the loss falls on each of the team's seats. */
  readonly shares: readonly [number, number] | null;
}

type Note = OffenseNote | RulingNote;

/** The referee's book holds everything that a rewind does not undo. A change makes a new book. */
export interface Book {
  /** Each team's strikes, oldest first. */
  readonly strikes: Readonly<Record<Team, readonly Strike[]>>;
  /** The penalties that have not been lifted, oldest first. */
  readonly penalties: readonly Penalty[];
  /** Every offense and ruling, oldest first. Only views read these; the rules just add to them. */
  readonly notes: readonly Note[];
}

export const EMPTY_BOOK: Book = { strikes: { A: [], B: [] }, penalties: [], notes: [] };

export const withNote = (book: Book, note: Note): Book => ({ ...book, notes: [...book.notes, note] });

/** The notes as views list them: an offense has its present level, or is marked as pardoned. */
export function notesOf({ notes, strikes }: Book): Note[] {
  return notes.map((note) => {
    if (note.type !== 'offense') return note;
    const strike = strikes[note.team].find(({ step }) => step === note.step);
    return strike ? { ...note, level: strike.level } : { ...note, pardoned: true };
  });
}

export const countOf = (strikes: readonly Strike[]): number => strikes.at(-1)?.level ?? 0;

export const isOffense = ({ kind }: Strike): boolean => kind !== 'ruling';

/** Whether one of the team's offenses has this level, so that its penalty is due. */
export const reaches = (strikes: readonly Strike[], level: number): boolean =>
  strikes.some((strike) => isOffense(strike) && strike.level === level);

/** A team's strikes after a ruling at `step`. The pardon comes first, and then any new count. */
export function strikesAfter(
  strikes: readonly Strike[],
  team: Team,
  { pardon, offenses }: Ruling,
  step: number,
): Strike[] {
  const recounted: Strike[] = [];
  for (const strike of strikes) {
    if (strike.step === pardon && isOffense(strike)) continue;
    recounted.push(strike.kind === 'offense' ? { ...strike, level: countOf(recounted) + 1 } : strike);
  }
  const count = offenses?.[team] ?? countOf(recounted);
  const kept = recounted.filter(({ level }) => level <= count);
  return countOf(kept) < count ? [...kept, { step, level: count, kind: 'ruling' }] : kept;
}
