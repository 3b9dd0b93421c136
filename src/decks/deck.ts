import * as v from 'valibot';
import { either, integer, list, matching, object, once, sized, type Schema } from '../core/schema.js';

/** One copy of a card: its passcode, or its name. */
export type DeckEntry = number | string;

/** A deck list, with one entry for each copy. */
export interface Deck {
  /**
   * The Main Deck. If the source does not separate the Main and Extra Decks, `main` holds the Extra Deck's cards too.
   */
  readonly main: readonly DeckEntry[];
  /** The Extra Deck. */
  readonly extra: readonly DeckEntry[];
  /** The Side Deck. */
  readonly side: readonly DeckEntry[];
}

/** One of a deck's three parts. */
export type Section = 'main' | 'extra' | 'side';

export const SECTIONS: readonly Section[] = ['main', 'extra', 'side'];
export const MAX_PASSCODE = 2 ** 32 - 1;
export const MAX_NAME = 200;
export const MAX_DECK_CARDS = 10_000;

export const passcodeSchema = (): Schema<number> => integer(0, MAX_PASSCODE);

export const nameSchema = (): Schema<string> => v.pipe(v.string(), sized(0, MAX_NAME), matching(/\S/, 'a name'));

export const deckSchema = /* @__PURE__ */ once((): Schema<Deck> => {
  const section = list(either([passcodeSchema(), nameSchema()]), 0, MAX_DECK_CARDS);
  return object({ main: section, extra: section, side: section });
});
