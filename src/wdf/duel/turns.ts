import { stopAllShowing } from '../field/showing.js';
import { PHASES, type Phase, type Table } from '../model/duel.js';
import { OPENING_TURNS } from '../model/rules.js';
import { partnerOf, rivalOf, SEATS, seatsOf, type Team } from '../model/seats.js';
import { drawCards } from './draw.js';
import { bringIn, setPhase } from './phases.js';

export function beginTurn(table: Table, turn: number, team: Team): void {
  const { duel, terms } = table;
  const state = duel.teams[team];
  duel.turn = turn;
  duel.turnTeam = team;
  duel.normalSummoned = false;
  if (turn <= OPENING_TURNS) {
    const due = seatsOf(team)[turn <= 2 ? 0 : 1];
    bringIn(table, duel.players[due].eliminated ? partnerOf(due) : due, 'opening');
  }
  table.log?.push({ type: 'turn-started', turn, team });

  duel.battleAllowed = turn >= terms.rules.firstBattleTurn;
  if (duel.battleAllowed && state.battleSkips > 0) {
    state.battleSkips--;
    duel.battleAllowed = false;
    table.log?.push({ type: 'battle-skipped', team });
  }

  if (turn <= OPENING_TURNS + 1) {
    enterDrawPhase(table);
  } else {
    duel.phase = 'tag-window';
    table.log?.push({ type: 'window-opened', team });
  }
}

export function enterDrawPhase(table: Table): void {
  const { duel } = table;
  const team = duel.teams[duel.turnTeam!];
  if (duel.phase === 'tag-window') team.tagBarred = false;
  setPhase(table, 'draw');
  if (duel.turn > 1 && table.terms.hasDecks) drawCards(table, team.active, 1);
}

/** An effect skips the Draw Phase. The tag window closes all the same. */
export function skipDrawPhase(table: Table): void {
  table.duel.teams[table.duel.turnTeam!].tagBarred = false;
  setPhase(table, 'standby');
}

/** Moves ahead to a phase, through those before the Battle Phase that every turn has. */
export function advanceTo(table: Table, phase: Phase): void {
  const { duel } = table;
  if (duel.phase === 'tag-window') enterDrawPhase(table);
  for (const next of PHASES.slice(PHASES.indexOf(duel.phase as Phase) + 1, PHASES.indexOf(phase) + 1)) {
    if (!duel.result && (next === phase || next === 'standby' || next === 'main1')) setPhase(table, next);
  }
}

export function finishTurn(table: Table): void {
  const { duel } = table;
  advanceTo(table, 'end');
  if (duel.result) return;
  for (const seat of SEATS) duel.players[seat].searching = false;
  stopAllShowing(duel);
  duel.hotTagged = false;
  if (duel.turn !== OPENING_TURNS) {
    beginTurn(table, duel.turn + 1, rivalOf(duel.turnTeam!));
    return;
  }
  duel.stage = 'roll';
  duel.turnTeam = duel.phase = null;
  duel.battleAllowed = duel.normalSummoned = false;
  table.log?.push({ type: 'opening-ended' });
}
