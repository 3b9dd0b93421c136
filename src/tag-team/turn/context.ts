import type { Player } from '../board/board.js';
import type { ReadyCard } from '../board/kit.js';
import { copyCorners, type Corner, type Ring } from '../board/ring.js';
import { playerOf, rivalOf, type Seat } from '../board/seats.js';
import type { Cause } from '../events.js';
import type { AttackEffect, Effect } from '../fighter/effect.js';
import type { Trigger } from '../fighter/terms.js';
import { EMPTY } from './queue.js';

/** Where an effect comes from. */
export interface Source {
  /** "You". */
  readonly seat: Seat;
  readonly cause: Cause;
  /** The board that its conditions and amounts read. */
  readonly reads: readonly Corner[];
  /** The card whose action it is; `null` for icons, bonuses and setup. */
  readonly card: ReadyCard | null;
}

/** Effects that wait for their moment. */
export interface Deferred {
  readonly source: Source;
  readonly effects: readonly Effect[];
}

export interface Reaction extends Deferred {
  readonly trigger: Trigger;
}

export interface Attack {
  readonly source: Source;
  readonly effect: AttackEffect;
  readonly attacker: Seat;
  readonly targets: readonly Seat[];
  /** What it is worth against each of the targets. */
  readonly amounts: readonly number[];
  /** Whether its bonus, or what it does if Blocked, has been declared. */
  judged: boolean;
}

/** Direct Damage or a Heal. A `stolen-heal` is what a thief gets, and cannot be stolen back. */
export interface HealthChange {
  readonly kind: 'damage' | 'sole-damage' | 'heal' | 'stolen-heal';
  readonly seat: Seat;
  amount: number;
}

/** A declared change to a piece other than a moving Health marker, with its amount and target worked out. */
export interface Change {
  readonly effect: Effect;
  readonly source: Source;
  readonly seat: Seat;
  readonly amount: number;
}

export interface PassedIcon {
  readonly seat: Seat;
  readonly counter: string | null;
  readonly space: number;
  readonly effects: readonly Effect[];
}

/** What one player's side has done and has waiting in this turn. */
export interface Side {
  readonly active: Seat;
  readonly starred: boolean;
  /** Who Blocks, if anyone. */
  blocker: Source | null;
  unpaidBlocks: readonly Deferred[];
  reactions: readonly Reaction[];
  /** What follows THEN. */
  afterwards: readonly Deferred[];
  last: readonly Deferred[];
  /** Tokens unleashed by icons, which go one at a time. */
  unleashes: readonly { source: Source; bag: string }[];
  redirect: { source: Source; seat: Seat } | null;
  theft: Deferred | null;
  theftPaid: boolean;
  reversesLoss: boolean;
  /** Bit sets of seats: who on this side has Attacked, and whom its card's Attacks were aimed at. */
  attackers: number;
  aimedAt: number;
  /** Counted for each side, so that running out does not depend on who is listed first. */
  effectsLeft: number;
}

/** One turn, or one resolution outside a turn: setup, a board's choice, Instant Bonuses. */
export interface Turn {
  readonly ring: Ring;
  /** The start-of-turn board. */
  readonly start: readonly Corner[];
  readonly sides: readonly [Side, Side];
  /** Declared, and waiting for the next move. */
  attacks: readonly Attack[];
  healthChanges: readonly HealthChange[];
  changes: readonly Change[];
  /** Passed in this move, and waiting to fire. */
  icons: readonly PassedIcon[];
  immediateIcons: readonly PassedIcon[];
  /** Bit sets of seats: who ignores every loss and Heal, and who ignores all but sole Damage. */
  immune: number;
  soleDamageOnly: number;
  /** Found to be due by a step of `react`, and about to be declared. */
  due: readonly Deferred[];
  removesCards: boolean;
  movesLeft: number;
}

const MAX_MOVES = 100;
const MAX_EFFECTS = 2000;

export function newSide(active: Seat, starred: boolean): Side {
  return {
    active,
    starred,
    blocker: null,
    unpaidBlocks: EMPTY,
    reactions: EMPTY,
    afterwards: EMPTY,
    last: EMPTY,
    unleashes: EMPTY,
    redirect: null,
    theft: null,
    theftPaid: false,
    reversesLoss: false,
    attackers: 0,
    aimedAt: 0,
    effectsLeft: MAX_EFFECTS,
  };
}

export function newTurn(ring: Ring, first: Side, second: Side): Turn {
  return {
    ring,
    start: copyCorners(ring.corners),
    sides: [first, second],
    attacks: EMPTY,
    healthChanges: EMPTY,
    changes: EMPTY,
    icons: EMPTY,
    immediateIcons: EMPTY,
    immune: 0,
    soleDamageOnly: 0,
    due: EMPTY,
    removesCards: false,
    movesLeft: MAX_MOVES,
  };
}

export function isEndless({ movesLeft, sides }: Turn): boolean {
  return movesLeft < 0 || sides[0].effectsLeft < 0 || sides[1].effectsLeft < 0;
}

/** For effects that read the board as it is when their moment comes. */
export const live = ({ ring }: Turn, { seat, cause, card }: Source): Source => ({
  seat,
  cause,
  reads: ring.corners,
  card,
});

export const sideOf = (turn: Turn, seat: Seat): Side => turn.sides[playerOf(seat)];
export const opposingSideOf = (turn: Turn, seat: Seat): Side => turn.sides[rivalOf(playerOf(seat))];
export const isOn = (player: Player, seat: Seat): boolean => playerOf(seat) === player;

export const bit = (seat: Seat): number => 1 << seat;
export const includes = (seats: number, seat: Seat): boolean => (seats & bit(seat)) !== 0;
