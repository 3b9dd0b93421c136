// The parts of a card's line, and the ways in which people put them together to say "three copies of this card".
import { MAX_COPIES } from '../banlist.js';
import { plainName } from '../card.js';
import type { DeckEntry } from '../deck.js';

/** One way to write a count and a name: a pattern with those two groups. */
export type Layout = RegExp;

export interface Counted {
  readonly count: number;
  readonly name: string;
  readonly layout: Layout;
}

const PARTS: Readonly<Record<string, string>> = {
  name: '(?<name>.+?)',
  bracketed: '(?<name>[[《「『【].+[\\]》」』】])',
  japanese: '(?=.*[\\u3040-\\u9fff])(?<name>.+?)',
  count: '(?<count>[\\d０-９]{1,2})',
  few: '(?<count>[1-3１-３])',
  times: '[xX×✕*＊ｘ]',
  open: '[([（]',
  close: '[)\\]）]',
  dash: '(?: ?[-|=] | -)',
};

const layout = (parts: string): Layout =>
  new RegExp(`^${parts.replace(/\{([a-z]+)\}/g, (_, part: string) => PARTS[part]!)}$`);

/** "3 Name", which is also how some titles begin. */
const NUMBER_FIRST = layout('{count}(?:{dash}|[.)] |[,;:] ?(?!\\d)| (?!{times} )){name}');
/** "Name (3)", which is also how a heading gives its size. */
export const AS_SIZE = layout('{name} ?{open}{times}?{count}{times}?{close}');
/** "Name 3", which is also how some names end. */
export const NUMBER_LAST = layout('{name}(?:{dash}|[,;:] ?| ){few}');

const LAYOUTS: readonly Layout[] = [
  layout('{count} ?(?:{times}|枚) (?:- )?(?![1-3]$){name}'), // 3x Name; "7 x 3" is three of the card "7"
  layout('{count}(?:[x×*]|(?=[《「]))(?![a-z\\d ]){name}'), // 3xName
  layout('(?:[xX×] ?|{open}{times}?){count}{times}?{close}? (?:- )?{name}'), // x3 Name, (3) Name
  layout('{name}(?:{dash}? ?[×✕*＊]|(?: -)? {times}) ?{count}枚?'), // Name x3, Name*3
  layout('{bracketed} ?{times}? ?{count}枚?'), // 《Name》3
  layout('{japanese} ?(?:[xｘ]|(?=.枚)){few}枚?'), // 名前x3, 名前3枚
  AS_SIZE,
  layout('{name}(?: -)? {count}[xX×]'), // Name 3x
  NUMBER_FIRST,
];

/** A name may have such a shape by itself, so these count only in a list where several lines do. */
const WEAK_LAYOUTS: readonly Layout[] = [NUMBER_LAST, layout('{few}-(?!\\d){name}'), layout('{japanese}{few}')];
const MIN_WEAK = 3;

/** The cards whose names read as a count and a name. */
const NUMBERED_NAME = /^7 (?:colou?red fish|completed)$/i;
const MAX_LINE = 1000;

export function readAs(layout: Layout, text: string): Counted | undefined {
  const found = NUMBERED_NAME.test(text) ? undefined : layout.exec(text)?.groups;
  return found && { count: Number(found.count!.normalize('NFKC')), name: found.name!, layout };
}

/** The layout that most of a list's lines have. It settles those that can be read in two ways. */
export function commonLayout(texts: readonly string[]): Layout {
  const linesOf = (layout: Layout): string[] => texts.filter((text) => layout.test(text));
  const scores = LAYOUTS.map((layout) => linesOf(layout).length);
  const best = Math.max(...scores);
  // Beside "Robot 4", "Robot 3" is more likely a name.
  const hasNumberedNames = texts.some((text) => / (?:[4-9]|\d{2,})$/.test(text));
  const weak = WEAK_LAYOUTS.find((layout) => {
    const lines = linesOf(layout);
    const names = new Set(lines.map((text) => readAs(layout, text)?.name));
    const isSeveral = names.size >= MIN_WEAK && !hasNumberedNames;
    return lines.length > best && (isSeveral || lines.length >= Math.max(MIN_WEAK, texts.length / 2));
  });
  return weak ?? (best > 0 ? LAYOUTS[scores.indexOf(best)]! : NUMBER_FIRST);
}

/** Out of the list's own layout, a number above the copy limit is more likely a size, as in "Dragons (40)". */
export function readCounted(text: string, common?: Layout): Counted | undefined {
  const usual = common && readAs(common, text);
  if (usual) return usual;
  for (const layout of LAYOUTS) {
    const counted = readAs(layout, text);
    if (counted && counted.count <= MAX_COPIES) return counted;
  }
  return undefined;
}

/** Whether it may hold a count, however unlikely or damaged. */
export const mayHoldCount = (text: string): boolean =>
  (/^\d+[ A-Z]| [xX] ?\d+$/.test(text) && !NUMBERED_NAME.test(text)) ||
  [...LAYOUTS, ...WEAK_LAYOUTS].some((layout) => readAs(layout, text));

/** Without a comment or a spreadsheet's quotes and empty cells, and with plain dashes. */
export function cardText(text: string): string {
  if (text.length > MAX_LINE) return '';
  const cells = text
    .replace(/^(\d{1,2}[x×]?) ?(?:--|[\u2012-\u2015]) ?/, '$1 - ')
    .replace(/ ?(?:--|[\u2012-\u2015]) ?(x?[1-3]x?)$/, ' - $1')
    .replace(/ (#(?!\d)|--|\/\/).*$|(^|[^,;])[,;]+$/, '$2')
    .replace(/^"(\d+)"([,;])"([^"]*)"$/, '$1$2$3');
  return unquoted(plainName(cells));
}

const PASSCODE_BESIDE = /^\[\d{3,10}\] ?(?:- )?(?=.)|^\d{5,10} (?=\[)| ?\[\d{3,10}\]$/;
const IN_BRACKETS =
  /^(?:\[\[([^[\]]+)\]\]|\[([^[\]]+(?:\[\w\])?)\](?: \d{5,10})?|《([^《]+)》|「([^「]+)」|『([^『]+)』|【([^【]+)】)$/;

export const isInBrackets = (name: string): boolean => IN_BRACKETS.test(name);

/** The card that a name stands for. Where a passcode stands beside it, the name is kept. */
export function entryOf(written: string): DeckEntry {
  const named = written.replace(PASSCODE_BESIDE, '') || written;
  const name = IN_BRACKETS.exec(named)?.slice(1).join('').trim() ?? named;
  return /^\d{3,}$/.test(name) ? Number(name) : unquoted(name);
}

/** A spreadsheet quotes a cell that holds a comma or a quote. Other quotes are part of the name. */
function unquoted(cell: string): string {
  const inner = /^"((?:[^"]|"")*)"$/.exec(cell)?.[1];
  return inner && /[,"]/.test(inner) ? inner.replaceAll('""', '"') : cell;
}
