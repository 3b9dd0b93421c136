import { writeCount } from '../board/counts.js';
import { idOf, type Ring } from '../board/ring.js';
import { spend, type Change, type Source, type Turn } from './context.js';
import { enqueue } from './queue.js';

/** Puts the marker of one of your own counters on a space. */
export function placeCounter(ring: Ring, { seat, cause }: Source, slot: number, to: number): void {
  const corner = ring.corners[seat]!;
  const from = corner.counts[slot]!;
  if (to === from) return;
  writeCount(corner, slot, to);
  ring.log?.push({
    type: 'counter-changed',
    fighter: idOf(ring, seat),
    counter: ring.lineup.kits[seat]!.counters[slot]!.id,
    from,
    to,
    cause,
  });
}

/** Moves the marker of a special track one space at a time, noting the icons that it enters. */
function moveCounter(turn: Turn, { source, part: slot }: Change, by: number): void {
  const { ring } = turn;
  const { seat, side } = source;
  const { max, loopsTo, icons } = ring.lineup.kits[seat]!.counters[slot]!;
  let space = ring.corners[seat]!.counts[slot]!;
  for (let left = Math.abs(by); left > 0 && side.budgetLeft >= 0; left--) {
    const next = by < 0 ? space - 1 : space < max ? space + 1 : loopsTo;
    if (next === undefined || next < 0) break;
    // Only a dial can go on for ever, so each lap counts against the turn's limit.
    if (by > 0 && space === max) spend(turn, side, 'effect');
    space = next;
    for (let i = 0; i < icons[space]!.length; i++) {
      const icon = icons[space]![i]!;
      spend(turn, side, 'effect');
      if (icon.immediate) turn.immediateIcons = enqueue(turn.immediateIcons, { seat, icon });
      else turn.icons = enqueue(turn.icons, { seat, icon });
    }
  }
  placeCounter(ring, source, slot, space);
}

export function gainCounter(turn: Turn, change: Change): void {
  moveCounter(turn, change, change.amount);
}

export function loseCounter(turn: Turn, change: Change): void {
  moveCounter(turn, change, -change.amount);
}

export function setCounter(turn: Turn, change: Change): void {
  const { seat, part, amount } = change;
  const { lineup, corners } = turn.ring;
  moveCounter(turn, change, Math.min(amount, lineup.kits[seat]!.counters[part]!.max) - corners[seat]!.counts[part]!);
}
