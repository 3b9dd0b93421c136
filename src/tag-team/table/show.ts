// The table as views and events show it. Events share what they show with each other and with states, so it is frozen.
import type { Board, CardId, FighterStatus, Pair, Player } from '../board/board.js';
import type { FlowEvent, TurnCards } from '../board/events.js';
import { carried, carriedIn, readCounter } from './counts.js';
import { without } from './lists.js';
import type { PreparedCard } from './prepared.js';
import { isKo, isTurned, shownHp, type InPlay, type Table } from './table.js';
import { maxHpOf, type Fight } from './turn.js';

const { freeze } = Object;

const EMPTY: readonly never[] = /* @__PURE__ */ Object.freeze([]);

/** Freezing takes time even for an empty list, and most of these lists are empty. */
export const frozenList = <Item>(items: readonly Item[]): readonly Item[] =>
  items.length === 0 ? EMPTY : freeze(items);

const NEITHER = /* @__PURE__ */ Object.freeze([false, false] as const);

/** A flag for each player. Both are usually off, and then no new list has to be frozen. */
export const frozenFlags = (first: boolean, second: boolean): Pair<boolean> =>
  first || second ? freeze([first, second] as const) : NEITHER;

/** The event that reveals a turn's two cards. */
export function showTurnStart(
  { round, turn }: Fight,
  owners: Pair<InPlay>,
  cards: Pair<PreparedCard>,
  doubled: Pair<boolean>,
): FlowEvent & TurnCards {
  return {
    type: 'turn-started',
    round,
    turn: round === 0 ? 0 : turn,
    cards: freeze([cards[0].id, cards[1].id] as const),
    starred: frozenFlags(cards[0].starred, cards[1].starred),
    turned: frozenFlags(isTurned(owners[0], cards[0]), isTurned(owners[1], cards[1])),
    doubled: frozenFlags(doubled[0], doubled[1]),
  };
}

type Counters = FighterStatus['counters'];

function statusOf(table: Table, fighter: InPlay, counters: Counters): FighterStatus {
  const { id, power, form, retired } = fighter;
  const maxHp = maxHpOf(table, fighter);
  return { id, hp: shownHp(fighter), maxHp, power, counters, form, retired: frozenList(retired), ko: isKo(fighter) };
}

function countersOf(table: Table, fighter: InPlay): Counters {
  const { rules } = fighter;
  const counters: Record<string, number> = {};
  for (let index = 0; index < rules.counters.length; index++)
    counters[rules.counters[index]!.id] = readCounter(fighter, index);
  for (const token of table.tokens) {
    const count = carried(table, token, fighter);
    if (count > 0) counters[token.key] = count;
  }
  return counters;
}

function showTeam(table: Table, player: Player): Pair<FighterStatus> {
  const first = table.fighters[2 * player]!;
  return [
    statusOf(table, first, countersOf(table, first)),
    statusOf(table, first.partner, countersOf(table, first.partner)),
  ];
}

export const showBoard = (table: Table): Board => [showTeam(table, 0), showTeam(table, 1)];

/**
 * A frozen board for an event. It shares unchanged parts with the previous one, which saves a tenth of a game's time.
 */
export function boardForEvent(table: Table): Board {
  const last = table.shown;
  const first = teamForEvent(table, 0);
  const second = teamForEvent(table, 1);
  const board = last?.board[0] === first && last.board[1] === second ? last.board : freeze([first, second] as const);
  table.shown = { board, counts: table.fighters.map(({ counts }) => counts) };
  return board;
}

function teamForEvent(table: Table, player: Player): Pair<FighterStatus> {
  const last = table.shown?.board[player];
  const first = statusForEvent(table, table.fighters[2 * player]!, last?.[0]);
  const second = statusForEvent(table, table.fighters[2 * player + 1]!, last?.[1]);
  return last?.[0] === first && last[1] === second ? last : freeze([first, second] as const);
}

function statusForEvent(table: Table, fighter: InPlay, last: FighterStatus | undefined): FighterStatus {
  const counters = last && hasSameCounters(table, fighter) ? last.counters : freeze(countersOf(table, fighter));
  return last?.counters === counters && isUnchanged(last, fighter) ? last : freeze(statusOf(table, fighter, counters));
}

function hasSameCounters(table: Table, fighter: InPlay): boolean {
  const was = table.shown!.counts;
  const { index, counts } = fighter;
  if (was[index] !== counts) return false;
  for (const token of table.tokens) {
    const before = carriedIn(was[token.owner]!, table.fighters[token.owner]!, token.index, fighter);
    if (before !== carried(table, token, fighter)) return false;
  }
  return true;
}

/** `maxHp` is not compared, because it depends only on the form and the counters. */
const isUnchanged = ({ hp, power, form, retired, ko }: FighterStatus, fighter: InPlay): boolean =>
  hp === shownHp(fighter) &&
  power === fighter.power &&
  form === fighter.form &&
  retired.length === fighter.retired.length &&
  ko === isKo(fighter);

/** The tokens that have been unleashed, by `<fighter id>/<bag id>`. */
export function showRevealed({ fighters }: Table): Record<string, readonly string[]> {
  const revealed: Record<string, readonly string[]> = {};
  for (const { rules, bags } of fighters) {
    for (const { id, key, contents } of rules.bags) revealed[key] = without(contents, bags[id]!);
  }
  return revealed;
}

export function showTurned(table: Table, player: Player): CardId[] {
  const { turned, partner } = table.fighters[2 * player]!;
  return turned.length + partner.turned.length === 0 ? [] : [...turned, ...partner.turned];
}
