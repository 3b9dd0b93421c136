import type { CommonRefusals } from '../../../core/refusals.js';
import type { CardId, FighterId, Player } from '../../board/board.js';

/**
 * Tag Team's refusals, each with the `details` that its line in a language is given. A key is a refusal's `code`, or
 * the `details.reason` that narrows it. The line for a code must work without details. Later releases add keys.
 */
export interface TagTeamRefusals extends CommonRefusals {
  /** The action is for `player`, who did not send it. */
  readonly 'not-allowed': { readonly player?: Player };
  /** A `details.reason`: a viewer sent the host's `end`. */
  readonly 'host-only': object;
  /** The game has ended. */
  readonly 'game-over': object;
  /** The game waits for another type of action than the one `sent`. */
  readonly 'wrong-stage': { readonly stage?: 'draft' | 'lead' | 'choose' | 'build'; readonly sent?: string };
  /** The choice is not `player`'s. */
  readonly 'not-asked': { readonly player?: Player };
  /** `player` has answered, and the other has not. */
  readonly 'already-answered': { readonly player?: Player };
  /** The pick is not on offer. */
  readonly 'invalid-option': object;
  /** A `details.reason`: the Fighter is not one to draft or to lead with. */
  readonly 'fighter-not-offered': { readonly picked: string; readonly options: readonly FighterId[] };
  /** A `details.reason`: the form is not one that `fighter` can enter. */
  readonly 'form-not-offered': {
    readonly fighter: FighterId;
    readonly picked: string;
    readonly options: readonly string[];
  };
  /** The discard does not fit the pick. */
  readonly 'invalid-discard': object;
  /** A `details.reason`: this pick has no discard. */
  readonly 'no-discard-due': object;
  /** A `details.reason`: this pick needs one of `options` discarded. */
  readonly 'discard-due': { readonly discard: string | null; readonly options: readonly FighterId[] };
  /** The card cannot be inserted, or cannot be played in a Position. */
  readonly 'invalid-card': object;
  /** A `details.reason`: the card is not among those drawn. */
  readonly 'not-drawn': { readonly card: string; readonly drawn: readonly CardId[] };
  /** The place is outside the Fight Deck. */
  readonly 'invalid-position': { readonly position?: number; readonly deckSize?: number };
  /** The cards to put underneath are not the other two. */
  readonly 'invalid-bottom': object;
  /** A `details.reason`: `cards` are the two to put underneath. */
  readonly 'other-bottom': { readonly cards: readonly CardId[] };
  /** A Position needs the result of a draw or a choice. */
  readonly 'needs-answer': object;
  /** The answer is not one that the Position offers. */
  readonly 'invalid-answer': object;
  /** A Fighter's definition has a fault. */
  readonly 'invalid-fighter': object;
}
