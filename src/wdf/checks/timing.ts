// Who may act, and when. A function named `need…` refuses an action; the others decide what a view's `reports` lists.
import { teamOf, type Seat } from '../model/seats.js';
import type { VisibleDuel } from '../model/view.js';
import { refuse } from './refusals.js';

export function needLiving({ players }: VisibleDuel, seat: Seat): void {
  if (players[seat].eliminated) refuse('seat-eliminated', { seat });
}

export function needOwnTurn({ turnTeam }: VisibleDuel, player: Seat): void {
  if (teamOf(player) !== turnTeam) refuse('other-turn', { team: turnTeam });
}

export function needMainPhase({ phase }: VisibleDuel): void {
  if (phase !== 'main1' && phase !== 'main2') refuse('needs-main-phase');
}

export function needBattlePhase(view: VisibleDuel, player: Seat): void {
  needOwnTurn(view, player);
  if (view.phase !== 'battle') refuse('needs-battle-phase');
}

export function needEarlierStep({ step }: VisibleDuel, rewindTo: number): void {
  if (rewindTo < step) return;
  refuse('not-earlier', { current: step, rewindTo });
}

/** There are no plays in the tag window, or between turns 4 and 5. */
export const isPlayUnderWay = ({ phase, result }: VisibleDuel): boolean =>
  !result && phase !== null && phase !== 'tag-window';

/** Only a tagged-in player makes plays. */
export function inEitherTurn(view: VisibleDuel): boolean {
  return isPlayUnderWay(view) && (view.viewer === view.teams.A.active || view.viewer === view.teams.B.active);
}

export function inOwnTurn(view: VisibleDuel): boolean {
  return inEitherTurn(view) && view.viewer === view.teams[view.turnTeam!].active;
}

export const inOwnBattlePhase = (view: VisibleDuel): boolean => inOwnTurn(view) && view.phase === 'battle';

/** Whether the referee is the one acting. For a card play, this is true only inside a correction. */
export const isRefereeView = ({ viewer }: VisibleDuel): boolean => viewer === 'referee';
