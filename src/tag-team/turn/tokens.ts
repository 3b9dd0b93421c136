import { tokenOf } from '../board/lineup.js';
import { idOf, type Ring } from '../board/ring.js';
import { SEATS, type Seat } from '../board/seats.js';
import type { Source } from './context.js';
import { countOf, setCount } from './counters.js';

export const inPlay = (ring: Ring, key: string): number =>
  countOf(ring, 0, key) + countOf(ring, 1, key) + countOf(ring, 2, key) + countOf(ring, 3, key);

export function placeToken(ring: Ring, source: Source, token: string, on: Seat): void {
  const { key, supply } = tokenOf(ring.lineup, source.seat, token)!;
  if (inPlay(ring, key) < supply) setCount(ring, on, key, countOf(ring, on, key) + 1, source.cause);
}

export function moveTokens(ring: Ring, source: Source, token: string, to: Seat): void {
  const { key } = tokenOf(ring.lineup, source.seat, token)!;
  const total = inPlay(ring, key);
  for (const seat of SEATS) if (seat !== to) setCount(ring, seat, key, 0, source.cause);
  setCount(ring, to, key, total, source.cause);
}

export function returnTokens(ring: Ring, source: Source, token: string, from: Seat): void {
  setCount(ring, from, tokenOf(ring.lineup, source.seat, token)!.key, 0, source.cause);
}

/** Spends one of each kind of absorbing token that a Fighter carries for someone else, and says if there was any. */
export function absorbAttack(ring: Ring, seat: Seat, amount: number): boolean {
  let absorbed = false;
  for (const { absorbsAttack, owner, key } of ring.lineup.tokens) {
    if (!absorbsAttack || owner === seat || countOf(ring, seat, key) === 0) continue;
    absorbed = true;
    ring.log?.push({ type: 'absorbed', fighter: idOf(ring, seat), amount, counter: key });
    const cause = { type: 'board', fighter: idOf(ring, owner) } as const;
    setCount(ring, seat, key, countOf(ring, seat, key) - 1, cause);
    setCount(ring, owner, key, countOf(ring, owner, key) + 1, cause);
  }
  return absorbed;
}
