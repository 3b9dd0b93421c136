// The four penalties.
import { overridable } from '../../core/overrides.js';
import { loseLp, settleLife } from '../duel/life.js';
import { bringIn, setPhase } from '../duel/phases.js';
import { countOf, withNote, type OffenseNote, type Penalty, type Strike } from '../model/book.js';
import { declareResult, type Table } from '../model/duel.js';
import { LOSING_OFFENSE, LP_PENALTY } from '../model/rules.js';
import { partnerOf, rivalOf, seatsOf, type Team } from '../model/seats.js';

type Charge = Pick<OffenseNote, 'team' | 'player' | 'offense' | 'reason' | 'rewindTo'> & { readonly level?: number };

/** Counts an offense and applies the penalty for its level, but not the penalties for lower levels. */
export function givePenalty(table: Table, charge: Charge): void {
  const { book, step } = table;
  const { team, player, offense, reason, rewindTo, level = countOf(book.strikes[team]) + 1 } = charge;
  const strike: Strike = { step, level, kind: charge.level === undefined ? 'offense' : 'escalation' };
  const penalty = penaltyOf(table, team, level);
  table.book = withNote(
    {
      ...book,
      strikes: { ...book.strikes, [team]: [...book.strikes[team], strike] },
      penalties: [...book.penalties, penalty],
    },
    { type: 'offense', step, team, player, offense, level, reason, rewindTo, pardoned: false },
  );
  table.log?.push({ type: 'offense', team, offense, level, player, reason });
  enforce(table, penalty);
}

export function penaltyOf(table: Table, team: Team, level: number): Penalty {
  return { step: table.step, team, level, shares: level === 2 ? shareLoss(table, team) : null };
}

/**
 * A first offense is a warning, and the act has not happened. A second offense costs 2,000 LP. A third offense forces a
 * tag and skips the next Battle Phase. A fourth offense loses the duel. Once the duel is over, an offense is only
 * counted.
 */
export function enforce(table: Table, penalty: Penalty): void {
  const { team, level, shares } = penalty;
  const isOver = table.duel.result !== null;
  const paid = shares && !isOver ? coverShortfall(table, team, shares) : null;
  noteApplied(table, { ...penalty, shares: paid });
  if (isOver) return;
  if (paid) {
    seatsOf(team).forEach((seat, i) => {
      loseLp(table, seat, paid[i]!, { reason: 'penalty', by: null });
    });
    settleLife(table);
  } else if (level === 3) {
    forceTag(table, team);
    skipBattlePhase(table, team);
  } else if (level === LOSING_OFFENSE) {
    declareResult(table, { winner: rivalOf(team), reason: 'offenses' });
  }
}

/** The duel remembers each penalty that it has had, so that a pardon can lift it. */
export const noteApplied = /* @__PURE__ */ overridable(({ duel }: Table, penalty: Penalty): void => {
  duel.penalties = [...duel.penalties, penalty];
});

/**
 * Splits the 2,000 LP between the teammates. Any part that the team cannot pay now is assigned to the tagged-in player,
 * in case a rewind applies the penalty again.
 */
function shareLoss(table: Table, team: Team): [number, number] {
  const isFirstIn = table.duel.teams[team].active === seatsOf(team)[0];
  const firstOwes = table.setup.rules.lpPenalty === 'split' ? LP_PENALTY / 2 : isFirstIn ? LP_PENALTY : 0;
  const [first, second] = coverShortfall(table, team, [firstOwes, LP_PENALTY - firstOwes]);
  return isFirstIn ? [LP_PENALTY - second, second] : [first, LP_PENALTY - first];
}

/** What one player cannot pay, the other does, as far as they can. */
function coverShortfall({ duel }: Table, team: Team, owed: readonly [number, number]): [number, number] {
  const [first, second] = seatsOf(team).map((seat) => duel.players[seat].lp) as [number, number];
  return [
    Math.min(first, owed[0] + Math.max(0, owed[1] - second)),
    Math.min(second, owed[1] + Math.max(0, owed[0] - first)),
  ];
}

function forceTag(table: Table, team: Team): void {
  const { duel } = table;
  const state = duel.teams[team];
  const player = partnerOf(state.active);
  if (duel.players[player].eliminated) return;
  state.tagBarred = true;

  const hasChosenStarter = duel.stage === 'choose-start' && duel.roll!.winner === team && duel.roll!.first !== null;
  const mustWait = duel.stage === 'tag' ? duel.phase === 'battle' && duel.turnTeam !== team : !hasChosenStarter;
  state.forcedIn = mustWait ? player : null;
  if (mustWait) table.log?.push({ type: 'tag-forced', player });
  else bringIn(table, player, 'penalty');
}

function skipBattlePhase(table: Table, team: Team): void {
  const { duel } = table;
  const isStillToCome = duel.turnTeam === team && duel.battleAllowed && duel.phase !== 'main2' && duel.phase !== 'end';
  if (!isStillToCome) {
    duel.teams[team].battleSkips++;
    return;
  }
  duel.battleAllowed = false;
  table.log?.push({ type: 'battle-skipped', team });
  if (duel.phase === 'battle') setPhase(table, 'main2');
}
