import type { Section } from '../deck.js';
import type { Row } from './rows.js';

/** A section's own header, or a heading for a kind of card, which may also divide the Side Deck. */
export interface Header {
  readonly section: Section;
  readonly kind: 'section' | 'monsters' | 'other';
}

export const SIDE: Header = { section: 'side', kind: 'section' };

const MAX_HEADER = 60;

/**
 * In English, French, German, Italian, Spanish, Portuguese, Japanese, Chinese and Korean, without accents or spaces.
 */
const WORDS: Readonly<Record<string, string>> = {
  deck: 'deck|mazzo|mazo|baraja|baralho|デッキ|[卡牌][组組]|덱',
  main: 'main|principale?|haupt|md|メイン|主|메인',
  extra: 'extras?|ex|ed|zusatz|adicional|supplementaire|エクストラ|额外|額外|엑스트라',
  side: 'side|sideboard|neben|laterale?|auxiliar|secundario|secondaire|banquillo|reserve|sb|sd|siding|サイド|副|备|備|사이드',
  monsters: 'monsters?|monstres?|mostr[oi]|monstruos?|monstros?|モンスター|怪[兽獸]|몬스터',
  mainKind:
    'normale?s?|normali|normaux|normais|effe[ck]?t(?:to)?|efecto|efeito|ritual[ei]?|rituels?|pend(?:ulum|ule|el|[ou]lo)|tuners?|通常|効果|儀式|ペンデュラム',
  extraKind:
    'fusion[eis]?|fusiones|fusao|fusoes|s[yi]nch?ro(?:s|nia)?|xyzs?|links?|liens?|enlace|シンクロ|エクシーズ|リンク',
  spells: 'spells?|magics?|magies?|zauber|magias?|magicas?|hechizos?|feiticos?|魔法|마법',
  spellKind:
    'normal|field|equip|quickplay|continuous|counter|ritual|rapides?|continues?|速攻|永続|装備|フィールド|カウンター',
  traps: 'traps?|pieges?|fallen?|trappol[ae]|trampas?|armadilhas?|罠|トラップ|陷阱|함정',
  cards: 'cards?|cartes?|karten?|cartas?|カード|枚|卡|张|張|카드|장',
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

/** A row with the section that its cards belong to. */
export type PlacedRow = Row & { readonly section: Section };

/**
 * Follows the headers. A kind of card is a subheading under the Side Deck, as a kind of monster is under the Extra
 * Deck.
 */
export function withSections(rows: readonly Row[]): PlacedRow[] {
  let section: Section = 'main';
  let named: Section = 'main';
  let hasMain = false;
  let hasCards = false;
  const mainHeaders = new Set<string>();
  return rows.map((row) => {
    const { header, cards, line } = row;
    if (header?.kind === 'section') {
      section = named = header.section;
      if (section === 'main' && !cards) {
        const words = wordsOf(line.text);
        if (hasMain && mainHeaders.has(words))
          return { ...row, section, refused: 'opens a second Main Deck. Give one deck at a time.' };
        mainHeaders.add(words);
      }
    } else if (header) {
      // A list may also start with its Extra or Side Deck, and go on to the Main Deck's kinds.
      const isSubheading =
        (hasMain || !hasCards) && (named === 'side' || (named === 'extra' && header.kind === 'monsters'));
      if (!isSubheading) section = header.section;
      if (section === 'main') named = 'main';
    }
    hasCards ||= !!cards;
    hasMain ||= !!cards && section === 'main';
    return { ...row, section };
  });
}
