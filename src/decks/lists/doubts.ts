// Lines that read as a card and may mean something else. Each is refused, with the way to settle it.
import { MAX_COPIES } from '../banlist.js';
import { refuseFile, type FileFailure } from '../text/results.js';
import { AS_SIZE, isInBrackets, mayHoldCount } from './card-line.js';
import { isLikeAHeading, isHeaderWithCard, type Row } from './headers.js';
import { isMostlySmall, type Copies, type Style } from './styles.js';

/** A row, with what it gives if it is a card's. */
export interface ReadRow extends Row {
  readonly copies: Copies | undefined;
}

const SEVERAL_CARDS = [
  /[ ,;/|+][1-3](?: ?[x×] | [\p{L}"@[]|[x×]\p{Lu})/u, // A, 2x B
  /(?: [xX]|[×*]) ?[1-3]\b|[([]x?[1-3]x?[)\]]| [1-3]x?[,;/|]|[×＊][１-３]|枚./, // A x3, B
  /[》」\]].*[《「[]/, // 《A》3 《B》
  /(?:,[^,]+){3}| \/ |、.+、/, // A, B, C, D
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
    isCapitalised: !counted.some(({ name = '' }) => isProse(name)),
    spacing: rows.reduce((least, _, at) => Math.min(least, gapAbove(rows, at)), Infinity),
  };
}

export function findDoubt(rows: readonly ReadRow[], at: number, habits: Habits): FileFailure | undefined {
  const row = rows[at]!;
  const refuse = (cause: string): FileFailure => refuseFile('invalid-line', cause, row);
  if (row.copies?.name === undefined || isInBrackets(row.copies.name)) return undefined;
  const { name, entry, layout } = row.copies;

  if (isHeaderWithCard(row.text)) return refuse('has a header and a card. Give each a line of its own.');
  const isRun = !layout && habits.style.kind === 'counts' && /, .+, /.test(name);
  if (isRun || SEVERAL_CARDS.some((pattern) => pattern.test(String(entry))))
    return refuse('seems to hold several cards. Give each a line of its own, or put the one name in [brackets].');
  const mayBeHeading = layout
    ? mayBeSize(rows, at, habits)
    : AS_SIZE.test(name) ||
      isLikeAHeading(name) ||
      (habits.style.kind === 'counts' && isOddSingle(rows, at, name, habits));
  return mayBeHeading
    ? refuse('may be a card or a heading. Write it as "1x Card Name", or start it with "#" to make it a comment.')
    : undefined;
}

/** Among counted cards, a line without a count is one copy, unless it stands apart or is not written like a name. */
function isOddSingle(rows: readonly ReadRow[], at: number, name: string, habits: Habits): boolean {
  const opensParagraph = gapAbove(rows, at) > habits.spacing && !rows[at - 1]?.header;
  return (
    (opensParagraph && (habits.countsSingles || gapAbove(rows, at + 1) > habits.spacing)) ||
    (habits.isCapitalised && isProse(name)) ||
    mayHoldCount(name)
  );
}

/** A number may be a heading's size if the name is like a heading's, or the cards just under it come to that number. */
function mayBeSize(rows: readonly ReadRow[], at: number, { style }: Habits): boolean {
  const { name = '', count, layout } = rows[at]!.copies!;
  if (isLikeAHeading(name)) return layout === AS_SIZE || count > MAX_COPIES;
  if (layout !== AS_SIZE || (layout === style.layout && count <= MAX_COPIES)) return false;
  let below = 0;
  return rows.slice(at + 1, at + 1 + count).some(({ copies }) => (below += copies?.count ?? NaN) === count);
}

const gapAbove = (rows: readonly Row[], at: number): number =>
  (rows[at]?.number ?? Infinity) - (rows[at - 1]?.number ?? -Infinity);

const isProse = (name: string): boolean => /^\p{Ll}/u.test(name) || isMostlySmall(name);
