import type { Seat, Team } from '../../model/seats.js';
import type { CardFace } from '../../model/card.js';

/** What a line about an event is given: the names that this viewer reads. */
export interface WdfWords {
  /** A player's or a team's name. */
  readonly name: (who: Seat | Team) => string;
  /** A card's name, unless the card is hidden or nobody has named it. */
  readonly card: (face: CardFace | null) => string | undefined;
  /** An Action Card's name. */
  readonly actionCard: (card: string) => string;
}
