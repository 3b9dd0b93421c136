import { idOf } from '../board/ring.js';
import { partnerOf, type Seat } from '../board/seats.js';
import type { Change, Source, Turn } from './context.js';
import { EMPTY, enqueue } from './queue.js';

/** Out of reach in a real game; it keeps Power an exact integer whatever a homebrew Fighter does. */
export const MAX_POWER = 1e9;

/** Sets, then Transfers, then gains, then losses: in that order neither player's effects can get ahead of the other's. */
export function changePower(turn: Turn): void {
  const changes = turn.powerChanges;
  turn.powerChanges = EMPTY;
  if (changes.every(isGain)) {
    for (const change of changes) gainPower(turn, change);
    return;
  }
  for (const change of changes) if (change.make === setPower) setPower(turn, change);
  for (const change of changes)
    if (change.make === transferToPartner || change.make === transferToYou) change.make(turn, change);
  // A Transfer's cubes arrive only after every giver has paid, so they cannot be passed on in the same move.
  for (const arrival of turn.powerChanges) gainPower(turn, arrival);
  turn.powerChanges = EMPTY;
  for (const change of changes) if (isGain(change)) gainPower(turn, change);
  for (const change of changes) if (change.make === losePower) losePower(turn, change);
}

const isGain = ({ make }: Change): boolean => make === gainPower;

export function setPower(turn: Turn, { source, seat, amount }: Change): void {
  addPower(turn, source, seat, amount - turn.ring.corners[seat]!.power);
}

export function gainPower(turn: Turn, { source, seat, amount }: Change): void {
  addPower(turn, source, seat, amount);
}

export function losePower(turn: Turn, { source, seat, amount }: Change): void {
  addPower(turn, source, seat, 0 - amount);
}

export function transferToPartner(turn: Turn, { source, seat, amount }: Change): void {
  give(turn, source, seat, amount);
}

export function transferToYou(turn: Turn, { source, seat, amount }: Change): void {
  give(turn, source, partnerOf(seat), amount);
}

function give(turn: Turn, source: Source, giver: Seat, most: number): void {
  const amount = Math.min(most, turn.start[giver]!.power, turn.ring.corners[giver]!.power);
  addPower(turn, source, giver, 0 - amount);
  turn.powerChanges = enqueue(turn.powerChanges, { source, seat: partnerOf(giver), amount, make: gainPower });
}

function addPower({ ring }: Turn, { cause }: Source, seat: Seat, amount: number): void {
  const corner = ring.corners[seat]!;
  const from = corner.power;
  const to = Math.max(0, Math.min(from + amount, MAX_POWER));
  corner.power = to;
  if (to !== from) ring.log?.push({ type: 'power-changed', fighter: idOf(ring, seat), from, to, cause });
}
