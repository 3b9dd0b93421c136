import type { WdfView } from '../../game/view-types.js';
import type { Seat, Team } from '../../model/seats.js';
import type { CardFace } from '../../model/card.js';
import type { CardView } from '../../model/view.js';

/** What every line is given: the names that this viewer reads. */
export interface WdfWords {
  /** A player's or a team's name. */
  readonly name: (who: Seat | Team) => string;
  /** A card's name, unless the card is hidden or nobody has named it. */
  readonly card: (face: CardFace | null) => string | undefined;
  /** An Action Card's name. */
  readonly actionCard: (card: string) => string;
}

/** What a button's label is given. */
export interface WdfActionWords extends WdfWords {
  /** The view that the action is chosen from. */
  readonly view: WdfView;
  /** The card with this id, if the view shows it. */
  readonly find: (id: string) => CardView | undefined;
  /** Whether a card on the field must be told by its zone: it has no name, or another one there has the same. */
  readonly needsPlace: (card: CardView) => boolean;
}
