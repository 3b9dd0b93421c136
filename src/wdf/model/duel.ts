import { createRandom, keyOf, type Random } from '../../core/random.js';
import type { Book, Penalty } from './book.js';
import type { Piece, Zone } from './card.js';
import type { WdfEvent } from './events.js';
import { bySeat, byTeam, type Seat, type Team } from './seats.js';
import type { DuelConfig } from './setup.js';

/**
 * The stage of a duel: `opening` (turns 1 to 4), `roll` (the dice roll), `choose-start` (the choice of starting
 * players), `tag` (from turn 5) or `over`.
 */
export type Stage = 'opening' | 'roll' | 'choose-start' | 'tag' | 'over';

/** A phase of a turn. */
export type Phase = 'draw' | 'standby' | 'main1' | 'battle' | 'main2' | 'end';

/** Why a duel ended. More reasons may be added. */
export type ResultReason = 'elimination' | 'offenses' | 'ruling';

/** How a duel ended. */
export interface Result {
  /** Who won; `null` for a draw. */
  readonly winner: Team | null;
  /** Why the duel ended. */
  readonly reason: ResultReason;
}

/** One die for each team, from 1 to 6. */
export interface Dice {
  /** Team A's die. */
  readonly A: number;
  /** Team B's die. */
  readonly B: number;
}

/** The winning dice roll after turn 4, and the winner's choice of which team plays turn 5. */
export interface Roll {
  /** The dice. */
  readonly dice: Dice;
  /** The team that rolled higher. */
  readonly winner: Team;
  /** The team that plays turn 5; `null` until the winner has chosen. */
  readonly first: Team | null;
}

/** One change to a player's Life Points. */
export type LifeChange =
  | {
      /** The player whose Life Points change. */
      readonly seat: Seat;
      /** How the Life Points change. A player cannot `pay` more than they have. */
      readonly kind: 'damage' | 'pay' | 'lose' | 'gain' | 'set';
      /** The size of the change, or the new value for `set`: from 0 to 1,000,000,000. */
      readonly amount: number;
    }
  | {
      /** The player whose Life Points change. */
      readonly seat: Seat;
      /** Halves the Life Points, rounding up. */
      readonly kind: 'halve';
      /** Ignored for `halve`. */
      readonly amount?: number;
    };

export const PHASES: readonly ['draw', 'standby', 'main1', 'battle', 'main2', 'end'] = [
  'draw',
  'standby',
  'main1',
  'battle',
  'main2',
  'end',
];

export interface TeamState {
  active: Seat;
  hotTags: number;
  /** A forced tag that is waiting: for the other team's Battle Phase to end, or for turn 5. */
  forcedIn: Seat | null;
  /** Whether a forced tag bars the team from tagging in its open or next window. */
  tagBarred: boolean;
  /** Battle Phases to skip in later turns. */
  battleSkips: number;
}

export interface PlayerState {
  /** Between actions, it is 0 if and only if the player is eliminated. */
  lp: number;
  eliminated: boolean;
  /** Whether they are out for a reason that Life Points do not undo: a concession, a failed draw or a ruling. */
  forfeited: boolean;
  usedActionCards: readonly [boolean, boolean];
  /** Whether the team is looking through this player's Deck. */
  searching: boolean;
  /** The player's piles that are being shown to the other team. */
  shown: readonly Zone[];
}

/** Everything that a rewind restores. A state stores it in its snapshot: see `SNAPSHOT_LAYOUT` before changing it. */
export interface Duel {
  /** It does not change when there is a result, because a ruling can resume play. */
  stage: Exclude<Stage, 'over'>;
  turn: number;
  turnTeam: Team | null;
  phase: Phase | 'tag-window' | null;
  /** Whether this turn has a Battle Phase. */
  battleAllowed: boolean;
  /** Whether a Hot Tag has ended this turn's Battle Phase. */
  hotTagged: boolean;
  normalSummoned: boolean;
  roll: Roll | null;
  readonly teams: Record<Team, TeamState>;
  readonly players: Record<Seat, PlayerState>;
  /** Every card, once. Within a pile, the last is on top. */
  cards: Piece[];
  /**
   * The penalties that have been applied to this duel, so that a pardon can lift them. For a second offense, `shares`
   * are the amounts that were paid.
   */
  penalties: readonly Penalty[];
  /** How many card ids have been given out. */
  serial: number;
  result: Result | null;
}

/** A duel in play. The rules change a table in place, so each action gets a table with its own copy of the duel. */
export interface Table extends DuelConfig {
  duel: Duel;
  book: Book;
  /** The step at which the current action was sent. */
  step: number;
  /** The events of the current action; `null` switches events off. */
  readonly log: WdfEvent[] | null;
}

/** A table to play on. Playing on it leaves the given one as it is. */
export function newTable(from: Omit<Table, 'log'>, log: WdfEvent[] | null): Table {
  const { rulesVersion, setup, overrides, duel, book, step } = from;
  return { rulesVersion, setup, overrides, duel: copyDuel(duel), book, step, log };
}

export function copyDuel(duel: Duel): Duel {
  return {
    ...duel,
    teams: byTeam((team) => ({ ...duel.teams[team] })),
    players: bySeat((seat) => ({ ...duel.players[seat] })),
    cards: duel.cards.slice(),
  };
}

/**
 * Each step has its own stream of random numbers, so a roll or shuffle after a rewind does not repeat the one before.
 */
export function randomOf({ setup, step }: Table): Random {
  return createRandom(keyOf(setup.seed), step + 1);
}

export function declareResult(table: Table, result: Result): void {
  table.duel.result = result;
  table.log?.push({ type: 'game-ended', result });
}
