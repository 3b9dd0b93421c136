import type { Deck, DeckEntry, Section } from '../deck.js';

/** Why a deck is illegal. `invalid-input` means that the deck, banlist or cards had the wrong shape. More may be added. */
export type DeckProblemCode =
  | 'too-few-cards'
  | 'too-many-cards'
  | 'too-many-copies'
  | 'forbidden'
  | 'limited'
  | 'semi-limited'
  | 'not-on-whitelist'
  | 'wrong-deck'
  | 'unknown-card'
  | 'names-not-checked'
  | 'invalid-input';

/** One way in which a deck is illegal. */
export interface DeckProblem {
  /** A stable name for it. */
  readonly code: DeckProblemCode;
  /** What is wrong and what would be right, in English. */
  readonly message: string;
  /** The card, as it first appears in the deck. A problem with the whole deck has no card. */
  readonly card?: DeckEntry;
  /** The part of the deck, where the problem is in one. */
  readonly section?: Section;
  /** For an unknown name, the closest one in the card data, if any is close. */
  readonly nearest?: string;
}

/** Something that could not be checked. */
export interface DeckWarning {
  /**
   * What was missing. `shared-name`: more than three cards are treated as having one name,
   * and the data does not say whether that holds in the Deck. More may be added.
   */
  readonly code: 'no-card-data' | 'no-banlist' | 'shared-name';
  /** What went unchecked, in English. */
  readonly message: string;
}

/** What {@link validateDeck} finds. */
export interface DeckReport {
  /** Whether there are no problems. Warnings leave it true. */
  readonly legal: boolean;
  /** Every problem. */
  readonly problems: readonly DeckProblem[];
  /** What could not be checked. */
  readonly warnings: readonly DeckWarning[];
  /** The deck as it was judged: with card data, names are passcodes and a mixed list's Extra Deck is sorted out. */
  readonly deck: Deck;
}
