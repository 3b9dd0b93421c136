// Targets, amounts and conditions. Each is turned into a function once, when its Fighter is prepared.
import { slotOf } from '../board/counts.js';
import { shownHp } from '../board/ring.js';
import type { Seat } from '../board/seats.js';
import type { Fighter } from '../fighter/fighter.js';
import type { Amount, Condition, Subject, Target } from '../fighter/terms.js';
import { includes, spend, type Source, type Turn } from './context.js';
import type { Aim, Reading, Test } from './script.js';

const MAX_AMOUNT = 9999;

/** You are 0, your Partner 1, the Opponent 2 and their Partner 3. So the order is the same from either side of the table. */
const PLACES: Record<Target & string, readonly number[]> = {
  you: [0],
  partner: [1],
  team: [0, 1],
  opponent: [2],
  'opposing-partner': [3],
  opponents: [2, 3],
  attackers: [2, 3],
  others: [1, 2, 3],
  everyone: [0, 1, 2, 3],
};

export function seatAt({ seat, side }: Source, place: number): Seat {
  return (place < 2 ? seat : side.rival.active) ^ (place & 1);
}

export function aimOf(fighter: Fighter, target: Target): Aim {
  if (typeof target === 'object') return { places: PLACES.everyone, qualifies: counterReading(fighter, target.holder) };
  return { places: PLACES[target], qualifies: target === 'attackers' ? hasAttacked : null };
}

const hasAttacked: Reading = (_, { side }, seat) => Number(includes(side.rival.attackers, seat));

export function amountOf(turn: Turn, source: Source, worth: number | Reading, target: Seat): number {
  if (typeof worth === 'number') return worth;
  spend(turn, source.side, 'term');
  return Math.min(MAX_AMOUNT, Math.max(0, worth(turn, source, target)));
}

/** A number stays one, since most amounts are printed on the card. */
export function worthOf(fighter: Fighter, amount: Amount): number | Reading {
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
  const { places, qualifies } = aimOf(fighter, subject);
  if (subject === 'you') return (turn, source) => read(turn, source, source.seat);
  return (turn, source) => {
    let total = 0;
    for (let i = 0; i < places.length; i++) {
      const seat = seatAt(source, places[i]!);
      if (!qualifies || qualifies(turn, source, seat) > 0) total += read(turn, source, seat);
    }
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
  const test = questionOf(fighter, condition);
  return (turn, source) => {
    spend(turn, source.side, 'term');
    return test(turn, source);
  };
}

function questionOf(fighter: Fighter, condition: Condition): Test {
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
      return (_, { side }) => side.rival.starred;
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
