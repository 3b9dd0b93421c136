// Step 7: has anyone lost?
import type { Player, Result } from '../board/board.js';
import { carried, inPlay } from '../board/counts.js';
import { idOf, isKo, type Ring } from '../board/ring.js';
import { firstSeatOf, type Seat } from '../board/seats.js';
import { isEndless, type Turn } from './context.js';

/** How badly a player has lost. The higher rank loses, and equal ranks draw. */
interface Defeat {
  readonly rank: 0 | 1 | 2;
  readonly reason: 'ko' | 'defeat-condition';
}

const STANDING: Defeat = { rank: 0, reason: 'ko' };
const KO: Defeat = { rank: 1, reason: 'ko' };

export function judgeOutcome(turn: Turn): Result | null {
  if (isEndless(turn)) return { winner: null, reason: 'endless-turn' };
  if (isEveryoneStanding(turn.ring)) return null;
  const first = defeatOf(turn.ring, 0);
  const second = defeatOf(turn.ring, 1);
  if (first.rank === 0 && second.rank === 0) return null;

  const firstReverses = turn.first.reversesLoss && first.rank >= second.rank;
  const secondReverses = turn.second.reversesLoss && second.rank >= first.rank;
  if (firstReverses !== secondReverses) return { winner: firstReverses ? 0 : 1, reason: 'reversal' };
  if (first.rank === second.rank) return { winner: null, reason: 'double-defeat' };
  return first.rank > second.rank ? { winner: 1, reason: first.reason } : { winner: 0, reason: second.reason };
}

/** A quick look that spares most turns the ranking. */
function isEveryoneStanding({ lineup, corners }: Ring): boolean {
  for (let seat = 0; seat < corners.length; seat++) {
    const { hp, knockedOut } = corners[seat]!;
    if (hp <= 0 || knockedOut) return false;
  }
  const tokens = lineup.deadlyTokens;
  for (let i = 0; i < tokens.length; i++) if (inPlay(corners, tokens[i]!) >= tokens[i]!.defeat!.at) return false;
  return true;
}

function defeatOf(ring: Ring, player: Player): Defeat {
  let worst = STANDING;
  for (let seat = firstSeatOf(player); seat < firstSeatOf(player) + 2; seat++) {
    if (isKo(ring.lineup.kits[seat]!, ring.corners[seat]!)) {
      ring.log?.push({ type: 'knocked-out', fighter: idOf(ring, seat) });
      if (worst.rank <= KO.rank) worst = KO;
    }
    const rank = tokenDefeatRank(ring, seat);
    if (rank > worst.rank) worst = { rank, reason: 'defeat-condition' };
  }
  return worst;
}

function tokenDefeatRank(ring: Ring, seat: Seat): Defeat['rank'] {
  let rank: Defeat['rank'] = 0;
  for (const token of ring.lineup.deadlyTokens) {
    const { at, outranksKo } = token.defeat!;
    const count = carried(ring.corners, token, seat);
    if (count < at) continue;
    ring.log?.push({ type: 'defeated', fighter: idOf(ring, seat), counter: token.key, count });
    if (rank < 2) rank = outranksKo ? 2 : 1;
  }
  return rank;
}
