import type { RulingAction } from '../actions/actions.js';
import { copyDuel, declareResult, type Duel, type Result, type Table } from '../duel/duel.js';
import { replaceFallen, resultByElimination, setLp } from '../duel/life.js';
import { bringIn } from '../duel/phases.js';
import { LOSING_OFFENSE } from '../duel/rules.js';
import { rivalOf, SEATS, TEAMS, type Team } from '../duel/seats.js';
import { withNote } from './book.js';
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

/** The first half of a ruling. Pardons come before its rewind, which must not apply those penalties again. */
export function beginRuling(table: Table, ruling: RulingAction, recall: Recall): void {
  table.book = withNote(table.book, { ...ruling, step: table.step });
  table.log?.push({ type: 'ruling', reason: ruling.reason });
  for (const team of TEAMS) {
    const count = ruling.offenses?.[team];
    if (count !== undefined) setOffenses(table, team, count);
  }
  if (ruling.rewindTo !== undefined) rewind(table, ruling.rewindTo, recall);
}

function setOffenses(table: Table, team: Team, count: number): void {
  const { book } = table;
  const penalties = book.penalties.filter((penalty) => penalty.team !== team || penalty.level <= count);
  table.book = { ...book, offenses: { ...book.offenses, [team]: count }, penalties };
  table.log?.push({ type: 'offenses-set', team, count });
}

/** The second half: what the ruling sets. */
export function finishRuling(table: Table, { lp, active, hotTags, result }: RulingAction): void {
  const { duel } = table;
  for (const player of SEATS) {
    const to = lp?.[player];
    if (to === undefined) continue;
    setLp(table, player, to, 'ruling');
    if (to === 0 || !duel.players[player].eliminated) continue;
    duel.players[player].eliminated = false;
    table.log?.push({ type: 'revived', player });
  }
  replaceFallen(table, 'ruling');

  for (const team of TEAMS) {
    const [player, count] = [active?.[team], hotTags?.[team]];
    if (player) {
      bringIn(table, player, 'ruling');
      duel.teams[team].forcedIn = null;
    }
    if (count !== undefined) {
      duel.teams[team].hotTags = count;
      table.log?.push({ type: 'hot-tags-set', team, count });
    }
  }

  if (result !== undefined) setResult(table, result && { winner: result.winner, reason: 'ruling' });
  else reviewResult(table);
}

/** A result by elimination stands or falls with the Life Points. One that stands is not announced again. */
function reviewResult(table: Table): void {
  const before = table.duel.result;
  if (before && before.reason !== 'elimination') return;
  const after = resultByRule(table);
  if (after?.winner !== before?.winner || after?.reason !== before?.reason) setResult(table, after);
}

function resultByRule({ duel, book }: Table): Result | null {
  const barred = TEAMS.find((team) => book.offenses[team] === LOSING_OFFENSE);
  return resultByElimination(duel) ?? (barred ? { winner: rivalOf(barred), reason: 'offenses' } : null);
}

function setResult(table: Table, result: Result | null): void {
  if (result) declareResult(table, result);
  else if (table.duel.result) table.log?.push({ type: 'resumed' });
  table.duel.result = result;
}
