import { removeMonstersOf } from '../field/zones.js';
import { declareResult, type Duel, type Result, type Table } from '../model/duel.js';
import type { EliminationReason, LifeReason } from '../model/events.js';
import { partnerOf, SEATS, seatsOf, TEAMS, type Seat, type Team } from '../model/seats.js';
import { bringIn, setPhase } from './phases.js';

export function setLp(table: Table, player: Seat, to: number, reason: LifeReason, source?: string): void {
  const state = table.duel.players[player];
  table.log?.push({ type: 'lp-changed', player, from: state.lp, to, reason, ...(source && { source }) });
  state.lp = to;
}

export function loseLp(table: Table, player: Seat, amount: number, reason: LifeReason): void {
  if (amount > 0) setLp(table, player, Math.max(0, table.duel.players[player].lp - amount), reason);
}

export function eliminate(table: Table, player: Seat, reason: EliminationReason): void {
  table.duel.players[player].lp = 0;
  settleLife(table, reason);
}

/** Judges elimination after changes that were made together, and ends the duel if a team is out. */
export function settleLife(table: Table, reason: EliminationReason = 'lp'): void {
  replaceFallen(table, reason);
  const result = resultByElimination(table.duel);
  if (result) declareResult(table, result);
}

export function replaceFallen(table: Table, reason: EliminationReason): void {
  const { duel } = table;
  for (const player of SEATS) {
    const state = duel.players[player];
    if (state.lp > 0 || state.eliminated) continue;
    state.eliminated = true;
    table.log?.push({ type: 'eliminated', player, reason });
    removeMonstersOf(table, player);
  }
  const relieved = TEAMS.filter((team) => duel.players[duel.teams[team].active].eliminated && !isOut(duel, team));
  for (const team of relieved) bringIn(table, partnerOf(duel.teams[team].active), 'elimination');
  if (duel.phase === 'battle' && relieved.includes(duel.turnTeam!)) setPhase(table, 'main2');
}

const isOut = ({ players }: Duel, team: Team): boolean => seatsOf(team).every((seat) => players[seat].eliminated);

export function resultByElimination(duel: Duel): Result | null {
  const standing = TEAMS.filter((team) => !isOut(duel, team));
  return standing.length === 2 ? null : { winner: standing[0] ?? null, reason: 'elimination' };
}
