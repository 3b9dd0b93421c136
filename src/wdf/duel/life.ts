import { overridable } from '../../core/overrides.js';
import { removeMonstersOf } from '../field/zones.js';
import { declareResult, type Duel, type Result, type Table } from '../model/duel.js';
import type { EliminationReason, LifeReason } from '../model/events.js';
import { partnerOf, SEATS, seatsOf, TEAMS, type Seat, type Team } from '../model/seats.js';
import { bringIn, setPhase } from './phases.js';

/** Why Life Points change, as the event gives it. */
export interface LifeCause {
  readonly reason: LifeReason;
  readonly by: Seat | null;
  readonly source?: string;
}

export function setLp(table: Table, player: Seat, to: number, cause: LifeCause): void {
  const state = table.duel.players[player];
  table.log?.push({ type: 'lp-changed', player, from: state.lp, to, ...cause });
  state.lp = to;
}

export function loseLp(table: Table, player: Seat, amount: number, cause: LifeCause): void {
  if (amount > 0) setLp(table, player, Math.max(0, table.duel.players[player].lp - amount), cause);
}

/** A player who concedes, or cannot draw, drops to 0 LP and is eliminated. */
export const forfeit = /* @__PURE__ */ overridable(
  (table: Table, player: Seat, reason: 'concession' | 'deck-out', by: Seat | null): void => {
    setLp(table, player, 0, { reason, by });
    settleLife(table, reason);
  },
);

/** Brings an eliminated player who has Life Points again back into the duel. */
export function revive(table: Table, player: Seat): void {
  const state = table.duel.players[player];
  if (!state.eliminated || state.lp === 0) return;
  state.eliminated = state.forfeited = false;
  table.log?.push({ type: 'revived', player });
}

/** Eliminates whoever is at 0 LP, and ends the duel if a team is out. Call it after changes that happen together. */
export function settleLife(table: Table, reason: EliminationReason = 'lp'): void {
  eliminateAtZero(table, reason);
  const result = resultByElimination(table.duel);
  if (result) declareResult(table, result);
}

/** Eliminates whoever is at 0 LP. The partner of an eliminated player is tagged in at once. */
export function eliminateAtZero(table: Table, reason: EliminationReason): void {
  const { duel } = table;
  for (const player of SEATS) {
    const state = duel.players[player];
    if (state.lp > 0 || state.eliminated) continue;
    state.eliminated = true;
    state.forfeited = reason !== 'lp';
    table.log?.push({ type: 'eliminated', player, reason });
    removeMonstersOf(table, player);
  }
  const relieved = TEAMS.filter((team) => duel.players[duel.teams[team].active].eliminated && !isOut(duel, team));
  for (const team of relieved) bringIn(table, partnerOf(duel.teams[team].active), 'elimination');
  if (duel.phase === 'battle' && relieved.includes(duel.turnTeam!)) setPhase(table, 'main2');
}

const isOut = ({ players }: Duel, team: Team): boolean => seatsOf(team).every((seat) => players[seat].eliminated);

/** A team wins only when both opposing players are eliminated. If both teams are out together, it is a draw. */
export function resultByElimination(duel: Duel): Result | null {
  const remaining = TEAMS.filter((team) => !isOut(duel, team));
  return remaining.length === 2 ? null : { winner: remaining[0] ?? null, reason: 'elimination' };
}
