import {
  parseDeck,
  validateDeck,
  type Deck,
  type DeckReport,
  type SkippedLine,
  type ValidateOptions,
} from 'tag-team-rules/decks';

/** The result of parsing and checking a text. */
export interface Findings {
  readonly summary?: string;
  readonly problems?: readonly { readonly message: string }[];
  readonly warnings?: DeckReport['warnings'];
  readonly skipped?: readonly SkippedLine[];
}

/** Only a deck that has passed every check is called "Legal". */
function headingOf({ legal, problems, warnings }: DeckReport): string {
  if (!legal) return problems.every(({ code }) => code === 'names-not-checked') ? 'Banlist not checked' : 'Illegal';
  if (warnings.some(({ code }) => code === 'no-banlist')) return 'Banlist not checked';
  return warnings.length > 0 ? 'Partly checked' : 'Legal';
}

/** Reads a deck list. `deck` is there if it may be played. */
export function checkDeck(text: string, options: ValidateOptions): Findings & { readonly deck?: Deck } {
  const read = parseDeck(text, { cards: options.cards });
  if (!read.ok) return { problems: [read.error] };
  const report = validateDeck(read.deck, options);
  const { legal, deck, problems, warnings } = report;
  const sizes = `${deck.main.length} Main, ${deck.extra.length} Extra, ${deck.side.length} Side`;
  return {
    summary: `${headingOf(report)}: ${sizes}`,
    problems,
    warnings,
    skipped: read.skipped,
    deck: legal ? deck : undefined,
  };
}

/** What is wrong with two legal decks when copies are counted over both. */
export function checkTogether(deck: Deck, partner: Deck, options: ValidateOptions): string[] {
  return validateDeck(deck, { ...options, partner }).problems.map(({ message }) => message);
}
