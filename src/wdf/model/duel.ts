import { createRandom, keyOf, type Random } from '../../core/random.js';
import type { Corrections } from '../corrections.js';
import type { Book } from './book.js';
import type { Piece, Zone } from './card.js';
import type { WdfEvent } from './events.js';
import type { Rules } from './rules.js';
import { bySeat, byTeam, type Seat, type Team } from './seats.js';

/** The part of the duel: turns 1 to 4, the roll, the choice of starters, turn 5 on, and the end. */
export type Stage = 'opening' | 'roll' | 'choose-start' | 'tag' | 'over';

/** A phase of a turn. */
export type Phase = 'draw' | 'standby' | 'main1' | 'battle' | 'main2' | 'end';

/** Why a duel ended. More reasons may be added. */
export type ResultReason = 'elimination' | 'offenses' | 'ruling';

/** How a duel ended. */
export interface Result {
  /** Who won; `null` for a draw. */
  readonly winner: Team | null;
  /** Why. */
  readonly reason: ResultReason;
}

/** One die for each team, from 1 to 6. */
export interface Dice {
  /** Team A's die. */
  readonly A: number;
  /** Team B's die. */
  readonly B: number;
}

/** The roll that was won, and what has been chosen since. */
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
      /** Whose Life Points. */
      readonly seat: Seat;
      /** How they change. A player cannot `pay` more than they have. */
      readonly kind: 'damage' | 'pay' | 'lose' | 'gain' | 'set';
      /** By how much, or for `set` to what: from 0 to 1,000,000,000. */
      readonly amount: number;
    }
  | {
      /** Whose Life Points. */
      readonly seat: Seat;
      /** Halves them, leaving the larger half. */
      readonly kind: 'halve';
      /** Not used. */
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
  tagBarred: boolean;
  /** Battle Phases to skip in later turns. */
  battleSkips: number;
}

export interface PlayerState {
  /** 0 exactly if eliminated, between actions. */
  lp: number;
  eliminated: boolean;
  usedActionCards: readonly [boolean, boolean];
  /** Whether the team is looking through this player's Deck. */
  searching: boolean;
  /** The piles that the other team is being shown. */
  shown: readonly Zone[];
}

/** Everything that a rewind restores. It is never stored, so a field can be added freely. */
export interface Duel {
  /** Kept as it was once there is a result, since a ruling can resume play. */
  stage: Exclude<Stage, 'over'>;
  turn: number;
  turnTeam: Team | null;
  phase: Phase | 'tag-window' | null;
  /** Whether this turn has a Battle Phase. */
  battleAllowed: boolean;
  /** Whether a Hot Tag has ended it. */
  hotTagged: boolean;
  normalSummoned: boolean;
  roll: Roll | null;
  readonly teams: Record<Team, TeamState>;
  readonly players: Record<Seat, PlayerState>;
  /** Every card, once. Within a pile, the last is on top. */
  cards: Piece[];
  /** How many card ids have been given out. */
  serial: number;
  result: Result | null;
}

/** What a duel needs of its setup while it is played. */
export interface Terms {
  readonly seed: string;
  readonly rules: Rules;
  readonly corrections: Corrections;
  readonly hasDecks: boolean;
  readonly actionCards: Readonly<Record<Seat, readonly [string, string]>>;
}

/** The pieces in play, which the rules work on in place: a private copy of a duel. */
export interface Table {
  readonly terms: Terms;
  duel: Duel;
  book: Book;
  /** The step at which the action in hand was sent. */
  step: number;
  /** `null` switches events off. */
  readonly log: WdfEvent[] | null;
}

export function copyDuel(duel: Duel): Duel {
  return {
    ...duel,
    teams: byTeam((team) => ({ ...duel.teams[team] })),
    players: bySeat((seat) => ({ ...duel.players[seat] })),
    cards: duel.cards.slice(),
  };
}

/** Each step has its own stream, so what was seen before a rewind says nothing of a roll or shuffle after it. */
export function chanceOf({ terms, step }: Table): Random {
  return createRandom(keyOf(terms.seed), step + 1);
}

export function declareResult(table: Table, result: Result): void {
  // Views and events hand out this very object.
  table.duel.result = Object.freeze(result);
  table.log?.push({ type: 'game-ended', result });
}
