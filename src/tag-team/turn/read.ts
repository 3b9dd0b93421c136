// Targets, amounts and conditions. Each is turned into a function once, when its Fighter is prepared.
import { slotOf } from '../board/counts.js';
import { shownHp } from '../board/ring.js';
import { partnerOf, SEATS, type Seat } from '../board/seats.js';
import type { Fighter } from '../fighter/fighter.js';
import type { Amount, Condition, Subject, Target } from '../fighter/terms.js';
import { includes, opposingSideOf, type Source, type Test, type Turn } from './context.js';

/** Whom a target is. */
export type Aim = (turn: Turn, source: Source) => readonly Seat[];

/** What an amount comes to, against the Fighter in `seat`. */
export type Reading = (turn: Turn, source: Source, seat: Seat) => number;

const MAX_AMOUNT = 9999;

/** Several targets come in an order that is relative to "you", so that it is the same from either side of the table. */
function seatsAround(you: Seat, opponent: Seat): Record<Target & string, readonly Seat[]> {
  const [partner, opposingPartner] = [partnerOf(you), partnerOf(opponent)];
  return {
    you: [you],
    partner: [partner],
    team: [you, partner],
    opponent: [opponent],
    'opposing-partner': [opposingPartner],
    opponents: [opponent, opposingPartner],
    attackers: [opponent, opposingPartner],
    others: [partner, opponent, opposingPartner],
    everyone: [you, partner, opponent, opposingPartner],
  };
}

const SEATS_AROUND = /* @__PURE__ */ SEATS.flatMap((you) => SEATS.map((opponent) => seatsAround(you, opponent)));

export function aimOf(fighter: Fighter, target: Target): Aim {
  const isHolder = typeof target === 'object';
  const choices = SEATS_AROUND.map((seats) => seats[isHolder ? 'everyone' : target]);
  const qualifies = isHolder ? counterReading(fighter, target.holder) : target === 'attackers' ? hasAttacked : null;
  return (turn, source) => {
    const seats = choices[source.seat * 4 + opposingSideOf(turn, source.seat).active]!;
    return qualifies ? those(turn, source, seats, qualifies) : seats;
  };
}

const hasAttacked: Reading = (turn, source, seat) =>
  Number(includes(opposingSideOf(turn, source.seat).attackers, seat));

function those(turn: Turn, source: Source, seats: readonly Seat[], qualifies: Reading): Seat[] {
  return seats.filter((seat) => qualifies(turn, source, seat) > 0);
}

/** A number stays one, since most amounts are printed on the card. */
export type Worth = number | Reading;

export function amountOf(turn: Turn, source: Source, worth: Worth, target: Seat): number {
  return typeof worth === 'number' ? worth : Math.min(MAX_AMOUNT, Math.max(0, worth(turn, source, target)));
}

export function worthOf(fighter: Fighter, amount: Amount): Worth {
  if (typeof amount === 'number') return amount;
  switch (amount.type) {
    case 'power':
      return sumOver(fighter, amount.of, (turn, _, seat) => turn.start[seat]!.power);
    case 'hp':
      return sumOver(fighter, amount.of, (_, source, seat) => shownHp(source.reads[seat]!));
    case 'count':
      return sumOver(fighter, amount.of, counterReading(fighter, amount.counter));
    case 'half': {
      const whole = worthOf(fighter, amount.amount);
      return (turn, source, seat) => Math.floor(amountOf(turn, source, whole, seat) / 2);
    }
    default: {
      const { type } = amount;
      const [left, right] = [worthOf(fighter, amount.left), worthOf(fighter, amount.right)];
      return (turn, source, seat) => {
        const a = amountOf(turn, source, left, seat);
        const b = amountOf(turn, source, right, seat);
        return type === 'plus' ? a + b : type === 'minus' ? a - b : a * b;
      };
    }
  }
}

function sumOver(fighter: Fighter, subject: Subject, read: Reading): Reading {
  if (subject === 'target') return read;
  if (subject === 'you') return (turn, source) => read(turn, source, source.seat);
  const aim = aimOf(fighter, subject);
  return (turn, source) => {
    let total = 0;
    for (const seat of aim(turn, source)) total += read(turn, source, seat);
    return total;
  };
}

function counterReading(fighter: Fighter, id: string): Reading {
  const slot = slotOf(fighter, id);
  if (fighter.tokens?.some((token) => token.id === id)) {
    return (_, source, seat) => source.reads[source.seat]!.counts[slot + seat]!;
  }
  const isLagging = fighter.counters?.[slot]?.readAtTurnStart === true;
  // Only tokens leave their owner's board; another Fighter's counter of the same name is not this one.
  return (turn, source, seat) =>
    seat === source.seat ? (isLagging ? turn.start : source.reads)[seat]!.counts[slot]! : 0;
}

export function testOf(fighter: Fighter, condition: Condition): Test {
  switch (condition.type) {
    case 'range': {
      const { min = 0, max = MAX_AMOUNT } = condition;
      const worth = worthOf(fighter, condition.amount);
      return (turn, source) => {
        const value = amountOf(turn, source, worth, source.seat);
        return value >= min && value <= max;
      };
    }
    case 'holds': {
      const held = sumOver(fighter, condition.target, counterReading(fighter, condition.token));
      return (turn, source) => held(turn, source, source.seat) > 0;
    }
    case 'in-form': {
      const { form } = condition;
      return (_, { reads, seat }) => reads[seat]!.form === form;
    }
    case 'opponent-starred':
      return (turn, { seat }) => opposingSideOf(turn, seat).starred;
    case 'not': {
      const test = testOf(fighter, condition.condition);
      return (turn, source) => !test(turn, source);
    }
    case 'all': {
      const tests = condition.conditions.map((part) => testOf(fighter, part));
      return (turn, source) => tests.every((test) => test(turn, source));
    }
  }
}
