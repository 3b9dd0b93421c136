// Special tracks and dials.
import type { Cause } from '../board/events.js';
import { readCounter, writeCounter } from '../table/counts.js';
import { idsOf } from '../table/lists.js';
import type { Act, PreparedCard } from '../table/prepared.js';
import type { InPlay, Table } from '../table/table.js';
import { inStep4, passIcons, spend, type Source } from '../table/turn.js';
import { byAmount, type Amount } from './amounts.js';
import type { Effect } from './effect.js';
import { lookUp, type EffectRules, type Rule } from './rule.js';

/** The effects on a Fighter's own special tracks. */
export type CounterEffect =
  | {
      /** Moves one of your counters up, firing the icons on the way. */
      readonly type: 'gain-counter';
      /** The counter's id. */
      readonly counter: string;
      /** How many spaces the marker moves. The marker halts at the top, unless the track loops. */
      readonly amount: Amount;
    }
  | {
      /** Moves one of your counters down, firing the icons on the way. */
      readonly type: 'lose-counter';
      /** The counter's id. */
      readonly counter: string;
      /** How many spaces the marker moves. The marker halts at 0. */
      readonly amount: Amount;
    }
  | {
      /** Moves one of your counters to a space, firing the icons on the way. */
      readonly type: 'set-counter';
      /** The counter's id. */
      readonly counter: string;
      /** The space to go to. A number above the top of the track means the top. */
      readonly amount: Amount;
    };

/**
 * Creates an effect that moves one of your counters up by `amount` (default: 1), firing the icons on the way.
 *
 * @example
 * ```ts
 * import { describeEffects, gainCounter } from 'tag-team-rules/tag-team';
 * describeEffects([gainCounter('rage')]); // => 'Advance your Rage by 1.'
 * ```
 */
export const gainCounter = (counter: string, amount: Amount = 1): Effect => ({ type: 'gain-counter', counter, amount });

/**
 * Creates an effect that moves one of your counters down by `amount` (default: 1), firing the icons on the way.
 *
 * @example
 * ```ts
 * import { describeEffects, loseCounter } from 'tag-team-rules/tag-team';
 * describeEffects([loseCounter('ships', 2)]); // => 'Move your Ships back by 2.'
 * ```
 */
export const loseCounter = (counter: string, amount: Amount = 1): Effect => ({ type: 'lose-counter', counter, amount });

/**
 * Creates an effect that moves one of your counters to a given space, firing the icons on the way.
 *
 * @example
 * ```ts
 * import { describeEffects, setCounter } from 'tag-team-rules/tag-team';
 * describeEffects([setCounter('rage', 0)]); // => 'Set your Rage to 0.'
 * ```
 */
export const setCounter = (counter: string, amount: Amount): Effect => ({ type: 'set-counter', counter, amount });

/** `spacesFor` computes how far the marker moves, up or down, when step 4 carries the effect out. */
const moving = (spacesFor: (amount: number, you: InPlay, index: number) => number): Rule<CounterEffect, Act> => ({
  fields: ({ id, amount }) => ({ counter: id, amount }),
  prepare(effect, scope) {
    const index = lookUp(effect, 'counter', idsOf(scope.owner.counters), scope);
    const move = (source: Source, you: InPlay, amount: number): void => {
      moveCounter(source, index, spacesFor(amount, you, index));
    };
    return byAmount(effect, scope, inStep4(move));
  },
});

export const COUNTER_EFFECTS: EffectRules<CounterEffect> = {
  'gain-counter': /* @__PURE__ */ moving((amount) => amount),
  'lose-counter': /* @__PURE__ */ moving((amount) => -amount),
  'set-counter': /* @__PURE__ */ moving(
    (amount, you, index) => Math.min(amount, you.rules.counters[index]!.max) - readCounter(you, index),
  ),
};

/** Moves the marker of a special track one space at a time, past the icons on the way. */
function moveCounter(source: Source, index: number, by: number): void {
  const { turn, you, side } = source;
  const { max, loopsTo, icons } = you.rules.counters[index]!;
  let space = readCounter(you, index);
  for (let left = Math.abs(by); left > 0 && side.budgetLeft >= 0; left--) {
    const next = by < 0 ? space - 1 : space < max ? space + 1 : loopsTo;
    if (next === undefined || next < 0) break;
    // Only a dial can go on for ever, so each lap counts against the budget.
    if (by > 0 && space === max) spend(side, turn.budget.effect);
    space = next;
    passIcons(turn, you, icons[space]!);
  }
  placeCounter(turn.table, you, index, space, source.cause);
}

/** Puts the marker of a counter straight on a space. */
export function placeCounter(
  { log }: Table,
  owner: InPlay,
  index: number,
  to: number,
  cause: Cause = owner.rules.boardCause,
): void {
  const from = readCounter(owner, index);
  if (to === from) return;
  writeCounter(owner, index, to);
  log?.push({ type: 'counter-changed', fighter: owner.id, counter: owner.rules.counters[index]!.id, from, to, cause });
}

/** Spends the counters that absorb a loss of HP, and returns what is left of it. */
export function absorbLoss(table: Table, fighter: InPlay, loss: number): number {
  let left = loss;
  for (const index of fighter.rules.absorbingCounters) {
    const count = readCounter(fighter, index);
    const amount = Math.min(count, left);
    if (amount === 0) continue;
    table.log?.push({ type: 'loss-absorbed', fighter: fighter.id, amount, counter: fighter.rules.counters[index]!.id });
    placeCounter(table, fighter, index, count - amount);
    left -= amount;
  }
  return left;
}

export function countCard(table: Table, owner: InPlay, { countsAs, cause }: PreparedCard): void {
  const { counters, cardCounters } = owner.rules;
  for (const index of cardCounters) {
    placeCounter(table, owner, index, Math.min(readCounter(owner, index) + countsAs, counters[index]!.max), cause);
  }
}

export function resetCardCounts(table: Table): void {
  for (const fighter of table.fighters) {
    for (const index of fighter.rules.cardCounters) placeCounter(table, fighter, index, 0);
  }
}
