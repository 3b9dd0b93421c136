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

/** What a ruling says. */
export type Ruling = {
  /** Why, for everyone to read. */
  readonly reason: string;
  /** An earlier view's step to go back to. Penalties given since then are applied again, unless pardoned. */
  readonly rewindTo?: number;
  /** Life Points: above 0 revives, and 0 eliminates. */
  readonly lp?: Readonly<Partial<Record<Seat, number>>>;
  /** Who is tagged in: a living player, from turn 5. */
  readonly active?: Readonly<Partial<Record<Team, Seat>>>;
  /** Hot Tags left. */
  readonly hotTags?: Readonly<Partial<Record<Team, number>>>;
  /** Offense counts, from 0 to 3. Lowering one pardons the offenses above it. */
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

/** A penalty that a rewind would apply again. */
export interface Penalty {
  readonly step: number;
  readonly team: Team;
  readonly level: number;
  /** For a second offense: how much of the loss falls on each of the team's seats. */
  readonly shares: readonly [number, number] | null;
}

type Note = OffenseNote | RulingNote;

/** The referee's book holds everything that a rewind does not undo. A change makes a new book. */
export interface Book {
  readonly offenses: Readonly<Record<Team, number>>;
  /** The penalties that have not been pardoned, oldest first. A team has at most four. */
  readonly penalties: readonly Penalty[];
  /** Every offense and ruling, oldest first. Only views read these; the rules just add to them. */
  readonly notes: readonly Note[];
}

export const EMPTY_BOOK: Book = { offenses: { A: 0, B: 0 }, penalties: [], notes: [] };

export const withNote = (book: Book, note: Note): Book => ({ ...book, notes: [...book.notes, note] });

/** The notes as views list them. An offense whose penalty is no longer in the book has been pardoned. */
export function notesOf({ notes, penalties }: Book): Note[] {
  return notes.map((note) => {
    const isPardoned = note.type === 'offense' && !penalties.some(({ step }) => step === note.step);
    return isPardoned ? { ...note, pardoned: true } : note;
  });
}
