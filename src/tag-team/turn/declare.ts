// Step 3, first half: collect what effects do. Nothing moves here.
import type { ReadyBag } from '../board/kit.js';
import { idOf } from '../board/ring.js';
import type { Seat } from '../board/seats.js';
import { drawPlanted } from './bags.js';
import { spend, type Source, type Turn } from './context.js';
import { amountOf, seatAt } from './read.js';
import type { Script, Step } from './script.js';

export function declare(turn: Turn, source: Source, script: Script): void {
  const { side } = source;
  for (let i = 0; i < script.length && spend(turn, side, 'effect'); i++) {
    const step = script[i]!;
    if (step.place >= 0) declareOn(turn, source, step, seatAt(source, step.place), true);
    else declareOnEach(turn, source, step);
  }
}

function declareOn(turn: Turn, source: Source, { worth, act }: Step, seat: Seat, isFirst: boolean): void {
  act(turn, source, seat, amountOf(turn, source, worth, seat), isFirst);
}

function declareOnEach(turn: Turn, source: Source, step: Step): void {
  let isFirst = true;
  for (const place of step.places) {
    const seat = seatAt(source, place);
    if (step.qualifies?.(turn, source, seat) === 0) continue;
    if (!isFirst) spend(turn, source.side, 'furtherTarget');
    declareOn(turn, source, step, seat, isFirst);
    isFirst = false;
  }
}

export function noteHealth(
  { ring }: Turn,
  type: 'damaged' | 'healed',
  { cause }: Source,
  seat: Seat,
  amount: number,
): void {
  ring.log?.push({ type, fighter: idOf(ring, seat), amount, cause });
}

export function unleash(turn: Turn, source: Source, bag: ReadyBag): void {
  const { seat, side, reads, card } = source;
  const token = drawPlanted(turn.ring, source, bag);
  if (token) declare(turn, { seat, side, cause: token.cause, reads, card }, token.script);
}
