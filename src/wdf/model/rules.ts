/** The rule settings that an app can change for a duel. */
export interface Rules {
  /** Each player's own Life Points at the start. Default: 8,000. */
  readonly startingLp: number;
  /** The first turn with a Battle Phase, from 2 to 5. Default: 4, as in official tag duels. */
  readonly firstBattleTurn: number;
  /** Hot Tags for each team, from 0 to 99. Default: 1. */
  readonly hotTags: number;
  /** Whose Battle Phase a Hot Tag may be called in. Default: `own-turn`. */
  readonly hotTagWindow: 'own-turn' | 'either-turn';
  /** Whether an Illegal Tag is penalized, or refused with its name as the error code. Default: `penalize`. */
  readonly illegalTags: 'penalize' | 'refuse';
  /** Who pays a second offense: the tagged-in player first, or both 1,000 each. Default: `active`. */
  readonly lpPenalty: 'active' | 'split';
  /** Whether copies of a card are counted in each deck, or over a team's two. Default: `deck`. */
  readonly copyLimit: 'deck' | 'team';
}

/** The settings of a duel whose setup names none. It is frozen. */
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
