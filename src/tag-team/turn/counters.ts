import { counterOf } from '../board/kit.js';
import { idOf, type Ring } from '../board/ring.js';
import type { Seat } from '../board/seats.js';
import type { Cause } from '../events.js';
import { sideOf, type Source, type Turn } from './context.js';
import { enqueue } from './queue.js';

export const countOf = (ring: Ring, seat: Seat, key: string): number => ring.corners[seat]!.counters[key] ?? 0;

export function setCount(ring: Ring, seat: Seat, key: string, to: number, cause: Cause): void {
  const from = countOf(ring, seat, key);
  if (to === from) return;
  const corner = ring.corners[seat]!;
  const counters = { ...corner.counters };
  counters[key] = to;
  corner.counters = counters;
  ring.log?.push({ type: 'counter-changed', fighter: idOf(ring, seat), counter: key, from, to, cause });
}

/** Moves the marker of a special track one space at a time, noting the icons that it enters. */
export function moveCounter(turn: Turn, { seat, cause }: Source, id: string, by: number): void {
  const { max, loopsTo, icons = [] } = counterOf(turn.ring.lineup.kits[seat]!, id)!;
  const side = sideOf(turn, seat);
  let space = countOf(turn.ring, seat, id);
  for (let left = Math.abs(by); left > 0 && side.effectsLeft >= 0; left--) {
    const next = by < 0 ? space - 1 : space < max ? space + 1 : loopsTo;
    if (next === undefined || next < 0) break;
    // Only a dial can go on for ever, so each lap counts against the turn's limit.
    if (by > 0 && space === max) side.effectsLeft--;
    space = next;
    for (const { at, effects, immediate } of icons) {
      if (!at.includes(space)) continue;
      side.effectsLeft--;
      const queue = immediate ? 'immediateIcons' : 'icons';
      turn[queue] = enqueue(turn[queue], { seat, counter: id, space, effects });
    }
  }
  setCount(turn.ring, seat, id, space, cause);
}
