import type { Failure } from '../../core/result.js';
import type { Board, CardId, FighterId, Pair, Result } from '../board/board.js';
import type { TagTeamEvent } from '../board/events.js';
import type { Position } from '../saves/format.js';

/** A question for the table: a face-down token, or a board's choice. */
export interface Needs {
  /** The question, in English. */
  readonly question: string;
  /** The answers that it takes. */
  readonly options: readonly string[];
  /** Whose board asks. */
  readonly fighter: FighterId;
  /** The bag that is drawn from; `null` for the player's choice. */
  readonly bag: string | null;
}

/** Why a call on a Position was refused. More codes may be added. */
export type PositionErrorCode =
  | 'invalid-setup'
  | 'invalid-state'
  | 'invalid-view'
  | 'invalid-json'
  | 'too-large'
  | 'wrong-game'
  | 'unsupported-version'
  | 'invalid-action'
  | 'invalid-card'
  | 'invalid-answer'
  | 'needs-answer'
  | 'game-over';

/** What comes of a call on a Position. If it fails with `needs`, ask the table, add the answer and call again. */
export type Outcome =
  | {
      readonly ok: true;
      /** What to pass to the next call. */
      readonly position: Position;
      /** The four Fighters as they stand. */
      readonly fighters: Board;
      /** Each player's cards that have turned over. */
      readonly turned: Pair<readonly CardId[]>;
      /** Whether each player's next card resolves twice. */
      readonly doubled: Pair<boolean>;
      /** The tokens unleashed so far, by `<fighter id>/<bag id>`. */
      readonly revealed: Readonly<Record<string, readonly string[]>>;
      /** What the call did. */
      readonly events: readonly TagTeamEvent[];
      /** How the game ended; `null` while it goes on. */
      readonly result: Result | null;
    }
  | (Failure<PositionErrorCode> & { readonly needs?: Needs });
