/** The rule settings that an app can change for a duel. */
export interface Rules {
  /** Each player's own Life Points at the start. Default: 8,000. */
  readonly startingLp: number;
  /** The first turn with a Battle Phase, from 2 to 5. Default: 4, as in official tag duels. */
  readonly firstBattleTurn: number;
  /** How many Hot Tags each team starts with, from 0 to 99. Default: 1. */
  readonly hotTags: number;
  /** When a team may call a Hot Tag: only in its own Battle Phase, or in either team's. Default: `own-turn`. */
  readonly hotTagWindow: 'own-turn' | 'either-turn';
  /**
   * Whether an Illegal Tag is penalized, or is refused with the offense's name as the error code. Default: `penalize`.
   */
  readonly illegalTags: 'penalize' | 'refuse';
  /**
   * Who pays the 2,000 Life Points for a second offense. With `active` the tagged-in player pays first, and with
   * `split` each player pays 1,000. Default: `active`.
   */
  readonly lpPenalty: 'active' | 'split';
  /** Whether the limit on copies of a card applies to each deck, or to a team's two decks together. Default: `deck`. */
  readonly copyLimit: 'deck' | 'team';
}

/** The default rule settings. The object is frozen. */
export const DEFAULT_RULES: Rules = /* @__PURE__ */ Object.freeze({
  startingLp: 8000,
  firstBattleTurn: 4,
  hotTags: 1,
  hotTagWindow: 'own-turn',
  illegalTags: 'penalize',
  lpPenalty: 'active',
  copyLimit: 'deck',
});

/** The rules that a new duel follows. */
export const RULES_VERSION = 3;

export const OPENING_TURNS = 4;
export const OPENING_HAND = 5;
export const HAND_LIMIT = 6;
export const MAX_LP = 1_000_000_000;
export const MAX_HOT_TAGS = 99;
export const LP_PENALTY = 2000;
export const LOSING_OFFENSE = 4;

/** A real duel takes a few hundred steps. The limit bounds the time that a rewind or `parseState` can take. */
export const MAX_STEPS = 10_000;
/** Steps past the limit in which the referee can still declare a result, or correct it. */
export const CLOSING_STEPS = 100;
/** Without decks, each card that a player mentions is added to the duel, so their number needs a limit. */
export const MAX_CARDS = 500;
