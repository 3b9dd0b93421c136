import * as v from 'valibot';
import {
  byType,
  choice,
  integer,
  kind,
  once,
  pair,
  step,
  text,
  variant,
  type Schema,
  type Variant,
} from '../../core/schema.js';
import type { CardId, FighterId, Pair, Player } from '../board/board.js';

/** Picks a Fighter from the draft hand. */
export type DraftAction = {
  /** The type of the action. */
  readonly type: 'draft';
  /** Who picks. */
  readonly player: Player;
  /** The Fighter to pick. */
  readonly fighter: FighterId;
  /**
   * Another Fighter from the hand, to discard. It is required with the first pick of a competitive draft, and not
   * allowed otherwise.
   */
  readonly discard?: FighterId;
  /** The `step` of the view that the action was chosen from. It is required when `apply` is called with `as`. */
  readonly step?: number;
};

/** Chooses which of the player's two Starting Cards is played first. */
export type LeadAction = {
  /** The type of the action. */
  readonly type: 'lead';
  /** The player who chooses. */
  readonly player: Player;
  /** The Fighter whose Starting Card goes on top. */
  readonly fighter: FighterId;
  /** The `step` of the view that the action was chosen from. It is required when `apply` is called with `as`. */
  readonly step?: number;
};

/** Chooses the form that a Fighter enters, when the Fighter's board asks for one. */
export type ChooseAction = {
  /** The type of the action. */
  readonly type: 'choose';
  /** Who chooses. */
  readonly player: Player;
  /** One of the prompt's `options`. */
  readonly option: string;
  /** The `step` of the view that the action was chosen from. It is required when `apply` is called with `as`. */
  readonly step?: number;
};

/** Inserts one of the three drawn cards into the Fight Deck, and puts the other two under the Build Deck. */
export type BuildAction = {
  /** The type of the action. */
  readonly type: 'build';
  /** Who builds. */
  readonly player: Player;
  /** The card to insert. */
  readonly card: CardId;
  /** How many cards will lie above the inserted card: 0 is the top, and the Fight Deck's size is the bottom. */
  readonly position: number;
  /**
   * The order in which the other two cards go under the Build Deck; the last ends up lowest. Default: the order in
   * which they were drawn.
   */
  readonly bottom?: Pair<CardId>;
  /** The `step` of the view that the action was chosen from. It is required when `apply` is called with `as`. */
  readonly step?: number;
};

/** Gives up the game, which a player may do at any time. `legalActions` does not list this action. */
export type ConcedeAction = {
  /** The type of the action. */
  readonly type: 'concede';
  /** Who gives up. */
  readonly player: Player;
  /** Ignored, because a player may concede at any step. */
  readonly step?: number;
};

/**
 * Lets the host (the app that runs the game) end the game at any stage, such as after a timeout. No viewer can send
 * this action: `apply` accepts it only without `as`, `check` refuses it, and `legalActions` does not list it.
 */
export type EndAction = {
  /** The type of the action. */
  readonly type: 'end';
  /** Who wins; `null` for a draw. */
  readonly winner: Player | null;
  /** The reason, in the host's own words, for the public log: 1 to 200 characters. */
  readonly reason?: string;
  /** Never present, because no player sends this action. */
  readonly player?: never;
  /** If `step` is given, the action is refused once the game has moved on from that step. */
  readonly step?: number;
};

/** Anything that a player or the host can send. */
export type TagTeamAction = DraftAction | LeadAction | ChooseAction | BuildAction | ConcedeAction | EndAction;

/** Any action that answers a prompt. */
export type Answer = Exclude<TagTeamAction, ConcedeAction | EndAction>;

/** Why an action was refused. More codes may be added. */
export type TagTeamErrorCode =
  | 'invalid-action'
  | 'invalid-options'
  | 'not-allowed'
  | 'missing-step'
  | 'stale-action'
  | 'game-over'
  | 'wrong-stage'
  | 'not-asked'
  | 'already-answered'
  | 'invalid-option'
  | 'invalid-discard'
  | 'invalid-card'
  | 'invalid-position'
  | 'invalid-bottom';

export const MAX_ID = 200;

export const playerSchema = (): Schema<Player> => choice([0, 1]);

export const reasonSchema = (): Schema<string> => text(1, 200);

export const actionSchema = /* @__PURE__ */ once((): Variant<TagTeamAction> => {
  const id = text(1, MAX_ID);
  const common = { player: playerSchema(), step: v.optional(step()) };
  const position = integer(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  return variant('type', [
    kind('build', { ...common, card: id, position, bottom: v.optional(pair(id)) }),
    kind('lead', { ...common, fighter: id }),
    kind('choose', { ...common, option: id }),
    kind('draft', { ...common, fighter: id, discard: v.optional(id) }),
    kind('concede', common),
    kind('end', { winner: v.nullable(playerSchema()), reason: v.optional(reasonSchema()), step: common.step }),
  ]);
});

export const actionByType = /* @__PURE__ */ once(() => byType(actionSchema()));
