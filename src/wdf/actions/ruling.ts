import * as v from 'valibot';
import { choice, integer, object, once } from '../../core/schema.js';
import { refuse } from '../checks/refusals.js';
import { isRefereeView, needEarlierStep } from '../checks/timing.js';
import { eliminateAtZero, resultByElimination, setLp } from '../duel/life.js';
import { bringIn } from '../duel/phases.js';
import { withNote, type Ruling } from '../model/book.js';
import { declareResult, newTable, type Duel, type Result, type Table } from '../model/duel.js';
import { LOSING_OFFENSE, MAX_HOT_TAGS, OPENING_TURNS } from '../model/rules.js';
import { optionalFields, parts } from '../model/schema.js';
import { bySeat, byTeam, rivalOf, SEATS, seatsOf, TEAMS, type Seat, type Team } from '../model/seats.js';
import type { ActorView } from '../model/view.js';
import { rewind, type Recall } from '../referee/penalties.js';
import type { BaseAction, Definition } from './definition.js';

/** A ruling by the referee. Pardons come first, then the rewind, then the rest in the order listed. @interface */
export type RulingAction = BaseAction<'ruling'> & Ruling;

export const ruling: Definition<RulingAction> = {
  fields: ({ step, reason }) => ({ step, reason, rewindTo: step, ...rulingFields() }),
  reportable: isRefereeView,
  /**
   * A view does not show the state that a rewind would restore, so {@link judgeRewoundRuling} checks the rest of such a
   * ruling.
   */
  judge(view, action) {
    const offenses = byTeam((team) => view.teams[team].offenses);
    if (action.rewindTo === undefined) judgeNewValues(view, offenses, action);
    else needEarlierStep(view, action.rewindTo);
  },
  perform(table, action, recall) {
    beginRuling(table, action, recall);
    finishRuling(table, action);
  },
};

/** What a ruling can set, as an action states it and as the referee's log repeats it. */
export const rulingFields = /* @__PURE__ */ once(() => {
  const { amount, team } = parts();
  return {
    lp: v.optional(optionalFields(bySeat(() => v.optional(amount)))),
    active: v.optional(optionalFields({ A: v.optional(choice(['A1', 'A2'])), B: v.optional(choice(['B1', 'B2'])) })),
    hotTags: v.optional(optionalFields(byTeam(() => v.optional(integer(0, MAX_HOT_TAGS))))),
    offenses: v.optional(optionalFields(byTeam(() => v.optional(integer(0, LOSING_OFFENSE - 1))))),
    result: v.optional(v.nullable(object({ winner: v.nullable(team) }))),
  };
});

/** Tries a ruling's rewind on a scratch table, to judge what it then sets. */
export function judgeRewoundRuling(table: Table, action: RulingAction, recall: Recall): void {
  if (action.rewindTo === undefined) return;
  const scratch = newTable(table, null);
  beginRuling(scratch, action, recall);
  judgeNewValues(scratch.duel, table.book.offenses, action);
}

function judgeNewValues(
  { turn, players }: Duel | ActorView,
  offenses: Readonly<Record<Team, number>>,
  action: RulingAction,
): void {
  const isLiving = (seat: Seat): boolean => (action.lp?.[seat] ?? players[seat].lp) > 0;
  for (const team of TEAMS) {
    const active = action.active?.[team];
    if (active && turn <= OPENING_TURNS) refuse('active-too-early');
    if (active && !isLiving(active)) refuse('active-eliminated', { seat: active });
    if (action.result !== null) continue;
    if (!seatsOf(team).some(isLiving)) refuse('team-out', { team });
    if ((action.offenses?.[team] ?? offenses[team]) === LOSING_OFFENSE) refuse('team-disqualified', { team });
  }
}

/** The first half of a ruling. Pardons come before its rewind, which must not apply those penalties again. */
function beginRuling(table: Table, ruling: RulingAction, recall: Recall): void {
  table.book = withNote(table.book, { ...ruling, step: table.step });
  table.log?.push({ type: 'ruling', reason: ruling.reason });
  for (const team of TEAMS) {
    const count = ruling.offenses?.[team];
    if (count !== undefined) setOffenses(table, team, count);
  }
  if (ruling.rewindTo !== undefined) rewind(table, ruling.rewindTo, recall);
}

function setOffenses(table: Table, team: Team, count: number): void {
  const { book } = table;
  const penalties = book.penalties.filter((penalty) => penalty.team !== team || penalty.level <= count);
  table.book = { ...book, offenses: { ...book.offenses, [team]: count }, penalties };
  table.log?.push({ type: 'offenses-set', team, count });
}

/** The second half: what the ruling sets. */
function finishRuling(table: Table, { lp, active, hotTags, result }: RulingAction): void {
  const { duel } = table;
  for (const player of SEATS) {
    const to = lp?.[player];
    if (to === undefined) continue;
    setLp(table, player, to, 'ruling');
    if (to === 0 || !duel.players[player].eliminated) continue;
    duel.players[player].eliminated = false;
    table.log?.push({ type: 'revived', player });
  }
  eliminateAtZero(table, 'ruling');

  for (const team of TEAMS) {
    const [player, count] = [active?.[team], hotTags?.[team]];
    if (player) {
      bringIn(table, player, 'ruling');
      duel.teams[team].forcedIn = null;
    }
    if (count !== undefined) {
      duel.teams[team].hotTags = count;
      table.log?.push({ type: 'hot-tags-set', team, count });
    }
  }

  if (result !== undefined) setResult(table, result && { winner: result.winner, reason: 'ruling' });
  else reviewResult(table);
}

/**
 * Works out the result again from the Life Points and offense counts, unless the duel ended for a reason other than
 * elimination. An unchanged result is not announced again.
 */
function reviewResult(table: Table): void {
  const before = table.duel.result;
  if (before && before.reason !== 'elimination') return;
  const after = resultByRule(table);
  if (after?.winner !== before?.winner || after?.reason !== before?.reason) setResult(table, after);
}

function resultByRule({ duel, book }: Table): Result | null {
  const barred = TEAMS.find((team) => book.offenses[team] === LOSING_OFFENSE);
  return resultByElimination(duel) ?? (barred ? { winner: rivalOf(barred), reason: 'offenses' } : null);
}

function setResult(table: Table, result: Result | null): void {
  if (result) declareResult(table, result);
  else if (table.duel.result) table.log?.push({ type: 'resumed' });
  table.duel.result = result;
}
