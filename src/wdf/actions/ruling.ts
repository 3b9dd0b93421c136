import * as v from 'valibot';
import { overridable } from '../../core/overrides.js';
import { choice, integer, object, once } from '../../core/schema.js';
import { refuse } from '../checks/refusals.js';
import { isRefereeView, needEarlierStep } from '../checks/timing.js';
import { eliminateAtZero, resultByElimination, revive, setLp } from '../duel/life.js';
import { bringIn } from '../duel/phases.js';
import { countOf, isOffense, reaches, strikesAfter, withNote, type Ruling } from '../model/book.js';
import { declareResult, newTable, type Result, type Table } from '../model/duel.js';
import { LOSING_OFFENSE, MAX_HOT_TAGS, OPENING_TURNS } from '../model/rules.js';
import { optionalFields, parts } from '../model/schema.js';
import { bySeat, byTeam, rivalOf, SEATS, seatsOf, teamOf, TEAMS, type Seat, type Team } from '../model/seats.js';
import type { ActorView, VisibleDuel } from '../model/view.js';
import { applyRecount, recount, rewind, type Recall } from '../referee/appeals.js';
import type { BaseAction, Definition } from './definition.js';

/**
 * A ruling by the referee. Pardons apply first, then the rewind, and then `lp`, `active`, `hotTags` and `result`.
 *
 * @interface
 */
export type RulingAction = BaseAction<'ruling'> & Ruling;

export const ruling: Definition<RulingAction> = {
  fields: ({ step, reason }) => ({ step, reason, rewindTo: step, pardon: step, ...rulingFields() }),
  reportable: isRefereeView,
  /**
   * A view does not show the state that a rewind would restore, so {@link judgeRewoundRuling} checks the rest of such a
   * ruling.
   */
  judge(view, action) {
    const { pardon } = action;
    const offenses = TEAMS.flatMap((team) => view.teams[team].strikes).filter(isOffense);
    if (pardon !== undefined && !offenses.some(({ step }) => step === pardon)) refuse('no-such-offense', { pardon });
    if (action.rewindTo === undefined) judgeNewValues(view.turn, afterPardons(view, action), action);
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
  const { duel, book } = scratch;
  const lp = bySeat((seat) => duel.players[seat].lp);
  judgeNewValues(duel.turn, { lp, offenses: byTeam((team) => countOf(book.strikes[team])) }, action);
}

/** Life Points and offense counts as they are after a ruling's pardons and rewind, and before the rest of it. */
interface Scores {
  readonly lp: Readonly<Record<Seat, number>>;
  readonly offenses: Readonly<Record<Team, number>>;
}

function afterPardons({ teams, players, step }: VisibleDuel, action: RulingAction): Scores {
  const strikes = byTeam((team) => strikesAfter(teams[team].strikes, team, action, step));
  return {
    lp: bySeat((seat) => players[seat].lp + (reaches(strikes[teamOf(seat)], 2) ? 0 : players[seat].refundableLp)),
    offenses: byTeam((team) => countOf(strikes[team])),
  };
}

/**
 * Whether a ruling lifts the penalty that lost the duel: a fourth offense, or a loss of Life Points that eliminated a
 * team.
 */
export const liftsLoss = /* @__PURE__ */ overridable((view: ActorView, action: RulingAction): boolean => {
  const { lp, offenses } = afterPardons(view, action);
  const losers = TEAMS.filter((team) => team !== view.result?.winner);
  if (view.result?.reason === 'offenses') return losers.some((team) => offenses[team] < LOSING_OFFENSE);
  return view.result?.reason === 'elimination' && losers.flatMap(seatsOf).some((seat) => lp[seat] > 0);
});

function judgeNewValues(turn: number, { lp, offenses }: Scores, action: RulingAction): void {
  const isLiving = (seat: Seat): boolean => (action.lp?.[seat] ?? lp[seat]) > 0;
  for (const team of TEAMS) {
    const active = action.active?.[team];
    if (active && turn <= OPENING_TURNS) refuse('active-too-early');
    if (active && !isLiving(active)) refuse('active-eliminated', { seat: active });
    if (action.result !== null) continue;
    if (!seatsOf(team).some(isLiving)) refuse('team-out', { team });
    if (offenses[team] === LOSING_OFFENSE) refuse('team-disqualified', { team });
  }
}

/** The first half of a ruling. Pardons come before its rewind, which must not apply those penalties again. */
function beginRuling(table: Table, ruling: RulingAction, recall: Recall): void {
  table.book = withNote(table.book, { ...ruling, step: table.step });
  table.log?.push({ type: 'ruling', reason: ruling.reason });
  recount(table, ruling);
  if (ruling.rewindTo === undefined) applyRecount(table);
  else rewind(table, ruling.rewindTo, recall);
}

/** The second half: what the ruling sets. */
function finishRuling(table: Table, { lp, active, hotTags, result }: RulingAction): void {
  const { duel } = table;
  for (const player of SEATS) {
    const to = lp?.[player];
    if (to === undefined) continue;
    setLp(table, player, to, { reason: 'ruling', by: null });
    revive(table, player);
  }
  eliminateAtZero(table, 'ruling');

  for (const team of TEAMS) {
    const [player, count] = [active?.[team], hotTags?.[team]];
    if (player && !duel.players[player].eliminated) {
      bringIn(table, player, 'ruling');
      duel.teams[team].forcedIn = null;
    }
    if (count !== undefined) {
      duel.teams[team].hotTags = count;
      table.log?.push({ type: 'hot-tags-set', team, count });
    }
  }

  if (result !== undefined)
    setResult(table, result ? { winner: result.winner, reason: 'ruling' } : resultByRule(table));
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
  const barred = TEAMS.find((team) => countOf(book.strikes[team]) === LOSING_OFFENSE);
  return resultByElimination(duel) ?? (barred ? { winner: rivalOf(barred), reason: 'offenses' } : null);
}

function setResult(table: Table, result: Result | null): void {
  if (result) declareResult(table, result);
  else if (table.duel.result) table.log?.push({ type: 'resumed' });
  table.duel.result = result;
}
