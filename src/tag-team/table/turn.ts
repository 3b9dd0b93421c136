// The state of the turn that is being resolved. Setup, a board's choice and Instant Bonuses are resolved as turns
// without cards.
import { overridable } from '../../core/overrides.js';
import type { Pair } from '../board/board.js';
import type { Cause, TagTeamEvent } from '../board/events.js';
import { noDeclarations, type Declarations, type Due, type Lasting } from './declarations.js';
import { added, NONE, type List } from './lists.js';
import { trackOf, type PreparedCard, type PreparedIcon, type Script } from './prepared.js';
import type { InPlay, Pieces, Table } from './table.js';

/** What effects can read of the Fighters, by index. */
export type Snapshot = readonly Readonly<Pick<Pieces, 'hp' | 'power' | 'form' | 'knockedOut' | 'counts'>>[];

/** Where an effect comes from. */
export interface Source {
  readonly turn: Turn;
  readonly you: InPlay;
  readonly side: Side;
  readonly cause: Cause;
  /** The board that its conditions and amounts read. */
  readonly reads: Snapshot;
  /** The card whose action it is; `null` for icons, passives, Instant Bonuses and setup. */
  readonly card: PreparedCard | null;
}

/** One player's part of a turn. */
export interface Side {
  readonly active: InPlay;
  readonly card: PreparedCard | null;
  /** Each side has its own budget, so that running out does not depend on which player is listed first. */
  budgetLeft: number;
  /** Whether the card has declared a Heal on its own team in step 3. */
  hasHealed: boolean;
}

/** A Fight step, as far as it has got. */
export interface Fight {
  /** 0 in a Position. */
  readonly round: number;
  /** The current turn, counted from 1. */
  readonly turn: number;
  readonly decks: Pair<{ readonly fightDeck: readonly PreparedCard[] }>;
}

export interface Turn {
  readonly table: Table;
  /** `null` for a turn without cards. */
  readonly fight: Fight | null;
  readonly log: TagTeamEvent[] | null;
  readonly budget: Budget;
  /** The start-of-turn board. */
  readonly start: Snapshot;
  readonly sides: Pair<Side>;
  readonly declared: Declarations;
  /** Numbers the batches of declared effects. Effects in the same batch are simultaneous, so none can read another. */
  moment: number;
  /** True from when the cards are declared until the move that follows. */
  isInStep3: boolean;
  powerGained: List<{ readonly target: InPlay; readonly amount: number }>;
  /** How many spaces each Health marker has moved down, by the Fighter's index. */
  readonly hpLost: number[];
  movesLeft: number;
}

/**
 * Limits the work that one player's effects may cause in a turn. A turn that exceeds it counts as endless, and the game
 * is a draw.
 */
export interface Budget {
  readonly total: number;
  /** The cost of an effect, an icon, or a lap of a dial. */
  readonly effect: number;
  /** The cost of each target of an effect after its first. */
  readonly furtherTarget: number;
  /** The cost of evaluating one part of an amount or condition. */
  readonly expression: number;
}

const BUDGET: Budget = { total: 5000, effect: 10, furtherTarget: 10, expression: 1 };

/** All of a turn's work counts, so that no homebrew Fighter can make a move slow or a save huge. */
export const budgetOf = /* @__PURE__ */ overridable((_: Table): Budget => BUDGET);

const MAX_MOVES = 100;

export function newTurn(
  table: Table,
  fight: Fight | null,
  active: Pair<InPlay>,
  cards: Pair<PreparedCard | null>,
): Turn {
  const budget = budgetOf(table);
  return {
    table,
    fight,
    log: table.log,
    budget,
    start: snapshotOf(table),
    sides: [
      { active: active[0], card: cards[0], budgetLeft: budget.total, hasHealed: false },
      { active: active[1], card: cards[1], budgetLeft: budget.total, hasHealed: false },
    ],
    declared: noDeclarations(),
    moment: 0,
    isInStep3: false,
    powerGained: NONE,
    hpLost: [0, 0, 0, 0],
    movesLeft: MAX_MOVES,
  };
}

/** Without cards there is no Active Fighter, so each team's first Fighter counts as the Opponent. */
export const turnWithoutCards = (table: Table): Turn =>
  newTurn(table, null, [table.fighters[0]!, table.fighters[2]!], [null, null]);

export function snapshotOf({ fighters }: Table): Snapshot {
  return [
    snapshotOfFighter(fighters[0]!),
    snapshotOfFighter(fighters[1]!),
    snapshotOfFighter(fighters[2]!),
    snapshotOfFighter(fighters[3]!),
  ];
}

function snapshotOfFighter({ hp, power, form, knockedOut, counts }: InPlay): Snapshot[number] {
  return { hp, power, form, knockedOut, counts };
}

/** A source other than a card, such as an icon. It reads the current board. */
export function boardSource(turn: Turn, you: InPlay, cause: Cause = you.rules.boardCause): Source {
  return { turn, you, side: turn.sides[you.player], cause, reads: turn.table.fighters, card: null };
}

/** The most HP that a Fighter can now have. Evaluating it counts against the budget of `turn`, if one is given. */
export function maxHpOf(table: Table, fighter: InPlay, turn?: Turn): number {
  const { rules, form } = fighter;
  const top = trackOf(rules, form)?.max ?? 0;
  return rules.maxHp ? Math.min(top, rules.maxHp(boardSource(turn ?? turnWithoutCards(table), fighter), fighter)) : top;
}

/** A copy of a source with another cause, or with another board to read. */
export function derived({ turn, you, side, card }: Source, cause: Cause, reads: Snapshot): Source {
  return { turn, you, side, cause, reads, card };
}

export const rivalSideOf = ({ sides }: Turn, { player }: InPlay): Side => sides[player === 0 ? 1 : 0];

export const opponentOf = ({ turn, you }: Source): InPlay => rivalSideOf(turn, you).active;

/** Takes a cost from a side's budget, and returns whether the budget covered it. */
export const spend = (side: Side, cost: number): boolean => (side.budgetLeft -= cost) >= 0;

export const isEndless = ({ movesLeft, sides }: Turn): boolean =>
  movesLeft < 0 || sides[0].budgetLeft < 0 || sides[1].budgetLeft < 0;

export function declare(source: Source, script: Script): void {
  for (const act of script) if (spend(source.side, source.turn.budget.effect)) act(source);
}

/** Declares effects simultaneously, and returns whether there were any. */
export function declareTogether(turn: Turn, due: readonly Due[]): boolean {
  turn.moment++;
  if (due.length === 0) return false;
  for (const { source, script } of due) declare(source, script);
  return true;
}

/** Wraps a change to a piece, so that calling the result only declares the change and step 4 carries it out. */
export function inStep4<First = void, Second = void>(
  change: (source: Source, first: First, second: Second) => unknown,
): (source: Source, first: First, second: Second) => void {
  return (source, first, second) => {
    const { declared } = source.turn;
    declared.pieces = added(declared.pieces, { source, carryOut: () => change(source, first, second) });
  };
}

/** An icon counts against the budget even if it does nothing, since it is still an event. */
export function passIcons(turn: Turn, owner: InPlay, icons: readonly PreparedIcon[]): void {
  for (const icon of icons) {
    const source = boardSource(turn, owner, icon.cause);
    if (spend(source.side, turn.budget.effect)) turn.declared.icons = added(turn.declared.icons, { source, icon });
  }
}

export function declareLasting(source: Source, kind: Lasting['kind'], target: InPlay = source.you): void {
  const { declared } = source.turn;
  declared.lasting = added(declared.lasting, { source, kind, target });
}

export function hasLasting({ declared }: Turn, kind: Lasting['kind'], fighter: InPlay): boolean {
  for (const each of declared.lasting) if (each.kind === kind && each.target === fighter) return true;
  return false;
}

/**
 * The first item of each side. When both players have effects that resolve one at a time, their first ones resolve
 * together.
 */
export function firstOfEachSide<Item extends { source: Source }>({ sides }: Turn, queue: readonly Item[]): Item[] {
  const first = queue.find(({ source }) => source.side === sides[0]);
  const second = queue.find(({ source }) => source.side === sides[1]);
  if (first) return second ? [first, second] : [first];
  return second ? [second] : [];
}
