import type { Board, CardId, FighterId, Pair, Player, Result } from './board.js';

/**
 * Why something happened, and for which Fighter. An Instant Bonus does not name its card, which is secret.
 *
 * - `card`: a card's own action. `block`: the bonus of that card's Block.
 * - `icon`: an icon on a space of a special track, or of the Health track if `counter` is `null`.
 * - `token`: a token unleashed from a bag.
 * - `bonus`: an Instant Bonus. `board`: setup, a board's choice, or a token's own rule.
 */
export type Cause =
  | { readonly type: 'card' | 'block'; readonly fighter: FighterId; readonly card: CardId }
  | { readonly type: 'icon'; readonly fighter: FighterId; readonly counter: string | null; readonly space: number }
  | { readonly type: 'token'; readonly fighter: FighterId; readonly bag: string; readonly token: string }
  | { readonly type: 'bonus' | 'board'; readonly fighter: FighterId };

/** The cards of a turn, by player. */
export interface TurnCards {
  /** The round, counted from 1; 0 in a Position. */
  readonly round: number;
  /** The turn of that round's Fight step, counted from 1; 0 in a Position. */
  readonly turn: number;
  /** The revealed cards. */
  readonly cards: Pair<CardId>;
  /** Whether each is the starred copy. */
  readonly starred: Pair<boolean>;
  /** Whether each was revealed on its turned face. */
  readonly turned: Pair<boolean>;
  /** Whether each resolves twice. */
  readonly doubled: Pair<boolean>;
}

/**
 * Events that mark the progress of a game. `answered` says that a player has made their secret choice, not what it is.
 * `game-started` is only in the public log, which it opens.
 */
export type FlowEvent =
  | { readonly type: 'game-started'; readonly fighters: Board }
  | { readonly type: 'answered'; readonly player: Player }
  | { readonly type: 'drafted'; readonly fighters: Pair<FighterId> }
  | { readonly type: 'choice-asked'; readonly fighter: FighterId; readonly options: readonly string[] }
  | { readonly type: 'fight-started'; readonly round: number }
  | ({ readonly type: 'turn-started' } & TurnCards)
  | { readonly type: 'card-repeated'; readonly player: Player; readonly card: CardId }
  | ({ readonly type: 'turn-ended'; readonly fighters: Board } & TurnCards)
  | { readonly type: 'build-started'; readonly round: number }
  | { readonly type: 'bonus-announced'; readonly fighter: FighterId }
  | { readonly type: 'conceded'; readonly player: Player }
  | { readonly type: 'knocked-out'; readonly fighter: FighterId }
  | { readonly type: 'defeated'; readonly fighter: FighterId; readonly counter: string; readonly count: number }
  | { readonly type: 'game-ended'; readonly result: Result };

/**
 * Events about Health. `attacked`, `damaged` and `healed` say what was declared; `marker-moved` says what came of it
 * all: `net` is the sum, and `stopped` says that a Stop halted the marker. `from` and `to` can be under 0.
 */
export type HealthEvent =
  | {
      readonly type: 'attacked';
      readonly fighter: FighterId;
      readonly target: FighterId;
      readonly amount: number;
      readonly cause: Cause;
      readonly unblockable?: true;
    }
  | {
      readonly type: 'attack-revalued';
      readonly fighter: FighterId;
      readonly target: FighterId;
      readonly amount: number;
    }
  | { readonly type: 'block-failed'; readonly fighter: FighterId; readonly cause: Cause }
  | { readonly type: 'loss-absorbed'; readonly fighter: FighterId; readonly amount: number; readonly counter: string }
  | { readonly type: 'max-hp-changed'; readonly fighter: FighterId; readonly from: number; readonly to: number }
  | { readonly type: 'blocked'; readonly fighter: FighterId; readonly target: FighterId; readonly cause: Cause }
  | {
      readonly type: 'redirected';
      readonly fighter: FighterId;
      readonly target: FighterId;
      readonly amount: number;
      readonly cause: Cause;
    }
  | { readonly type: 'absorbed'; readonly fighter: FighterId; readonly amount: number; readonly counter: string }
  | { readonly type: 'damaged'; readonly fighter: FighterId; readonly amount: number; readonly cause: Cause }
  | { readonly type: 'healed'; readonly fighter: FighterId; readonly amount: number; readonly cause: Cause }
  | { readonly type: 'heal-stolen'; readonly fighter: FighterId; readonly amount: number; readonly cause: Cause }
  | { readonly type: 'health-ignored'; readonly fighter: FighterId; readonly loss: number; readonly heal: number }
  | {
      readonly type: 'marker-moved';
      readonly fighter: FighterId;
      readonly from: number;
      readonly to: number;
      readonly net: number;
      readonly stopped: boolean;
    }
  | { readonly type: 'marker-placed'; readonly fighter: FighterId; readonly to: number; readonly cause: Cause };

/** Events about Power, counters, tokens, forms and cards. A Transfer is two `power-changed` events with one cause. */
export type PieceEvent =
  | {
      readonly type: 'power-changed';
      readonly fighter: FighterId;
      readonly from: number;
      readonly to: number;
      readonly cause: Cause;
    }
  | {
      readonly type: 'counter-changed';
      readonly fighter: FighterId;
      readonly counter: string;
      readonly from: number;
      readonly to: number;
      readonly cause: Cause;
    }
  | {
      readonly type: 'form-changed';
      readonly fighter: FighterId;
      readonly from: string | null;
      readonly to: string | null;
      readonly hp: number;
      readonly cause: Cause;
    }
  | {
      readonly type: 'icon-fired';
      readonly fighter: FighterId;
      readonly counter: string | null;
      readonly space: number;
    }
  | {
      readonly type: 'unleashed';
      readonly fighter: FighterId;
      readonly bag: string;
      readonly token: string;
      readonly cause: Cause;
    }
  | { readonly type: 'transfer-failed'; readonly fighter: FighterId; readonly cause: Cause }
  | { readonly type: 'card-cancelled'; readonly card: CardId; readonly cause: Cause }
  | { readonly type: 'card-turned'; readonly card: CardId; readonly cause: Cause }
  | { readonly type: 'cards-removed'; readonly cards: Pair<CardId> }
  | { readonly type: 'doubling-readied'; readonly player: Player; readonly cause: Cause };

/** A public fact about what happened. Narrow it by `type`, and allow for types that are added later. */
export type TagTeamEvent = FlowEvent | HealthEvent | PieceEvent;
