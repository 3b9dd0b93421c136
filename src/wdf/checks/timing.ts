// When an action may be made. A `need…` refuses it; the others say whether a view's `reports` lists it.
import { teamOf, type Seat } from '../model/seats.js';
import type { VisibleDuel } from '../model/view.js';
import { refuse } from './refuse.js';

export function needOwnTurn({ turnTeam }: VisibleDuel, player: Seat, act: string): void {
  if (teamOf(player) !== turnTeam)
    refuse('not-your-turn', `Only the turn team, ${String(turnTeam)}, may ${act}.`, {
      reason: 'other-turn',
      team: turnTeam,
    });
}

export function needMainPhase({ phase }: VisibleDuel, act: string): void {
  if (phase !== 'main1' && phase !== 'main2')
    refuse('wrong-phase', `${act} needs a Main Phase, or byEffect.`, { reason: 'needs-main-phase' });
}

export function needBattlePhase(view: VisibleDuel, player: Seat): void {
  needOwnTurn(view, player, 'attack');
  if (view.phase !== 'battle')
    refuse('wrong-phase', 'Attacks need the Battle Phase; enter it first.', { reason: 'needs-battle-phase' });
}

export function needEarlierStep({ step }: VisibleDuel, rewindTo: number): void {
  if (rewindTo < step) return;
  refuse('invalid-rewind', `A rewind must name a step before the current one, ${step}, not ${rewindTo}.`, {
    reason: 'not-earlier',
    current: step,
    rewindTo,
  });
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

/** The referee judges a card play only in a correction. */
export const asReferee = ({ viewer }: VisibleDuel): boolean => viewer === 'referee';
