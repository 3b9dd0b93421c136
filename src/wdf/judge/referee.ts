import { fail } from '../../core/result.js';
import type { PenalizeAction, RulingAction } from '../actions/actions.js';
import type { Table } from '../duel/duel.js';
import { LOSING_OFFENSE, OPENING_TURNS } from '../duel/rules.js';
import { byTeam, seatsOf, TEAMS, type Seat, type Team } from '../duel/seats.js';
import type { Entry } from '../game/state.js';
import type { WdfView } from '../game/view-types.js';
import { beginRuling, type Recall } from '../referee/rulings.js';
import type { Refused } from './refused.js';

export function judgePenalty(view: WdfView, { team, level, rewindTo }: PenalizeAction): Refused | undefined {
  const count = view.teams[team].offenses;
  if (count === LOSING_OFFENSE)
    return fail('invalid-level', `Team ${team} has four offenses, and there is no higher level.`);
  if (level !== undefined && level <= count) {
    return fail(
      'invalid-level',
      `Team ${team}'s count is ${count}, so the level must be at least ${count + 1}, not ${level}.`,
    );
  }
  return judgeRewind(view, rewindTo);
}

/** A view does not show the duel behind a rewind, so the rest of such a ruling is left to {@link judgeRewoundRuling}. */
export function judgeRuling(view: WdfView, ruling: RulingAction): Refused | undefined {
  if (ruling.rewindTo !== undefined) return judgeRewind(view, ruling.rewindTo);
  return judgeRulingOn(
    view,
    byTeam((team) => view.teams[team].offenses),
    ruling,
  );
}

/** Tries a ruling's rewind on a scratch table, to judge what it then sets. */
export function judgeRewoundRuling(table: Table, entry: Entry, recall: Recall): Refused | undefined {
  if (entry.type !== 'ruling' || entry.rewindTo === undefined) return undefined;
  const scratch = { ...table, log: null };
  beginRuling(scratch, entry, recall);
  return judgeRulingOn(scratch.duel, table.book.offenses, entry);
}

function judgeRewind({ step }: WdfView, rewindTo: number | undefined): Refused | undefined {
  if (rewindTo === undefined || rewindTo < step) return undefined;
  return fail('invalid-rewind', `A rewind must name a step before the current one, ${step}, not ${rewindTo}.`);
}

function judgeRulingOn(
  { turn, players }: { readonly turn: number; readonly players: Readonly<Record<Seat, { readonly lp: number }>> },
  offenses: Readonly<Record<Team, number>>,
  ruling: RulingAction,
): Refused | undefined {
  const isLiving = (seat: Seat): boolean => (ruling.lp?.[seat] ?? players[seat].lp) > 0;
  for (const team of TEAMS) {
    const active = ruling.active?.[team];
    if (active && turn <= OPENING_TURNS)
      return fail('invalid-ruling', 'The tagged-in player can be set only from turn 5.');
    if (active && !isLiving(active)) {
      return fail('invalid-ruling', `${active} is eliminated; give them Life Points to tag them in.`);
    }
    if (ruling.result !== null) continue;
    if (!seatsOf(team).some(isLiving)) {
      return fail('invalid-ruling', `Play cannot resume while team ${team} is out; give one of them Life Points.`);
    }
    if ((ruling.offenses?.[team] ?? offenses[team]) === LOSING_OFFENSE) {
      return fail('invalid-ruling', `Play cannot resume while team ${team} has four offenses; lower the count.`);
    }
  }
  return undefined;
}
