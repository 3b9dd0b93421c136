// The ways to write a count and a name. Both modes share them.
import type { DeckEntry } from '../deck.js';

export interface Counted {
  readonly count: number;
  readonly name: string;
  readonly layout: RegExp;
}

const PARTS: Readonly<Record<string, string>> = {
  name: '(?<name>.+?)',
  asian: '(?=.*[\\u3040-\\ud7af])(?<name>.+?)',
  count: '(?<count>[\\d０-９]{1,2})',
  few: '(?<count>[1-3１-３])',
  times: '[xX×✕*＊ｘ]',
  open: '[([（]',
  close: '[)\\]）]',
  // These are real names: "7", "7 Colored Fish" and "7 Completed".
  notseven: '(?!7 (?:[Cc]olou?red [Ff]ish|[Cc]ompleted|[-( ]+[1-3]\\)?$))',
  dash: '(?: ?[-|=] | -)',
};

const layout = (parts: string): RegExp =>
  new RegExp(`^${parts.replace(/\{([a-z]+)\}/g, (_, part: string) => PARTS[part]!)}$`);

/** "Name (3)" and "Name: 3", which is also how a heading gives its size. */
export const AS_SIZE = layout('{name}(?=.{1,6}$)(?: ?{open}(?=.*{close})|{dash}|[,;:] ?){count}{close}?');

const MARKED: readonly RegExp[] = [
  layout('{count} ?(?:{times}|枚) (?:- )?(?![1-3]$){name}'), // 3x Name
  layout('{count}(?:[x×*]|(?=[《「]))(?![a-z\\d ]){name}'), // 3xName
  layout('(?:[xX×] ?|{open}{times}?){count}{times}?{close}? (?:- )?{name}'), // x3 Name, (3) Name
  layout('{name}(?:{dash}? ?[×✕*＊]|(?: -)? {times}) ?{count}[枚张張장]?'), // Name x3
  layout('(?<name>.+[\\]》」』】]) ?{times}? ?{count}枚?'), // 《Name》3
  layout('{asian} ?(?:[xｘ]|(?=.[枚张張장])){few}[枚张張장]?'), // 名前x3, 名前3枚
  layout('{name}(?: -)? {open}?(?:{times}(?=\\d+{close})|(?=\\d+{times})){count}{times}?{close}?'), // Name 3x, Name (x3)
  layout('{notseven}{count}(?:{dash}|[.)] |[,;:] ?(?!\\d)| ){name}'), // 3 Name
  AS_SIZE,
];

/** "Name 3" and "3-Name". A name may have such a shape by itself. */
const BARE = ['{name} {few}', '{asian}{few}', '{few}-(?!\\d){name}'].map(layout);

export const markedCounts = (text: string): Counted[] => MARKED.flatMap((layout) => readAs(layout, text));
export const bareCounts = (text: string): Counted[] => BARE.flatMap((layout) => readAs(layout, text));

function readAs(layout: RegExp, text: string): Counted[] {
  const found = layout.exec(text)?.groups;
  return found ? [{ count: Number(found.count!.normalize('NFKC')), name: found.name!, layout }] : [];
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
export function unquoted(cell: string): string {
  const inner = /^"((?:[^"]|"")*)"$/.exec(cell)?.[1];
  return inner && /[,"]/.test(inner) ? inner.replaceAll('""', '"') : cell;
}
