// The four penalties, and the rewind that applies them again.
import { loseLp, settleLife } from '../duel/life.js';
import { bringIn, setPhase } from '../duel/phases.js';
import { withNote, type OffenseNote, type Penalty } from '../model/book.js';
import { copyDuel, declareResult, type Duel, type Table } from '../model/duel.js';
import { LOSING_OFFENSE, LP_PENALTY } from '../model/rules.js';
import { partnerOf, rivalOf, seatsOf, type Team } from '../model/seats.js';

type Charge = Pick<OffenseNote, 'team' | 'player' | 'offense' | 'reason' | 'rewindTo'> & { readonly level?: number };

/** Counts an offense and applies the penalty for its level, but not the penalties for lower levels. */
export function givePenalty(table: Table, charge: Charge): void {
  const { book, step } = table;
  const { team, player, offense, reason, rewindTo, level = book.offenses[team] + 1 } = charge;
  const shares = level === 2 ? shareLoss(table, team) : null;
  const penalty = { step, team, level, shares };
  table.book = withNote(
    { ...book, offenses: { ...book.offenses, [team]: level }, penalties: [...book.penalties, penalty] },
    { type: 'offense', step, team, player, offense, level, reason, rewindTo, pardoned: false },
  );
  table.log?.push({ type: 'offense', team, offense, level, player, reason });
  enforce(table, penalty);
}

/**
 * A first offense is a warning, and the act has not happened. A second offense costs 2,000 LP. A third offense forces
 * a tag and skips the next Battle Phase. A fourth offense loses the duel. Once the duel is over, an offense is only counted.
 */
function enforce(table: Table, { team, level, shares }: Penalty): void {
  if (table.duel.result) return;
  if (shares) {
    const paid = coverShortfall(table, team, shares);
    seatsOf(team).forEach((seat, i) => {
      loseLp(table, seat, paid[i]!, 'penalty');
    });
    settleLife(table);
  } else if (level === 3) {
    forceTag(table, team);
    skipBattlePhase(table, team);
  } else if (level === LOSING_OFFENSE) {
    declareResult(table, { winner: rivalOf(team), reason: 'offenses' });
  }
}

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

/** The duel as it was at an earlier step. */
export type Recall = (step: number) => Duel;

/** Restores the duel of an earlier step, and then applies the penalties that have been given since. */
export function rewind(table: Table, to: number, recall: Recall): void {
  const wasOver = table.duel.result !== null;
  table.duel = copyDuel(recall(to));
  table.log?.push({ type: 'rewound', to });
  if (table.duel.result) declareResult(table, table.duel.result);
  else if (wasOver) table.log?.push({ type: 'resumed' });
  for (const penalty of table.book.penalties) {
    if (penalty.step < to) continue;
    table.log?.push({ type: 'penalty-repeated', team: penalty.team, level: penalty.level });
    enforce(table, penalty);
  }
}
