import type { Section } from '../deck.js';

/** `within` is a heading such as "Spells", which belongs to the Main Deck unless it divides another section. */
export interface Header {
  readonly section: Section;
  readonly within: boolean;
}

const MAX_HEADER = 60;

const HEADERS: readonly (readonly [RegExp, Header])[] = [
  [/^main( ?deck)?$/, { section: 'main', within: false }],
  [/^(extra( ?deck)?|fusion deck)$/, { section: 'extra', within: false }],
  [/^side( ?deck| ?board)?$/, { section: 'side', within: false }],
  [
    /^(deck( ?list)?|((normal|effect|ritual|pendulum) )?monsters?|(spell|magic|trap)s?( (and )?traps?)?)$/,
    { section: 'main', within: true },
  ],
  [/^(fusion|synchro|xyz|link)s?( monsters?)?$/, { section: 'extra', within: true }],
];

/** Reads `#extra`, `Extra Deck:`, `== Side (15) ==`, `Monsters - 20 cards` and their like. */
export function readHeader(text: string): Header | undefined {
  if (text.length <= MAX_HEADER) {
    const words = text
      .toLowerCase()
      .replace(/\bx ?\d+|\d+ ?x\b|\bcards?\b|[\d\p{P}\p{S}]/gu, ' ')
      .replace(/ +/g, ' ')
      .trim();
    const header = HEADERS.find(([pattern]) => pattern.test(words))?.[1];
    // "# spells" is a comment, and "89631139 # side" a card with one.
    const isCommentary = header?.within ? /^(#|\/\/|;)/.test(text) : false;
    if (header && !isCommentary && !/^\d{3}/.test(text)) return header;
  }
  return text.startsWith('!') ? { section: 'side', within: false } : undefined;
}
