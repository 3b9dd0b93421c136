import type { Section } from '../deck.js';

/** A section's own header, or a heading for a kind of card, which may also divide the Side Deck. */
export interface Header {
  readonly section: Section;
  readonly kind: 'section' | 'monsters' | 'other';
}

export const SIDE: Header = { section: 'side', kind: 'section' };

const MAX_HEADER = 60;

const HEADERS: readonly (readonly [RegExp, Header])[] = [
  [/^main( ?deck)?( monsters| spells| traps)?$/, { section: 'main', kind: 'section' }],
  [/^((extra|ex)( ?deck)?( monsters)?|fusion deck)$/, { section: 'extra', kind: 'section' }],
  [/^side( ?deck| ?board)?$/, SIDE],
  [/^((normal|effect|ritual|pendulum|tuner) )?monsters?$/, { section: 'main', kind: 'monsters' }],
  [/^(deck( ?list)?|(spell|magic|trap)s?( (and )?traps?)?)$/, { section: 'main', kind: 'other' }],
  [/^(fusion|synchro|xyz|link)s?( monsters?)?$/, { section: 'extra', kind: 'other' }],
];

/** Reads `#extra`, `Extra Deck:`, `== Side (15) ==`, `Monsters - 20 cards` and their like. */
export function readHeader(line: string): Header | undefined {
  const text = line.split(/ (?:--|#|\/\/) ?(?=\p{L})/u, 1)[0]!;
  // A line with a passcode on it holds a card, whatever else it says.
  if (text.length > MAX_HEADER || /^\d{3}|\d{5}/.test(text)) return undefined;
  const words = text
    .toLowerCase()
    .replace(/\bx ?\d+|\d+ ?x\b|\b(cards?|total)\b|[\d\p{P}\p{S}\ufe0f]/gu, ' ')
    .replace(/ +/g, ' ')
    .trim();
  const header = HEADERS.find(([pattern]) => pattern.test(words))?.[1];
  // "# spells" is a comment.
  return header?.kind !== 'section' && /^(#|\/\/|;)/.test(text) ? undefined : header;
}

/** A line that gives only a size: "Total: 40", "Total in Main Deck: 40", "40 cards". */
export const isTotal = (text: string): boolean =>
  /^\W{0,3}(total( (in|main|extra|side|deck|cards|count)){0,4}\W{0,3}\d{1,3}( cards)?|\d{1,3} cards( total)?|(cards|card count|deck size): \d{1,3})\W{0,3}$/i.test(
    text,
  );

/** A header with a card on the same line, which neither a comment nor a title may swallow. */
export const isHeaderWithCard = (text: string): boolean =>
  /^[#!]?(main|extra|side)( deck)?(:? ?\d{5}|: [1-3]x? \S)/i.test(text);

/** Follows the headers of a list, and knows the section that the next card belongs to. */
export class Cursor {
  section: Section = 'main';
  /** What has come first under the section's own header. */
  #opening: 'nothing' | 'heading' | 'card' = 'card';

  enter({ section, kind }: Header): void {
    const dividesSide = this.section === 'side' && this.#opening !== 'card';
    const opensExtra = this.section === 'extra' && this.#opening === 'nothing' && kind === 'monsters';
    if (kind === 'section' || !(dividesSide || opensExtra)) this.section = section;
    this.#opening = kind === 'section' ? 'nothing' : 'heading';
  }

  passCard(): void {
    if (this.#opening === 'nothing') this.#opening = 'card';
  }
}
