import { counterOf } from '../board/kit.js';
import { tokenOf } from '../board/lineup.js';
import { shownHp } from '../board/ring.js';
import { partnerOf, SEATS, type Seat } from '../board/seats.js';
import type { Amount, Condition, Subject, Target } from '../fighter/terms.js';
import { includes, opposingSideOf, type Source, type Turn } from './context.js';

const MAX_AMOUNT = 9999;

type FixedTarget = Exclude<Target, 'attackers' | object>;

/** Several targets come in an order that is relative to "you", so that it is the same from either side of the table. */
function seatsAround(you: Seat, opponent: Seat): Record<FixedTarget, readonly Seat[]> {
  const [partner, opposingPartner] = [partnerOf(you), partnerOf(opponent)];
  return {
    you: [you],
    partner: [partner],
    team: [you, partner],
    opponent: [opponent],
    'opposing-partner': [opposingPartner],
    opponents: [opponent, opposingPartner],
    others: [partner, opponent, opposingPartner],
    everyone: [you, partner, opponent, opposingPartner],
  };
}

const SEATS_AROUND = /* @__PURE__ */ SEATS.map((you) => SEATS.map((opponent) => seatsAround(you, opponent)));

export function targetsOf(turn: Turn, source: Source, target: Target): readonly Seat[] {
  const seats = SEATS_AROUND[source.seat]![opposingSideOf(turn, source.seat).active]!;
  // The two commonest are named, since looking a field up by a key that varies is slow.
  if (target === 'you') return seats.you;
  if (target === 'opponent') return seats.opponent;
  if (target === 'attackers') return attackersAmong(turn, source, seats.opponents);
  return typeof target === 'string' ? seats[target] : holdersAmong(turn, source, target.holder, seats.everyone);
}

function attackersAmong(turn: Turn, source: Source, seats: readonly Seat[]): Seat[] {
  return seats.filter((seat) => includes(opposingSideOf(turn, source.seat).attackers, seat));
}

function holdersAmong(turn: Turn, source: Source, token: string, seats: readonly Seat[]): Seat[] {
  return seats.filter((seat) => countOn(turn, source, token, seat) > 0);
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

function subjectsOf(turn: Turn, source: Source, subject: Subject, target: Seat): readonly Seat[] {
  return subject === 'target' ? [target] : targetsOf(turn, source, subject);
}

function countOn(turn: Turn, source: Source, id: string, seat: Seat): number {
  const { lineup } = turn.ring;
  const token = tokenOf(lineup, source.seat, id);
  if (token) return source.reads[seat]!.counters[token.key] ?? 0;
  // Only tokens leave their owner's board; another Fighter's counter of the same name is not this one.
  if (seat !== source.seat) return 0;
  const isLagging = counterOf(lineup.kits[seat]!, id)?.readAtTurnStart;
  return (isLagging ? turn.start : source.reads)[seat]!.counters[id] ?? 0;
}

export function isTrue(turn: Turn, source: Source, condition: Condition): boolean {
  switch (condition.type) {
    case 'range': {
      const value = amountOf(turn, source, condition.amount, source.seat);
      return value >= (condition.min ?? 0) && value <= (condition.max ?? MAX_AMOUNT);
    }
    case 'holds':
      for (const seat of targetsOf(turn, source, condition.target)) {
        if (countOn(turn, source, condition.token, seat) > 0) return true;
      }
      return false;
    case 'in-form':
      return source.reads[source.seat]!.form === condition.form;
    case 'opponent-starred':
      return opposingSideOf(turn, source.seat).starred;
    case 'not':
      return !isTrue(turn, source, condition.condition);
    case 'all':
      for (const part of condition.conditions) if (!isTrue(turn, source, part)) return false;
      return true;
  }
}
