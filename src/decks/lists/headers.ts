import type { Section } from '../deck.js';
import type { Line } from '../text/results.js';

/** A section's own header, or a heading for a kind of card, which may also divide the Side Deck. */
export interface Header {
  readonly section: Section;
  readonly kind: 'section' | 'monsters' | 'other';
}

/** A line of a list that is not a comment. */
export interface Row extends Line {
  readonly header: Header | undefined;
}

export const SIDE: Header = { section: 'side', kind: 'section' };

const MAX_HEADER = 60;

/** In English, French, German, Italian, Spanish, Portuguese and Japanese, without accents or spaces. */
const WORDS: Readonly<Record<string, string>> = {
  deck: 'deck|mazzo|mazo|baraja|baralho|デッキ',
  main: 'main|principale?|haupt|メイン',
  extra: 'extras?|ex|ed|zusatz|adicional|supplementaire|エクストラ',
  side: 'side|sideboard|neben|laterale?|auxiliar|secundario|secondaire|banquillo|reserve|サイド',
  monsters: 'monsters?|monstres?|mostr[oi]|monstruos?|monstros?|モンスター',
  mainKind:
    'normale?s?|normali|normaux|normais|effe[ck]?t(?:to)?|efecto|efeito|ritual[ei]?|rituels?|pend(?:ulum|ule|el|[ou]lo)|tuners?|通常|効果|儀式|ペンデュラム',
  extraKind:
    'fusion[eis]?|fusiones|fusao|fusoes|s[yi]nch?ro(?:s|nia)?|xyzs?|links?|liens?|enlace|シンクロ|エクシーズ|リンク',
  spells: 'spells?|magics?|magies?|zauber|magias?|magicas?|hechizos?|feiticos?|魔法',
  spellKind:
    'normal|field|equip|quickplay|continuous|counter|ritual|rapides?|continues?|速攻|永続|装備|フィールド|カウンター',
  traps: 'traps?|pieges?|fallen?|trappol[ae]|trampas?|armadilhas?|罠|トラップ',
  cards: 'cards?|cartes?|karten?|cartas?|カード|枚',
  total: 'totale?|gesamt|合計|計',
  of: 'de|di|a|con',
  and: 'and|et|und|e|y',
};

const pattern = (words: string): RegExp =>
  new RegExp(`^(?:${words.replace(/\{(\w+)\}/g, (_, word: string) => `(?:${WORDS[word]!})`)})$`);

const header = (section: Section, kind: Header['kind'], words: string): readonly [RegExp, Header] => [
  pattern(`(?:{cards}{of}?)?(?:${words})(?:{cards}|{total})*`),
  { section, kind },
];

const HEADERS = [
  header('main', 'section', '{deck}?{main}{deck}?(?:{monsters}|{spells}|{traps})?'),
  header('extra', 'section', '{deck}?{extra}(?:{deck}{extraKind}?)?{monsters}?|fusiondeck'),
  header('side', 'section', '{deck}?{side}{deck}?'),
  header('main', 'monsters', '{mainKind}?{monsters}|{mainKind}|{monsters}{of}?{mainKind}'),
  header('main', 'other', '{deck}(?:list)?|{spellKind}?(?:{spells}|{traps})(?:{spellKind}|{and}?{traps})?|sandt'),
  // 融合 alone is the name of a card.
  header('extra', 'other', '{extraKind}(?:{and}{extraKind})*{monsters}?|{monsters}{of}?{extraKind}|融合モンスター'),
];

const TOTAL = pattern('{total}(?:in|{main}|{extra}|{side}|{deck}|{cards}|count)*|{cards}(?:{total}|count)?|decksize');
const LIKE_A_HEADING = pattern('.+(?:monsters|spells|traps|cards)|(?:{main}|{extra}|{side}){deck}.*');

/** A line's words as the table has them, without counts or signs. */
const wordsOf = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replace(/(\p{L}) ?[/&+] ?(?=\p{L})/gu, '$1and')
    .replace(/\bx ?\d+|\d+ ?x\b|[\d\p{P}\p{S}\ufe0f ]/gu, '');

/** Reads `#extra`, `Extra Deck:`, `== Side (15) ==`, `## Monstres - 20 cartes` and their like. */
export function readHeader(line: string): Header | undefined {
  const text = line.split(/ (?:--|#|\/\/) ?(?=\p{L})/u, 1)[0]!;
  // A line with a passcode on it holds a card, whatever else it says. So does one in the brackets of a card's name.
  if (text.length > MAX_HEADER || /^\d{3}|\d{5}|《/.test(text)) return undefined;
  const words = wordsOf(text).replace(/^total/, '');
  return HEADERS.find(([pattern]) => pattern.test(words))?.[1];
}

/** A line that gives only a size: "Total: 40", "Total in Main Deck: 40", "40 cards". */
export const isTotal = (text: string): boolean =>
  text.length <= MAX_HEADER && /^\D*\d{0,3}\D*$/.test(text.normalize('NFKC')) && TOTAL.test(wordsOf(text));

/** "Hand Traps", "Side Deck (optional)", "Extra: none", and other headings of a player's own. */
export const isLikeAHeading = (text: string): boolean =>
  LIKE_A_HEADING.test(wordsOf(text)) || readHeader(text.split(':', 1)[0]!)?.kind === 'section';

/** A header with a card on the same line, which neither a comment nor a title may swallow. */
export function isHeaderWithCard(text: string): boolean {
  const words = /^[#!]?(?!deck(?:list)?\W+\d)(\p{L}[\p{L} ]{0,30}?)(?::? ?\d{5}|(?: \(\d+\))?: [1-3]x? \S)/iu.exec(
    text,
  )?.[1];
  return words !== undefined && readHeader(words) !== undefined;
}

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
