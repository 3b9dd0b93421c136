// Between turn 4 and turn 5: the roll, and both teams' choices.
import * as v from 'valibot';
import { refuse } from '../checks/refusals.js';
import { isRefereeView } from '../checks/timing.js';
import { beginTurn } from '../duel/turns.js';
import { randomOf, type Dice, type Roll } from '../model/duel.js';
import { OPENING_TURNS } from '../model/rules.js';
import { byTeam, rivalOf, seatsOf, teamOf, TEAMS, type Seat, type Team } from '../model/seats.js';
import { forPlayer, type BaseAction, type Definition } from './definition.js';

/**
 * Rolls the dice after turn 4. Any player who is still in the duel may send this action, and so may the referee.
 *
 * @interface
 */
export type RollAction = BaseAction<'roll'> & {
  /** The results of real dice, which only the referee may report. Without `dice`, the engine rolls. */
  readonly dice?: Dice;
};

export const roll: Definition<RollAction> = {
  fields: ({ step, dice }) => ({ step, dice: v.optional(dice) }),
  reportable: (view) => isRefereeView(view) && view.stage === 'roll',
  candidates: () => [{ type: 'roll' }],
  judge({ stage }) {
    if (stage !== 'roll') refuse('no-roll-due');
  },
  /** A reported tie leaves the roll still to be made; the engine's own dice are rolled until one team wins. */
  perform(table, { dice: reported }) {
    const { duel } = table;
    const random = randomOf(table);
    do {
      const dice = reported ?? byTeam(() => random(6) + 1);
      const winner = dice.A === dice.B ? null : dice.A > dice.B ? 'A' : 'B';
      table.log?.push({ type: 'rolled', dice, winner });
      if (winner) {
        duel.roll = { dice, winner, first: null };
        duel.stage = 'choose-start';
      }
    } while (!duel.roll && !reported);
  },
};

export const choosingTeam = ({ winner, first }: Roll): Team => (first ? rivalOf(winner) : winner);

/** Chooses a team's starting player after the roll. The team that won the roll chooses first. @interface */
export type ChooseStartAction = BaseAction<'choose-start'> & {
  /** Either member of the team who is still in the duel. */
  readonly player: Seat;
  /** Who is tagged in for this team when turn 5 begins. */
  readonly starter: Seat;
  /** The team that plays turn 5. The roll's winner must give this field, and the other team must not. */
  readonly first?: Team;
  /**
   * Set this if a card effect skips the draw of turn 5. It is allowed only in the second team's choice, which begins
   * that turn.
   */
  readonly skipDraw?: boolean;
};

export const chooseStart: Definition<ChooseStartAction> = {
  fields: ({ byPlayer, seat, team, flag }) => ({ ...byPlayer, starter: seat, first: v.optional(team), skipDraw: flag }),
  candidates: (view) =>
    forPlayer(view, (player) =>
      (view.stage === 'choose-start' ? seatsOf(teamOf(player)) : []).flatMap((starter) => [
        { type: 'choose-start', player, starter },
        { type: 'choose-start', player, starter, first: 'A' },
        { type: 'choose-start', player, starter, first: 'B' },
      ]),
    ),
  judge({ stage, roll, teams, players }, { player, starter, first, skipDraw }) {
    if (stage !== 'choose-start' || !roll) refuse('no-choice-due');
    const team = choosingTeam(roll);
    if (teamOf(player) !== team) refuse('other-team-chooses', { team });
    if (team === roll.winner && !first) refuse('first-needed', { team });
    if (team !== roll.winner && first) refuse('first-not-theirs', { team: roll.winner });
    if (first && skipDraw) refuse('no-draw-to-skip');
    if (teamOf(starter) !== team || players[starter].eliminated) refuse('invalid-starter', { team, starter });
    const { forcedIn } = teams[team];
    if (forcedIn && forcedIn !== starter && !players[forcedIn].eliminated)
      refuse('forced-starter', { team, starter: forcedIn });
  },
  perform(table, { starter, first, skipDraw }) {
    const { duel } = table;
    const team = teamOf(starter);
    duel.teams[team].active = starter;
    table.log?.push({ type: 'start-chosen', team, starter, first: first ?? null });
    if (first) {
      duel.roll = { ...duel.roll!, first };
      return;
    }
    duel.stage = 'tag';
    for (const each of TEAMS) duel.teams[each].forcedIn = null;
    beginTurn(table, OPENING_TURNS + 1, duel.roll!.first!, skipDraw);
  },
};
