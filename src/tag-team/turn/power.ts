import { idOf, type Ring } from '../board/ring.js';
import { partnerOf, type Seat } from '../board/seats.js';
import type { Cause } from '../events.js';
import type { Change, Turn } from './context.js';
import { EMPTY, enqueue } from './queue.js';

/** Out of reach in a real game; it keeps Power an exact integer whatever a homebrew Fighter does. */
export const MAX_POWER = 1e9;

/** Sets, then Transfers, then gains, then losses: in that order neither player's effects can get ahead of the other's. */
export function changePower(turn: Turn, changes: readonly Change[]): void {
  const { ring } = turn;
  if (changes.some(isSetOrTransfer)) setAndTransfer(turn, changes);
  for (const { effect, source, seat, amount } of changes) {
    if (effect.type === 'gain-power') setPower(ring, seat, powerOf(ring, seat) + amount, source.cause);
  }
  for (const { effect, source, seat, amount } of changes) {
    if (effect.type === 'lose-power') setPower(ring, seat, powerOf(ring, seat) - amount, source.cause);
  }
}

const isSetOrTransfer = ({ effect }: Change): boolean =>
  effect.type === 'set-power' || effect.type === 'transfer-power';

function setAndTransfer(turn: Turn, changes: readonly Change[]): void {
  const { ring } = turn;
  for (const { effect, source, seat, amount } of changes) {
    if (effect.type === 'set-power') setPower(ring, seat, amount, source.cause);
  }
  // A Transfer's cubes arrive only after every giver has paid, so they cannot be passed on in the same move.
  let arrivals: readonly Omit<Change, 'effect'>[] = EMPTY;
  for (const { effect, source, seat, amount } of changes) {
    if (effect.type !== 'transfer-power') continue;
    const giver = effect.to === 'partner' ? seat : partnerOf(seat);
    const given = Math.min(amount, turn.start[giver]!.power, powerOf(ring, giver));
    setPower(ring, giver, powerOf(ring, giver) - given, source.cause);
    arrivals = enqueue(arrivals, { source, seat: partnerOf(giver), amount: given });
  }
  for (const { source, seat, amount } of arrivals) setPower(ring, seat, powerOf(ring, seat) + amount, source.cause);
}

const powerOf = (ring: Ring, seat: Seat): number => ring.corners[seat]!.power;

function setPower(ring: Ring, seat: Seat, power: number, cause: Cause): void {
  const corner = ring.corners[seat]!;
  const from = corner.power;
  const to = Math.max(0, Math.min(power, MAX_POWER));
  corner.power = to;
  if (to !== from) ring.log?.push({ type: 'power-changed', fighter: idOf(ring, seat), from, to, cause });
}
