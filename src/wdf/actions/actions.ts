import type { Dice, Phase } from '../duel/duel.js';
import type { Seat, Team } from '../duel/seats.js';
import type { CardPlay } from './card-plays.js';

/** The five Illegal Tags. */
export type Offense = 'tag-in-opening' | 'extra-hot-tag' | 'benched-attack' | 'benched-action' | 'mistimed-tag';

/** One change to a player's Life Points. Amounts run from 0 to 1,000,000,000. `halve` leaves the larger half, and uses no amount. */
export type LifeChange =
  | { readonly seat: Seat; readonly kind: 'damage' | 'pay' | 'lose' | 'gain' | 'set'; readonly amount: number }
  | { readonly seat: Seat; readonly kind: 'halve'; readonly amount?: number };

/** Moves the turn ahead. In the tag window either member may decline to tag by entering `draw`. */
export type EnterPhaseAction = {
  /** Names the action. */
  readonly type: 'enter-phase';
  /** Who moves the turn on. */
  readonly player: Seat;
  /** A later phase. `main2` is reached only from `battle`. */
  readonly phase: Phase;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** Ends the turn, from any phase. */
export type EndTurnAction = {
  /** Names the action. */
  readonly type: 'end-turn';
  /** The turn player. */
  readonly player: Seat;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** The roll after turn 4. Any living player, or the referee, may ask for it. */
export type RollAction = {
  /** Names the action. */
  readonly type: 'roll';
  /** Dice from a real table, which only the referee reports. Without them the engine rolls. */
  readonly dice?: Dice;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** A team's choice after the roll: the winner's first, then the other team's. */
export type ChooseStartAction = {
  /** Names the action. */
  readonly type: 'choose-start';
  /** Either living member of the team. */
  readonly player: Seat;
  /** Who is tagged in for this team when turn 5 begins. */
  readonly starter: Seat;
  /** The team that plays turn 5: from the roll's winner, and only from them. */
  readonly first?: Team;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** Swaps a team's players in its tag window, and goes on to the draw. */
export type TagAction = {
  /** Names the action. */
  readonly type: 'tag';
  /** Either member of the team. */
  readonly player: Seat;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** Ends the Battle Phase and brings the partner in; the turn goes on in Main Phase 2. */
export type HotTagAction = {
  /** Names the action. */
  readonly type: 'hot-tag';
  /** The tagged-in player. */
  readonly player: Seat;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** An attack whose outcome the table reports, with no cards named. */
export type AttackAction = {
  /** Names the action. */
  readonly type: 'attack';
  /** Who attacks. */
  readonly player: Seat;
  /** The opposing tagged-in player. */
  readonly target: Seat;
  /** What the target loses; 0 if nothing. */
  readonly damage: number;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** Reports changes to Life Points. They apply in order, and elimination is judged after the last. */
export type LifeAction = {
  /** Names the action. */
  readonly type: 'life';
  /** Who reports them. */
  readonly player: Seat | 'referee';
  /** 1 to 100 changes, to any living players. */
  readonly changes: readonly LifeChange[];
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** Uses an Action Card. Its effect is then reported like any other. */
export type ActionCardAction = {
  /** Names the action. */
  readonly type: 'action-card';
  /** Its owner, who must be tagged in. */
  readonly player: Seat;
  /** Its name. */
  readonly card: string;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** One player gives up; their partner plays on. `legalActions` does not list it. */
export type ConcedeAction = {
  /** Names the action. */
  readonly type: 'concede';
  /** Who gives up. */
  readonly player: Seat;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** The referee penalizes a team, for an offense noticed late or for abuse. */
export type PenalizeAction = {
  /** Names the action. */
  readonly type: 'penalize';
  /** The offending team. */
  readonly team: Team;
  /** Why, for everyone to read. */
  readonly reason: string;
  /** Which Illegal Tag it was, if it was one. */
  readonly offense?: Offense;
  /** Escalates: a level above the team's count, at most 4. Default: the next one. */
  readonly level?: number;
  /** An earlier view's step to go back to first. Penalties given since then are applied again. */
  readonly rewindTo?: number;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** A ruling by the referee. Pardons come first, then the rewind, then the rest in the order listed. */
export type RulingAction = {
  /** Names the action. */
  readonly type: 'ruling';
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
  readonly result?: { readonly winner: Team | null } | null;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** Anything that a player or the referee can send. */
export type WdfAction =
  | EnterPhaseAction
  | EndTurnAction
  | RollAction
  | ChooseStartAction
  | TagAction
  | HotTagAction
  | AttackAction
  | LifeAction
  | ActionCardAction
  | ConcedeAction
  | PenalizeAction
  | RulingAction
  | CardPlay;

/** Why an action was refused. An {@link Offense} is a code only with `illegalTags: 'refuse'`. More codes may be added. */
export type WdfErrorCode =
  | 'invalid-action'
  | 'not-allowed'
  | 'missing-step'
  | 'stale-action'
  | 'game-over'
  | 'too-long'
  | 'eliminated'
  | 'no-partner'
  | 'wrong-stage'
  | 'wrong-phase'
  | 'not-your-turn'
  | 'no-battle-phase'
  | 'tag-barred'
  | 'hand-limit'
  | 'invalid-option'
  | 'invalid-target'
  | 'cannot-pay'
  | 'invalid-card'
  | 'invalid-zone'
  | 'invalid-tributes'
  | 'once-per-turn'
  | 'missing-value'
  | 'invalid-level'
  | 'invalid-rewind'
  | 'invalid-ruling'
  | Offense;
