import { fail, type Failure } from '../../core/result.js';
import type { WdfErrorCode } from '../actions/actions.js';
import { teamOf, type Seat } from '../duel/seats.js';
import type { WdfView } from '../game/view-types.js';

export type Refused = Failure<WdfErrorCode>;

export function needOwnTurn({ turnTeam }: WdfView, player: Seat, act: string): Refused | undefined {
  return teamOf(player) === turnTeam
    ? undefined
    : fail('not-your-turn', `Only the turn team, ${String(turnTeam)}, may ${act}.`);
}

export function needBattlePhase(view: WdfView, player: Seat): Refused | undefined {
  return (
    needOwnTurn(view, player, 'attack') ??
    (view.phase === 'battle' ? undefined : fail('wrong-phase', 'Attacks need the Battle Phase; enter it first.'))
  );
}

export function needLiving({ players }: WdfView, seat: Seat): Refused | undefined {
  return players[seat].eliminated
    ? fail('invalid-target', `${seat} has been eliminated; name a living player.`)
    : undefined;
}
