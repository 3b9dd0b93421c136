// The table as views and events show it.
import type { Board, CardId, FighterStatus, Player } from '../board/board.js';
import type { Corrections } from '../corrections.js';
import { carried } from './counts.js';
import { without } from './lists.js';
import { trackOf, type PreparedFighter } from './prepared.js';
import { isKo, newTable, shownHp, teamOf, type InPlay, type Table } from './table.js';

const { freeze } = Object;

function showFighter(table: Table, fighter: InPlay): FighterStatus {
  const { id, rules, power, form, counts, retired } = fighter;
  const counters: Record<string, number> = {};
  rules.counters.forEach((counter, slot) => (counters[counter.id] = counts[slot]!));
  for (const token of table.tokens) {
    const count = carried(table, token, fighter);
    if (count > 0) counters[token.key] = count;
  }
  const maxHp = trackOf(rules, form)?.max ?? 0;
  return { id, hp: shownHp(fighter), maxHp, power, counters, form, retired: freeze(retired), ko: isKo(fighter) };
}

export function showBoard(table: Table): Board {
  const show = (index: number): FighterStatus => showFighter(table, table.fighters[index]!);
  return [
    [show(0), show(1)],
    [show(2), show(3)],
  ];
}

/** For a board that a state will keep. */
export function frozenBoard(table: Table): Board {
  const board = showBoard(table);
  for (const team of board) {
    for (const fighter of team) freeze(freeze(fighter).counters);
    freeze(team);
  }
  return freeze(board);
}

/** The tokens that have been unleashed, by `<fighter id>/<bag id>`. */
export function showRevealed({ fighters }: Table): Record<string, readonly string[]> {
  const revealed: Record<string, readonly string[]> = {};
  for (const { rules, bags } of fighters) {
    for (const { id, key, contents } of rules.bags) revealed[key] = without(contents, bags[id]!);
  }
  return revealed;
}

export function showTurned(table: Table, player: Player): CardId[] {
  const [first, second] = teamOf(table, player);
  return [...first.turned, ...second.turned];
}

/** A Fighter who is at no table yet, as the box gives them. */
export const showAlone = (corrections: Corrections, rules: PreparedFighter): FighterStatus =>
  showBoard(newTable(corrections, [rules, rules, rules, rules]))[0][0];
