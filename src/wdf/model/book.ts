import type { Seat, Team } from './seats.js';

/**
 * The five Illegal Tags, which are the offenses that the engine detects.
 *
 * - `tag-in-opening`: a tag or a Hot Tag in turns 1 to 4.
 * - `extra-hot-tag`: a Hot Tag by a team that has none left.
 * - `benched-attack`: an attack by the player who is not tagged in.
 * - `benched-action`: any other play by the player who is not tagged in.
 * - `mistimed-tag`: a tag outside the team's own tag window, or a Hot Tag outside a Battle Phase that allows one.
 */
export type Offense = 'tag-in-opening' | 'extra-hot-tag' | 'benched-attack' | 'benched-action' | 'mistimed-tag';

/** An offense, as it appears in a view's `refereeLog`. */
export interface OffenseNote {
  /** Marks the entry as an offense. */
  readonly type: 'offense';
  /** The step at which the offense was committed, or at which the referee gave the penalty. */
  readonly step: number;
  /** The offending team. */
  readonly team: Team;
  /** The offender; `null` if the referee named none. */
  readonly player: Seat | null;
  /** The kind of Illegal Tag; `null` if the referee named none. */
  readonly offense: Offense | null;
  /** The offense's level, from 1 to 4, which decides its penalty. Pardoning an earlier offense can lower the level. */
  readonly level: number;
  /** The referee's reason; `null` if the engine detected the offense, in which case `offense` gives the reason. */
  readonly reason: string | null;
  /** The step that the duel was rewound to; `null` if there was no rewind. */
  readonly rewindTo: number | null;
  /** Whether a later ruling has pardoned the offense. */
  readonly pardoned: boolean;
}

/** The contents of a referee's ruling. Every field except `reason` is optional. */
export type Ruling = {
  /** The referee's reason, which everyone can read. */
  readonly reason: string;
  /**
   * Pardons the offense that has this `step` in `refereeLog`. The team's other offenses are counted again, and any
   * penalty whose level is no longer reached is lifted.
   */
  readonly pardon?: number;
  /**
   * Rewinds the duel to this earlier `step`. Penalties that were given since then are applied again, unless they are
   * pardoned.
   */
  readonly rewindTo?: number;
  /** Sets players' Life Points. A value above 0 brings an eliminated player back, and 0 eliminates a player. */
  readonly lp?: Readonly<Partial<Record<Seat, number>>>;
  /** Sets who is tagged in for a team. The player must still be in the duel, and this is allowed only from turn 5. */
  readonly active?: Readonly<Partial<Record<Team, Seat>>>;
  /** Sets how many Hot Tags a team has left. */
  readonly hotTags?: Readonly<Partial<Record<Team, number>>>;
  /**
   * Sets a team's offense count, from 0 to 3. Lowering a count pardons the offenses above the new count, and lifts
   * their penalties.
   */
  readonly offenses?: Readonly<Partial<Record<Team, number>>>;
  /** Declares a winner or a draw; `null` clears the result and resumes play. */
  readonly result?: {
    /** Who wins; `null` for a draw. */
    readonly winner: Team | null;
  } | null;
};

/**
 * A ruling, as it appears in a view's `refereeLog`: the action as it was sent, with the step at which the referee gave
 * it.
 */
export interface RulingNote extends Ruling {
  /** Marks the entry as a ruling. */
  readonly type: 'ruling';
  /** The step at which the referee gave the ruling. */
  readonly step: number;
}

/** An offense or a ruling that contributes to a team's offense count. */
export interface Strike {
  /** The step of the offense or ruling in `refereeLog`. */
  readonly step: number;
  /** The team's offense count after this strike. */
  readonly level: number;
  /**
   * How the strike changed the count. An `offense` takes the next level, and an `escalation` takes the level that the
   * referee named. A `ruling` set the count directly, and carries no penalty.
   */
  readonly kind: 'offense' | 'escalation' | 'ruling';
}

/** A penalty that is in force. A team has at most one of each level. */
export interface Penalty {
  /** The step at which the referee gave the ruling. */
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
