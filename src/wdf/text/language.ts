import type { Refusal } from '../../core/result.js';
import type { WdfAction } from '../actions/all.js';
import type { WdfRefusals } from '../checks/refusals.js';
import type { CardFace } from '../model/card.js';
import type { WdfEvent } from '../model/events.js';
import type { Seat, Team } from '../model/seats.js';
import type { CardView } from '../model/view.js';
import type { WdfView } from '../view/view.js';

/**
 * A translation of WDF's text, for {@link createText}. Any part may be left out, and is then shown in English. Later
 * releases add more parts.
 */
export interface WdfLanguage {
  /** The translated names of cards. Names that are given to {@link createText} override these. */
  readonly names?: Readonly<Record<string, string>>;
  /** The functions that describe events, by the event's type. Each result is passed through `sentence`. */
  readonly events?: {
    readonly [Type in WdfEvent['type']]?: (event: WdfEvent & { type: Type }, words: WdfWords) => string;
  };
  /** Describes an event whose type comes from a later release. */
  readonly unknownEvent?: (event: { readonly type: string }) => string;
  /** Finishes an event's or a refusal's line. English adds a full stop if there is none. */
  readonly sentence?: (line: string) => string;
  /** Describes the penalty for an offense level from 1 to 4, as a phrase. Any other level has no penalty. */
  readonly penalty?: (level: number) => string;
  /** The functions that write a button's label, by the action's type. */
  readonly actions?: {
    readonly [Type in WdfAction['type']]?: (action: WdfAction & { type: Type }, words: WdfActionWords) => string;
  };
  /** Writes the label for an action whose type comes from a later release. */
  readonly unknownAction?: (action: { readonly type: string }) => string;
  /**
   * The functions that explain refusals, by `details.reason`, or else by `code`. Each result is passed through
   * `sentence`.
   */
  readonly refusals?: { readonly [Key in keyof WdfRefusals]?: (details: WdfRefusals[Key], words: WdfWords) => string };
  /** Explains a refusal whose code is the app's own, or comes from a later release. */
  readonly unknownRefusal?: (error: Refusal) => string;
}

/** The helpers that every function of a translation receives, for looking up names. */
export interface WdfWords {
  /** A player's or a team's name. */
  readonly name: (who: Seat | Team) => string;
  /** A card's name; `undefined` if the card is hidden or nobody has named it. */
  readonly card: (face: CardFace | null) => string | undefined;
  /** An Action Card's name. */
  readonly actionCard: (card: string) => string;
}

/** The helpers that a translation's `actions` functions receive. */
export interface WdfActionWords extends WdfWords {
  /** The view that the action is chosen from. */
  readonly view: WdfView;
  /** The card with this id, if the view shows it. */
  readonly find: (id: string) => CardView | undefined;
  /**
   * Whether a label must give the zone of a card on the field, because the card has no name or shares its name with
   * another card there.
   */
  readonly needsPlace: (card: CardView) => boolean;
}
