import { stopAllShowing } from '../field/zones.js';
import type { Phase, Table } from '../model/duel.js';
import type { TagReason } from '../model/events.js';
import { rivalOf, teamOf, type Seat } from '../model/seats.js';

/** Every change of phase goes through here, because a forced tag may be waiting for the Battle Phase to end. */
export function setPhase(table: Table, phase: Phase): void {
  const { duel } = table;
  // In the opening, a forced tag waits for turn 5 instead.
  const endsBattle = duel.stage === 'tag' && duel.phase === 'battle';
  duel.phase = phase;
  stopAllShowing(duel);
  table.log?.push({ type: 'phase-entered', phase });
  if (!endsBattle) return;

  const defenders = duel.teams[rivalOf(duel.turnTeam!)];
  if (defenders.forcedIn && !duel.players[defenders.forcedIn].eliminated) bringIn(table, defenders.forcedIn, 'penalty');
  defenders.forcedIn = null;
}

export function bringIn(table: Table, player: Seat, reason: TagReason): void {
  const team = table.duel.teams[teamOf(player)];
  if (team.active === player) return;
  team.active = player;
  table.log?.push({ type: 'tagged-in', player, reason });
}
