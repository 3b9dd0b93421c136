import type { Deck, DeckEntry, Section } from '../deck.js';

/**
 * Why a deck is illegal. `invalid-input` means that the deck, banlist or cards had the wrong shape. More codes may be
 * added.
 */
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
  /** A stable name for the kind of problem. */
  readonly code: DeckProblemCode;
  /** What is wrong and what would be right, in English. */
  readonly message: string;
  /** The card at fault, written as it first appears in the deck. A problem with the whole deck has no card. */
  readonly card?: DeckEntry;
  /** The part of the deck that has the problem, if only one part does. */
  readonly section?: Section;
  /** For an unknown name, the closest name in the card data, if any is close. */
  readonly nearest?: string;
}

/** Something that could not be checked. */
export interface DeckWarning {
  /**
   * Why a check was not made. `shared-name` means that more than three cards are treated as having one name, and the
   * data does not say whether that applies in the Deck. More codes may be added.
   */
  readonly code: 'no-card-data' | 'no-banlist' | 'shared-name';
  /** What went unchecked, in English. */
  readonly message: string;
}

/** The result of {@link validateDeck}. */
export interface DeckReport {
  /** Whether the deck has no problems. Warnings do not make a deck illegal. */
  readonly legal: boolean;
  /** Every problem. */
  readonly problems: readonly DeckProblem[];
  /** What could not be checked. */
  readonly warnings: readonly DeckWarning[];
  /**
   * The deck as it was checked. With card data, names are replaced by passcodes, and if the list did not separate its
   * Extra Deck, those cards are moved to `extra`.
   */
  readonly deck: Deck;
}
