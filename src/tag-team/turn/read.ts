import { shownHp } from '../board/ring.js';
import { partnerOf, type Seat } from '../board/seats.js';
import type { Amount, Condition, Subject, Target } from '../fighter/terms.js';
import { includes, opposingSideOf, type Source, type Turn } from './context.js';

const MAX_AMOUNT = 9999;

/** Several targets come in an order that is relative to "you", so that it is the same from either side of the table. */
export function targetsOf(turn: Turn, source: Source, target: Target): Seat[] {
  const you = source.seat;
  const opponent = opposingSideOf(turn, you).active;
  switch (target) {
    case 'you':
      return [you];
    case 'partner':
      return [partnerOf(you)];
    case 'team':
      return [you, partnerOf(you)];
    case 'opponent':
      return [opponent];
    case 'opposing-partner':
      return [partnerOf(opponent)];
    case 'opponents':
      return [opponent, partnerOf(opponent)];
    case 'others':
      return [partnerOf(you), opponent, partnerOf(opponent)];
    case 'everyone':
      return [you, partnerOf(you), opponent, partnerOf(opponent)];
    case 'attackers':
      return targetsOf(turn, source, 'opponents').filter((seat) => includes(opposingSideOf(turn, you).attackers, seat));
    default:
      return targetsOf(turn, source, 'everyone').filter((seat) => countOn(turn, source, target.holder, seat) > 0);
  }
}

/** `target` is the Fighter whom the amount is being worked out against. */
export function amountOf(turn: Turn, source: Source, amount: Amount, target: Seat): number {
  return typeof amount === 'number' ? amount : Math.min(MAX_AMOUNT, Math.max(0, workOut(turn, source, amount, target)));
}

function workOut(turn: Turn, source: Source, amount: Exclude<Amount, number>, target: Seat): number {
  switch (amount.type) {
    case 'power':
    case 'hp':
    case 'count': {
      let total = 0;
      for (const seat of subjectsOf(turn, source, amount.of, target)) {
        if (amount.type === 'count') total += countOn(turn, source, amount.counter, seat);
        else total += amount.type === 'power' ? turn.start[seat]!.power : shownHp(source.reads[seat]!);
      }
      return total;
    }
    case 'plus':
      return amountOf(turn, source, amount.left, target) + amountOf(turn, source, amount.right, target);
    case 'minus':
      return amountOf(turn, source, amount.left, target) - amountOf(turn, source, amount.right, target);
    case 'times':
      return amountOf(turn, source, amount.left, target) * amountOf(turn, source, amount.right, target);
    case 'half':
      return Math.floor(amountOf(turn, source, amount.amount, target) / 2);
  }
}

function subjectsOf(turn: Turn, source: Source, subject: Subject, target: Seat): Seat[] {
  return subject === 'target' ? [target] : targetsOf(turn, source, subject);
}

function countOn(turn: Turn, source: Source, id: string, seat: Seat): number {
  const { fighters, keys } = turn.ring.lineup;
  const { counters, tokens } = fighters[source.seat]!;
  // Only tokens leave their owner's board; another Fighter's counter of the same name is not this one.
  if (seat !== source.seat && !tokens?.some((token) => token.id === id)) return 0;
  const board = counters?.find((counter) => counter.id === id)?.readAtTurnStart ? turn.start : source.reads;
  return board[seat]!.counters[keys[source.seat]!.get(id)!] ?? 0;
}

export function isTrue(turn: Turn, source: Source, condition: Condition): boolean {
  switch (condition.type) {
    case 'range': {
      const value = amountOf(turn, source, condition.amount, source.seat);
      return value >= (condition.min ?? 0) && value <= (condition.max ?? MAX_AMOUNT);
    }
    case 'holds':
      return targetsOf(turn, source, condition.target).some((seat) => countOn(turn, source, condition.token, seat) > 0);
    case 'in-form':
      return source.reads[source.seat]!.form === condition.form;
    case 'opponent-starred':
      return opposingSideOf(turn, source.seat).starred;
    case 'not':
      return !isTrue(turn, source, condition.condition);
    case 'all':
      return condition.conditions.every((part) => isTrue(turn, source, part));
  }
}
