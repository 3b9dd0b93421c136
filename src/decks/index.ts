/**
 * Reads Yu-Gi-Oh! decks, banlists and card data in the formats that players use, and checks whether a deck is legal.
 *
 * @packageDocumentation
 */
export type { Banlist } from './banlist.js';
export type { Card } from './card.js';
export type { Deck, DeckEntry, Section } from './deck.js';
export { formatDeck } from './files/format-deck.js';
export { parseBanlists, type ParsedBanlists } from './files/lflist.js';
export { parseDeck, type ParseDeckOptions } from './files/parse-deck.js';
export { parseYgoprodeckCards, type ParsedCards } from './files/ygoprodeck.js';
export type { DeckProblem, DeckProblemCode, DeckReport, DeckWarning } from './legality/report.js';
export { validateDeck, type ValidateOptions } from './legality/validate.js';
export type { FileErrorCode, FileFailure, ParsedDeck, SkippedLine } from './text/results.js';
