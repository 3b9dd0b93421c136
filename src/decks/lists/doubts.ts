// Lines that read as a card and may mean something else. Each is refused, with the way to settle it.
import { refuseFile, type FileFailure } from '../text/results.js';
import { AS_SIZE, isInBrackets, mayHoldCount } from './card-line.js';
import { endsAsHeading, isHeaderWithCard, type Row } from './headers.js';
import type { Copies, Style } from './styles.js';

/** A row, with what it gives if it is a card's. */
export interface ReadRow extends Row {
  readonly copies: Copies | undefined;
}

const SEVERAL_CARDS = [
  /[ ,;/|+][1-3](?: ?[x×] | [\p{L}"@[]|[x×]\p{Lu})/u, // A, 2x B
  /(?: [xX]|[×*]) ?[1-3]\b|[([]x?[1-3]x?[)\]]| [1-3]x?[,;/|]|[×＊][１-３]|枚./, // A x3, B
  /[》」\]].*[《「[]/, // 《A》3 《B》
  /(?:,[^,]+){3}/, // A, B, C, D
];

/** What is usual in one list, against which its odd lines are judged. */
interface Habits {
  readonly style: Style;
  readonly countsSingles: boolean;
  readonly isCapitalised: boolean;
  /** The least step from one row's line number to the next. */
  readonly spacing: number;
}

export function habitsOf(rows: readonly ReadRow[], style: Style): Habits {
  const counted = rows.flatMap(({ copies }) => (copies?.layout ? [copies] : []));
  return {
    style,
    countsSingles: counted.some(({ count }) => count === 1),
    isCapitalised: !counted.some(({ name = '' }) => startsSmall(name)),
    spacing: rows.reduce((least, _, at) => Math.min(least, gapAbove(rows, at)), Infinity),
  };
}

export function findDoubt(rows: readonly ReadRow[], at: number, habits: Habits): FileFailure | undefined {
  const row = rows[at]!;
  const refuse = (cause: string): FileFailure => refuseFile('invalid-line', cause, row);
  if (row.copies?.name === undefined || isInBrackets(row.copies.name)) return undefined;
  const { name, entry, count, layout } = row.copies;

  if (isHeaderWithCard(row.text)) return refuse('has a header and a card. Give each a line of its own.');
  if (SEVERAL_CARDS.some((pattern) => pattern.test(String(entry))))
    return refuse('seems to hold several cards. Give each a line of its own, or put the one name in [brackets].');
  const mayBeHeading = layout
    ? layout === AS_SIZE && (endsAsHeading(name) || (layout !== habits.style.layout && isSizeOf(rows, at, count)))
    : AS_SIZE.test(name) || (habits.style.kind === 'counts' && isOddSingle(rows, at, name, habits));
  return mayBeHeading
    ? refuse('may be a card or a heading. Write it as "1x Card Name", or start it with "#" to make it a comment.')
    : undefined;
}

/** Among counted cards, a line without a count is one copy, unless it stands apart or is not written like a name. */
function isOddSingle(rows: readonly ReadRow[], at: number, name: string, habits: Habits): boolean {
  const opensParagraph = gapAbove(rows, at) > habits.spacing && !rows[at - 1]?.header;
  return (
    (opensParagraph && (habits.countsSingles || gapAbove(rows, at + 1) > habits.spacing)) ||
    (habits.isCapitalised && startsSmall(name)) ||
    endsAsHeading(name) ||
    mayHoldCount(name)
  );
}

/** Whether the cards just under a row come to its number. */
function isSizeOf(rows: readonly ReadRow[], at: number, size: number): boolean {
  let below = 0;
  return rows.slice(at + 1, at + 1 + size).some(({ copies }) => (below += copies?.count ?? NaN) === size);
}

const gapAbove = (rows: readonly Row[], at: number): number =>
  (rows[at]?.number ?? Infinity) - (rows[at - 1]?.number ?? -Infinity);

const startsSmall = (name: string): boolean => /^\p{Ll}/u.test(name);
