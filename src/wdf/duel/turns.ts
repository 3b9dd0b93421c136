// The course of a turn, from the tag window and the draw to its end.
import { restack } from '../field/decks.js';
import { newId, pileOf, stopAllShowing, stopShowing } from '../field/zones.js';
import { PHASES, type Duel, type Phase, type Table } from '../model/duel.js';
import { OPENING_TURNS } from '../model/rules.js';
import { partnerOf, rivalOf, SEATS, seatsOf, type Seat, type Team } from '../model/seats.js';
import { hasDecks } from '../model/setup.js';
import { forfeit } from './life.js';
import { bringIn, setPhase } from './phases.js';

export function beginTurn(table: Table, turn: number, team: Team, skipDraw = false): void {
  const { duel, setup } = table;
  const state = duel.teams[team];
  duel.turn = turn;
  duel.turnTeam = team;
  duel.normalSummoned = false;
  if (turn <= OPENING_TURNS) {
    const due = seatsOf(team)[turn <= 2 ? 0 : 1];
    bringIn(table, duel.players[due].eliminated ? partnerOf(due) : due, 'opening');
  }
  table.log?.push({ type: 'turn-started', turn, team });

  duel.battleAllowed = turn >= setup.rules.firstBattleTurn;
  if (duel.battleAllowed && state.battleSkips > 0) {
    state.battleSkips--;
    duel.battleAllowed = false;
    table.log?.push({ type: 'battle-skipped', team });
  }

  if (turn <= OPENING_TURNS + 1) {
    if (skipDraw) skipDrawPhase(table);
    else enterDrawPhase(table);
  } else {
    duel.phase = 'tag-window';
    table.log?.push({ type: 'window-opened', team });
  }
}

export function enterDrawPhase(table: Table): void {
  const { duel } = table;
  const team = duel.teams[duel.turnTeam!];
  closeTagWindow(duel);
  setPhase(table, 'draw');
  if (duel.turn > 1 && hasDecks(table.setup)) drawCards(table, team.active, 1, null);
}

/** An effect skips the Draw Phase. The tag window closes all the same. */
export function skipDrawPhase(table: Table): void {
  closeTagWindow(table.duel);
  setPhase(table, 'standby');
}

/** A forced tag bars only one window. Turn 5 has none, so the bar then lasts until the team's next turn. */
function closeTagWindow(duel: Duel): void {
  if (duel.phase === 'tag-window') duel.teams[duel.turnTeam!].tagBarred = false;
}

/** Moves ahead to a phase. The Draw Phase, the Standby Phase and Main Phase 1 are never skipped on the way. */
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

/** A player who cannot draw all the cards draws none, and is eliminated. Without decks, only the event is logged. */
export function drawCards(table: Table, player: Seat, count: number, by: Seat | null): void {
  const { duel } = table;
  const drawn = pileOf(duel, 'deck', player).slice(-count).reverse();
  if (hasDecks(table.setup) && drawn.length < count) {
    forfeit(table, player, 'deck-out', by);
    return;
  }
  restack(
    table,
    drawn,
    drawn.map((card) => ({ ...card, id: newId(duel), zone: 'hand', faceUp: false })),
  );
  stopShowing(duel, { seat: player, zone: 'hand' });
  table.log?.push({ type: 'drew', player, count });
}
