import { copyDuel, declareResult, type Duel, type Table } from '../model/duel.js';
import { enforce } from './penalties.js';

/** The duel as it was at an earlier step. */
export type Recall = (step: number) => Duel;

export function rewind(table: Table, to: number, recall: Recall): void {
  const wasOver = table.duel.result !== null;
  table.duel = copyDuel(recall(to));
  table.log?.push({ type: 'rewound', to });
  if (table.duel.result) declareResult(table, table.duel.result);
  else if (wasOver) table.log?.push({ type: 'resumed' });
  for (const penalty of table.book.penalties) {
    if (penalty.step < to) continue;
    table.log?.push({ type: 'penalty-repeated', team: penalty.team, level: penalty.level });
    enforce(table, penalty);
  }
}
