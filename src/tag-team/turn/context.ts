import type { ReadyBag, ReadyCard, ReadyIcon } from '../board/kit.js';
import { copyCorners, type Corner, type Ring } from '../board/ring.js';
import { firstSeatOf, playerOf, type Seat } from '../board/seats.js';
import type { Budget } from '../corrections.js';
import type { Cause } from '../events.js';
import type { Trigger } from '../fighter/terms.js';
import { EMPTY } from './queue.js';
import type { Script } from './script.js';

/** Where an effect comes from. */
export interface Source {
  /** "You". */
  readonly seat: Seat;
  readonly side: Side;
  readonly cause: Cause;
  /** The board that its conditions and amounts read. */
  readonly reads: readonly Corner[];
  /** The card whose action it is; `null` for icons, bonuses and setup. */
  readonly card: ReadyCard | null;
}

/** Effects that wait for their moment. */
export interface Deferred {
  readonly source: Source;
  readonly script: Script;
}

export interface Reaction extends Deferred {
  readonly trigger: Trigger;
}

/** An Attack on one Fighter. Of an Attack on several, only the first part has the bonuses. */
export interface Attack {
  readonly source: Source;
  readonly attacker: Seat;
  readonly target: Seat;
  readonly amount: number;
  readonly success: Script;
  readonly failure: Script;
}

/** What has been declared against one Fighter's Health since their marker last moved. */
export interface Tally {
  hit: number;
  damage: number;
  soleDamage: number;
  heal: number;
  /** What a thief gets, which cannot be stolen back. */
  stolenHeal: number;
}

/** A declared change to a piece other than a moving Health marker, with its amount and target worked out. */
export interface Change {
  readonly source: Source;
  readonly seat: Seat;
  readonly amount: number;
  /** A counter's or token's slot, or a bag's or form's index. */
  readonly part: number;
  readonly make: (turn: Turn, change: Change) => void;
}

export interface PassedIcon {
  readonly seat: Seat;
  readonly icon: ReadyIcon;
}

/** What one player's side has done and has waiting in this turn. */
export interface Side {
  rival: Side;
  active: Seat;
  starred: boolean;
  /** Declared, and waiting for the next move. The first `judged` have had their bonuses. */
  attacks: readonly Attack[];
  judged: number;
  /** Who Blocks, if anyone. */
  blocker: Source | null;
  unpaidBlocks: readonly Deferred[];
  reactions: readonly Reaction[];
  /** What follows THEN. */
  afterwards: readonly Deferred[];
  last: readonly Deferred[];
  /** Tokens unleashed by icons, which go one at a time. */
  unleashes: readonly { source: Source; bag: ReadyBag }[];
  redirect: { source: Source; seat: Seat } | null;
  /** Its script is the bonus, until that has been paid. */
  theft: Deferred | null;
  reversesLoss: boolean;
  /** Bit sets of seats: who on this side has declared an Attack, and those of them that effects can see yet. */
  attacking: number;
  attackers: number;
  /** A bit set of the seats that its card's Attacks were aimed at. */
  aimedAt: number;
  /** Counted for each side, so that running out does not depend on who is listed first. */
  budgetLeft: number;
}

/** One turn, or one resolution outside a turn: setup, a board's choice, Instant Bonuses. */
export interface Turn {
  readonly ring: Ring;
  /** The start-of-turn board, as far as effects can read it. */
  readonly start: readonly Corner[];
  /** Player 0's side, and player 1's. */
  readonly first: Side;
  readonly second: Side;
  /** By seat, with a bit set of those that have something in them. */
  readonly tallies: readonly Tally[];
  tallied: number;
  /** Declared, and waiting for the next move. */
  powerChanges: readonly Change[];
  changes: readonly Change[];
  /** Passed in this move, and waiting to fire. */
  icons: readonly PassedIcon[];
  immediateIcons: readonly PassedIcon[];
  /** Bit sets of seats: who ignores every loss and Heal, and who ignores all but sole Damage. */
  immune: number;
  soleDamageOnly: number;
  /** Whether anything declared hangs on what the other side does. In most turns nothing does. */
  isContested: boolean;
  /** Found to be due by a step of `react`, and about to be declared. */
  due: readonly Deferred[];
  removesCards: boolean;
  movesLeft: number;
}

const MAX_MOVES = 100;

const newSide = (active: Seat, budgetLeft: number, rival?: Side): Side => ({
  rival: rival!,
  active,
  starred: false,
  attacks: EMPTY,
  judged: 0,
  blocker: null,
  unpaidBlocks: EMPTY,
  reactions: EMPTY,
  afterwards: EMPTY,
  last: EMPTY,
  unleashes: EMPTY,
  redirect: null,
  theft: null,
  reversesLoss: false,
  attacking: 0,
  attackers: 0,
  aimedAt: 0,
  budgetLeft,
});

const newTally = (): Tally => ({ hit: 0, damage: 0, soleDamage: 0, heal: 0, stolenHeal: 0 });

/** Until cards are revealed nobody is Active, so each team's first Fighter stands in as the Opponent. */
export function newTurn(ring: Ring): Turn {
  const first = newSide(firstSeatOf(0), ring.corrections.budget.total);
  const second = (first.rival = newSide(firstSeatOf(1), first.budgetLeft, first));
  return {
    ring,
    start: copyCorners(ring.corners),
    first,
    second,
    tallies: [newTally(), newTally(), newTally(), newTally()],
    tallied: 0,
    powerChanges: EMPTY,
    changes: EMPTY,
    icons: EMPTY,
    immediateIcons: EMPTY,
    immune: 0,
    soleDamageOnly: 0,
    isContested: false,
    due: EMPTY,
    removesCards: false,
    movesLeft: MAX_MOVES,
  };
}

/** One Turn serves a whole Fight step, which spares allocating. A turn that the game outlasts leaves its queues empty. */
export function restart(turn: Turn): void {
  const { start, ring } = turn;
  for (let seat = 0; seat < start.length; seat++) {
    const from = ring.corners[seat]!;
    const to = start[seat]!;
    to.hp = from.hp;
    to.power = from.power;
    to.form = from.form;
    to.counts = from.counts;
  }
  restartSide(turn.first);
  restartSide(turn.second);
  turn.immune = turn.soleDamageOnly = 0;
  turn.isContested = turn.removesCards = false;
  turn.movesLeft = MAX_MOVES;
  turn.first.budgetLeft = turn.second.budgetLeft = ring.corrections.budget.total;
}

function restartSide(side: Side): void {
  side.blocker = side.redirect = side.theft = null;
  side.unpaidBlocks = EMPTY;
  side.reversesLoss = false;
  side.attacking = side.attackers = side.aimedAt = 0;
}

/** Says whether the side could afford it. */
export function spend({ ring }: Turn, side: Side, on: Exclude<keyof Budget, 'total'>): boolean {
  return (side.budgetLeft -= ring.corrections.budget[on]) >= 0;
}

export function isEndless({ movesLeft, first, second }: Turn): boolean {
  return movesLeft < 0 || first.budgetLeft < 0 || second.budgetLeft < 0;
}

/** For effects that read the board as it is when their moment comes. */
export const live = ({ ring }: Turn, { seat, side, cause, card }: Source): Source => ({
  seat,
  side,
  cause,
  reads: ring.corners,
  card,
});

export function sideOf(turn: Turn, seat: Seat): Side {
  return playerOf(seat) === 0 ? turn.first : turn.second;
}

export function bit(seat: Seat): number {
  return 1 << seat;
}

export function includes(seats: number, seat: Seat): boolean {
  return (seats & bit(seat)) !== 0;
}

export function firstOf(seats: number): Seat {
  return 31 - Math.clz32(seats & -seats);
}

export function tallyOf(turn: Turn, seat: Seat): Tally {
  turn.tallied |= bit(seat);
  return turn.tallies[seat]!;
}
