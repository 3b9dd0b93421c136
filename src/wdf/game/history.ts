import { copyDuel, type Duel, type Table } from '../duel/duel.js';
import type { Recall } from '../referee/rulings.js';
import { perform } from './perform.js';
import { openTable, type KeptSetup } from './setup.js';
import type { Entry } from './state.js';

/**
 * Plays a history from the start in one pass, keeping a copy of the duel at just those steps that it rewinds to. So
 * the time is linear however rewinds nest. `admit` sees each entry first, and says what to carry out.
 */
export function replayHistory(
  setup: KeptSetup,
  history: readonly Entry[],
  admit?: (table: Table, entry: Entry, recall: Recall) => Entry,
): Table {
  const wanted = new Set(history.map((entry) => ('rewindTo' in entry ? entry.rewindTo : undefined)));
  const kept = new Map<number, Duel>();
  const recall: Recall = (step) => kept.get(step)!;
  const table = openTable(setup);
  for (const entry of history) {
    if (wanted.has(table.step)) kept.set(table.step, copyDuel(table.duel));
    perform(table, admit?.(table, entry, recall) ?? entry, recall);
  }
  return table;
}
