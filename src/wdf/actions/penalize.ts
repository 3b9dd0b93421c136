import * as v from 'valibot';
import { integer } from '../../core/schema.js';
import { refuse } from '../checks/refusals.js';
import { isRefereeView, needEarlierStep } from '../checks/timing.js';
import type { Offense } from '../model/book.js';
import { LOSING_OFFENSE } from '../model/rules.js';
import { teamOf, type Seat, type Team } from '../model/seats.js';
import { rewind } from '../referee/appeals.js';
import { givePenalty } from '../referee/penalties.js';
import type { BaseAction, Definition } from './definition.js';

/** Lets the referee penalize a team, such as for an offense that was noticed late, or for abuse. @interface */
export type PenalizeAction = BaseAction<'penalize'> & {
  /** The offending team. */
  readonly team: Team;
  /** The offender, who must be on that team. */
  readonly player?: Seat;
  /** The referee's reason, which everyone can read. */
  readonly reason: string;
  /** The kind of Illegal Tag, if the offense was one. */
  readonly offense?: Offense;
  /**
   * Escalates the penalty to this level, which must be above the team's offense count and at most 4. The offense keeps
   * this level even if others are pardoned. Default: the next level.
   */
  readonly level?: number;
  /**
   * Rewinds the duel to this earlier `step` before the penalty. Penalties that were given since then are applied again.
   */
  readonly rewindTo?: number;
};

export const penalize: Definition<PenalizeAction> = {
  fields: ({ step, team, whose, reason, offense }) => ({
    step,
    team,
    player: whose,
    reason,
    offense: v.optional(offense),
    level: v.optional(integer(1, LOSING_OFFENSE)),
    rewindTo: step,
  }),
  reportable: isRefereeView,
  judge(view, { team, player, level, rewindTo }) {
    if (player && teamOf(player) !== team) refuse('offender-on-other-team', { player, team });
    const count = view.teams[team].offenses;
    if (count === LOSING_OFFENSE) refuse('no-higher-level', { team });
    if (level !== undefined && level <= count) refuse('level-too-low', { team, count, level });
    if (rewindTo !== undefined) needEarlierStep(view, rewindTo);
  },
  perform(table, { team, player = null, reason, level, offense = null, rewindTo = null }, recall) {
    if (rewindTo !== null) rewind(table, rewindTo, recall);
    givePenalty(table, { team, player, offense, reason, rewindTo, level });
  },
};
