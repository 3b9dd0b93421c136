// Pardons and rewinds. Both change the book or the duel first, and then bring the duel's penalties in line with the book.
import { eliminateAtZero, resultByElimination, revive, setLp } from '../duel/life.js';
import { countOf, isOffense, reaches, strikesAfter, type Penalty, type Ruling } from '../model/book.js';
import { copyDuel, declareResult, type Duel, type Table } from '../model/duel.js';
import { LOSING_OFFENSE, MAX_LP } from '../model/rules.js';
import { rivalOf, seatsOf, teamOf, TEAMS, type Seat, type Team } from '../model/seats.js';
import { enforce, penaltyOf } from './penalties.js';

/** The duel as it was at an earlier step. */
export type Recall = (step: number) => Duel;

/**
 * Writes a ruling's pardon and offense counts in the book. Each level that an offense then has keeps or gets its
 * penalty.
 */
export function recount(table: Table, ruling: Ruling): void {
  for (const team of TEAMS) {
    const { book, step } = table;
    const before = book.strikes[team];
    const after = strikesAfter(before, team, ruling, step);
    const pardoned = before.filter((strike) => isOffense(strike) && !after.some((kept) => kept.step === strike.step));
    if (pardoned.length === 0 && ruling.offenses?.[team] === undefined) continue;

    const kept = book.penalties.filter((penalty) => penalty.team !== team || reaches(after, penalty.level));
    const newLevels = after.filter((strike) => isOffense(strike) && !reaches(before, strike.level));
    const penalties = [...kept, ...newLevels.map(({ level }) => penaltyOf(table, team, level))];
    table.book = { ...book, strikes: { ...book.strikes, [team]: after }, penalties };
    table.log?.push({ type: 'offenses-set', team, count: countOf(after), pardoned: pardoned.map((each) => each.step) });
  }
}

/** Lifts the penalties that a {@link recount} has taken out of the book, and applies any that it has added. */
export function applyRecount(table: Table): void {
  const before = table.duel.result;
  liftPenalties(table);
  if (table.duel.result !== before) announceResult(table, true);
  applyPenaltiesSince(table, table.step);
}

/** Restores the duel of an earlier step, without the penalties that have been lifted and with those given since. */
export function rewind(table: Table, to: number, recall: Recall): void {
  const earlier = recall(to);
  // The earlier duel's result counts too, because lifting a penalty can clear it.
  const wasOver = table.duel.result !== null || earlier.result !== null;
  table.duel = copyDuel(earlier);
  table.log?.push({ type: 'rewound', to });
  liftPenalties(table);
  announceResult(table, wasOver);
  applyPenaltiesSince(table, to);
}

function announceResult(table: Table, wasOver: boolean): void {
  if (table.duel.result) declareResult(table, table.duel.result);
  else if (wasOver) table.log?.push({ type: 'resumed' });
}

function applyPenaltiesSince(table: Table, step: number): void {
  for (const penalty of table.book.penalties) {
    if (penalty.step < step) continue;
    table.log?.push({ type: 'penalty-repeated', team: penalty.team, level: penalty.level });
    enforce(table, penalty);
  }
}

/** It may change the duel's result, which the caller announces. */
function liftPenalties(table: Table): void {
  const { duel, book } = table;
  const isInForce = ({ step, team, level }: Penalty): boolean =>
    book.penalties.some((other) => other.step === step && other.team === team && other.level === level);
  for (const { team, level, shares } of duel.penalties.filter((penalty) => !isInForce(penalty))) {
    table.log?.push({ type: 'penalty-lifted', team, level });
    if (shares) giveBackLp(table, team);
    else if (level === 3) cancelForcedTagAndSkip(table, team);
    else if (level === LOSING_OFFENSE && duel.result?.reason === 'offenses' && duel.result.winner !== team)
      duel.result = null;
  }
  duel.penalties = duel.penalties.filter(isInForce);
  // A fourth offense that came after the end was only counted. It decides the duel if that result has been cleared.
  const loss = duel.penalties.find(({ level }) => level === LOSING_OFFENSE);
  if (loss) duel.result ??= { winner: rivalOf(loss.team), reason: 'offenses' };
}

/**
 * What a player paid for a second offense. One who has since conceded, run out of cards or been ruled out stays out.
 */
export function refundOf({ penalties, players }: Duel, seat: Seat): number {
  const team = teamOf(seat);
  const paid = penalties.find((penalty) => penalty.team === team && penalty.shares)?.shares;
  return paid && !players[seat].forfeited ? paid[seatsOf(team).indexOf(seat)]! : 0;
}

function giveBackLp(table: Table, team: Team): void {
  const { duel } = table;
  for (const seat of seatsOf(team)) {
    const refund = refundOf(duel, seat);
    if (refund === 0) continue;
    setLp(table, seat, Math.min(MAX_LP, duel.players[seat].lp + refund), { reason: 'ruling', by: null });
    revive(table, seat);
  }
  // A revived player comes in if their partner, who was tagged in, is still out.
  eliminateAtZero(table, 'ruling');
  const after = resultByElimination(duel);
  if (duel.result?.reason === 'elimination' && after?.winner !== duel.result.winner) duel.result = after;
}

/** A swap that was made and a Battle Phase that has passed stay as they are. */
function cancelForcedTagAndSkip({ duel, setup }: Table, team: Team): void {
  Object.assign(duel.teams[team], { forcedIn: null, tagBarred: false, battleSkips: 0 });
  const isBattleAhead = duel.turnTeam === team && duel.phase !== 'main2' && duel.phase !== 'end';
  if (isBattleAhead) duel.battleAllowed = duel.turn >= setup.rules.firstBattleTurn;
}
