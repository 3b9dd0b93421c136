// Between turn 4 and turn 5: the roll, and both teams' choices.
import { seal } from '../../core/frozen.js';
import type { ChooseStartAction } from '../actions/actions.js';
import { chanceOf, type Dice, type Roll, type Table } from './duel.js';
import { OPENING_TURNS } from './rules.js';
import { byTeam, rivalOf, teamOf, TEAMS, type Team } from './seats.js';
import { beginTurn } from './turns.js';

/** A reported tie leaves the roll still to be made; the engine's own dice are rolled until one team wins. */
export function roll(table: Table, reported: Dice | undefined): void {
  const { duel } = table;
  const random = chanceOf(table);
  do {
    const dice = reported ?? byTeam(() => random(6) + 1);
    const winner = dice.A === dice.B ? null : dice.A > dice.B ? 'A' : 'B';
    table.log?.push({ type: 'rolled', dice, winner });
    if (winner) {
      duel.roll = seal({ dice, winner, first: null });
      duel.stage = 'choose-start';
    }
  } while (!duel.roll && !reported);
}

export const choosingTeam = ({ winner, first }: Roll): Team => (first ? rivalOf(winner) : winner);

export function chooseStart(table: Table, { starter, first }: ChooseStartAction): void {
  const { duel } = table;
  const team = teamOf(starter);
  duel.teams[team].active = starter;
  table.log?.push({ type: 'start-chosen', team, starter, first: first ?? null });
  if (first) {
    duel.roll = seal({ ...duel.roll!, first });
    return;
  }
  duel.stage = 'tag';
  for (const each of TEAMS) duel.teams[each].forcedIn = null;
  beginTurn(table, OPENING_TURNS + 1, duel.roll!.first!);
}
