import type { Entry } from '../judge/judge.js';
import { copyDuel, type Duel, type Table } from '../model/duel.js';
import type { Recall } from '../referee/rewind.js';
import { momentOf, rewindOf } from './checkpoints.js';
import type { Game } from './game.js';
import { perform } from './perform.js';
import { openTable, type Basis } from './setup.js';

/**
 * Plays a history of frozen entries from the start in one pass, keeping a copy of the duel at just those steps that it
 * rewinds to. So the time is linear however rewinds nest. `admit` sees each entry first, and may throw.
 */
export function replayHistory(
  basis: Basis,
  history: readonly Entry[],
  admit?: (table: Table, entry: Entry, recall: Recall) => void,
): Game {
  const wanted = new Set(history.map(rewindOf));
  const kept = new Map<number, Duel>();
  const recall: Recall = (step) => kept.get(step)!;
  const table = openTable(basis);
  const moments = [momentOf(table)];
  for (const entry of history) {
    if (wanted.has(table.step)) kept.set(table.step, copyDuel(table.duel));
    admit?.(table, entry, recall);
    perform(table, entry, recall);
    moments.push(momentOf(table));
  }
  return { rulesVersion: basis.rulesVersion, setup: basis.setup, history, moments, duel: table.duel };
}
