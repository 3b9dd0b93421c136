import type { CommonRefusals } from '../../../core/refusals.js';
import type { CardId, FighterId, Player } from '../../board/board.js';

/**
 * Tag Team's refusals, for writing a translation. Each key is a refusal's `code`, or a more specific `details.reason`.
 * Each value is the type of the `details` that the translation's function receives. The function for a code must also
 * work without any details. Later releases add keys.
 */
export interface TagTeamRefusals extends CommonRefusals {
  /** The action is for `player`, but another viewer sent it. */
  readonly 'not-allowed': { readonly player?: Player };
  /** A `details.reason`: a viewer sent `end`, which only the host may send. */
  readonly 'host-only': object;
  /** The game has ended. */
  readonly 'game-over': object;
  /** The game is waiting for a different type of action from the one that was `sent`. */
  readonly 'wrong-stage': { readonly stage?: 'draft' | 'lead' | 'choose' | 'build'; readonly sent?: string };
  /** The game is not asking `player` to choose. */
  readonly 'not-asked': { readonly player?: Player };
  /** `player` has already answered, and the game is waiting for the other player. */
  readonly 'already-answered': { readonly player?: Player };
  /** The pick is not one of the options. */
  readonly 'invalid-option': object;
  /** A `details.reason`: the player cannot draft or lead with the Fighter that they `picked`. */
  readonly 'fighter-not-offered': { readonly picked: string; readonly options: readonly FighterId[] };
  /** A `details.reason`: the form is not one that `fighter` can enter. */
  readonly 'form-not-offered': {
    readonly fighter: FighterId;
    readonly picked: string;
    readonly options: readonly string[];
  };
  /** The draft pick's `discard` is wrong. */
  readonly 'invalid-discard': object;
  /** A `details.reason`: this pick must not have a `discard`. */
  readonly 'no-discard-due': object;
  /** A `details.reason`: this pick must discard one of `options`. */
  readonly 'discard-due': { readonly discard: string | null; readonly options: readonly FighterId[] };
  /** The card cannot be inserted, or cannot be played in a Position. */
  readonly 'invalid-card': object;
  /** A `details.reason`: the card is not among those drawn. */
  readonly 'not-drawn': { readonly card: string; readonly drawn: readonly CardId[] };
  /** The Build's `position` is outside the Fight Deck. */
  readonly 'invalid-position': { readonly position?: number; readonly deckSize?: number };
  /** The Build's `bottom` does not list the other two drawn cards. */
  readonly 'invalid-bottom': object;
  /** A `details.reason`: `bottom` must list the two `cards`. */
  readonly 'other-bottom': { readonly cards: readonly CardId[] };
  /** A call on a Position needs to be told the result of a draw or a choice. */
  readonly 'needs-answer': object;
  /** The answer is not one that the Position offers. */
  readonly 'invalid-answer': object;
  /** A Fighter's definition has a fault. */
  readonly 'invalid-fighter': object;
}
