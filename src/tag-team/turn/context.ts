import type { ReadyBag, ReadyCard, ReadyIcon } from '../board/kit.js';
import { copyCorners, type Corner, type Ring } from '../board/ring.js';
import { playerOf, rivalOf, type Seat } from '../board/seats.js';
import type { Cause } from '../events.js';
import type { Trigger } from '../fighter/terms.js';
import { EMPTY } from './queue.js';

/** One effect, made ready by `scriptOf`. Calling it declares the effect. */
export type Step = (turn: Turn, source: Source) => void;
export type Script = readonly Step[];

/** A condition, made ready. */
export type Test = (turn: Turn, source: Source) => boolean;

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
  readonly make: (turn: Turn, change: Change) => void;
}

export interface PassedIcon {
  readonly seat: Seat;
  readonly icon: ReadyIcon;
}

/** What one player's side has done and has waiting in this turn. */
export interface Side {
  readonly active: Seat;
  readonly starred: boolean;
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
  effectsLeft: number;
}

/** One turn, or one resolution outside a turn: setup, a board's choice, Instant Bonuses. */
export interface Turn {
  readonly ring: Ring;
  /** The start-of-turn board. */
  readonly start: readonly Corner[];
  readonly sides: readonly [Side, Side];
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
const MAX_EFFECTS = 2000;

export function newSide(active: Seat, starred: boolean): Side {
  return {
    active,
    starred,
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
    effectsLeft: MAX_EFFECTS,
  };
}

const newTally = (): Tally => ({ hit: 0, damage: 0, soleDamage: 0, heal: 0, stolenHeal: 0 });

export function newTurn(ring: Ring, first: Side, second: Side): Turn {
  return {
    ring,
    start: copyCorners(ring.corners),
    sides: [first, second],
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

export const bit = (seat: Seat): number => 1 << seat;
export const includes = (seats: number, seat: Seat): boolean => (seats & bit(seat)) !== 0;

export function tallyOf(turn: Turn, seat: Seat): Tally {
  turn.tallied |= bit(seat);
  return turn.tallies[seat]!;
}
