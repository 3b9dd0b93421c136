import { idOf } from '../board/ring.js';
import { partnerOf } from '../board/seats.js';
import type { Change, Turn } from './context.js';
import { EMPTY, enqueue } from './queue.js';

/** Out of reach in a real game; it keeps Power an exact integer whatever a homebrew Fighter does. */
export const MAX_POWER = 1e9;

/** Sets, then Transfers, then gains, then losses: in that order neither player's effects can get ahead of the other's. */
export function changePower(turn: Turn): void {
  const changes = turn.powerChanges;
  turn.powerChanges = EMPTY;
  if (changes.length === 1 && changes[0]!.make === gainPower) {
    // By far the commonest case.
    gainPower(turn, changes[0]!);
    return;
  }
  makeAll(turn, changes, setPower);
  makeAll(turn, changes, transferPower);
  // A Transfer's cubes arrive only after every giver has paid, so they cannot be passed on in the same move.
  makeAll(turn, turn.powerChanges, gainPower);
  turn.powerChanges = EMPTY;
  makeAll(turn, changes, gainPower);
  makeAll(turn, changes, losePower);
}

function makeAll(turn: Turn, changes: readonly Change[], make: Change['make']): void {
  for (let i = 0; i < changes.length; i++) if (changes[i]!.make === make) make(turn, changes[i]!);
}

export function setPower(turn: Turn, change: Change): void {
  addPower(turn, change, change.amount - turn.ring.corners[change.seat]!.power);
}

export function gainPower(turn: Turn, change: Change): void {
  addPower(turn, change, change.amount);
}

export function losePower(turn: Turn, change: Change): void {
  addPower(turn, change, 0 - change.amount);
}

export function transferPower(turn: Turn, change: Change): void {
  const { source, seat, part } = change;
  const amount = Math.min(change.amount, turn.start[seat]!.power, turn.ring.corners[seat]!.power);
  addPower(turn, change, 0 - amount);
  turn.powerChanges = enqueue(turn.powerChanges, { source, seat: partnerOf(seat), amount, part, make: gainPower });
}

function addPower({ ring }: Turn, { source, seat }: Change, amount: number): void {
  const corner = ring.corners[seat]!;
  const from = corner.power;
  const to = Math.max(0, Math.min(from + amount, MAX_POWER));
  corner.power = to;
  if (to !== from) ring.log?.push({ type: 'power-changed', fighter: idOf(ring, seat), from, to, cause: source.cause });
}
