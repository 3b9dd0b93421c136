import * as v from 'valibot';
import { list, pair } from '../../core/schema.js';
import { readCounter } from '../table/counts.js';
import type { Attack } from '../table/declarations.js';
import { idsOf } from '../table/lists.js';
import type { Act, Reading } from '../table/prepared.js';
import { shownHp, type InPlay } from '../table/table.js';
import { derived, spend, type Source } from '../table/turn.js';
import { countablesOf, counterIndexOf, lookUp, type Rule, type Rules, type Scope } from './rule.js';
import { aimOf, onEach, tokensOn, type Subject, type Target } from './targets.js';

/**
 * A number, or a formula that works one out from the board. An amount that reads several Fighters is the sum of their
 * values. `power` reads Power as it was at the start of the turn. No amount is below 0 or above 9,999.
 */
export type Amount =
  | number
  | {
      /** Power at the start of the turn. */
      readonly type: 'power';
      /** The Fighters whose Power is read. */
      readonly of: Subject;
    }
  | {
      /** Health Points, which are 0 for a Fighter who is Knocked Out. */
      readonly type: 'hp';
      /** The Fighters whose HP are read. */
      readonly of: Subject;
    }
  | {
      /** The value of one of your counters, or the number of your tokens of one kind that a Fighter carries. */
      readonly type: 'count';
      /** The id of one of your counters or tokens, or a bag's `counter` for its planted tokens. */
      readonly counter: string;
      /** Who carries the tokens. A counter or bag counts 0 for anyone but you. */
      readonly of: Subject;
    }
  | {
      /** Power at the time when the effect resolves, which after THEN can differ from `power`. */
      readonly type: 'power-now';
      /** The Fighters whose Power is read. */
      readonly of: Subject;
    }
  | {
      /** All the Power received so far in this turn, by any means. Losses are not subtracted. */
      readonly type: 'power-gained';
      /** The Fighters who received the Power. */
      readonly of: Subject;
    }
  | {
      /** How many spaces a Health marker has moved down so far in this turn. Heals are not subtracted. */
      readonly type: 'hp-lost';
      /** The Fighters whose markers are read. */
      readonly of: Subject;
    }
  | {
      /**
       * How many Attacks a Fighter has made so far in this turn through their own player's card. Only Attacks that are
       * declared with the cards' main effects, before any Health marker moves, count. Among a card's main effects the
       * amount is 0, because both cards' effects are declared at the same time.
       */
      readonly type: 'attacks-made';
      /** The attacker. */
      readonly of: Subject;
    }
  | {
      /** How many of a Fighter's cards were revealed in this round's earlier turns. */
      readonly type: 'cards-played';
      /** The Fighters whose cards are counted. */
      readonly of: Subject;
      /** Counts only this many of the latest turns. Default: all of them. */
      readonly inLast?: number;
    }
  | {
      /**
       * An amount as it was at the start of the turn, even after THEN or when a doubled card resolves for the second
       * time.
       */
      readonly type: 'at-turn-start';
      /** The amount to read. */
      readonly amount: Amount;
    }
  | {
      /**
       * A number that is looked up by the range, or band, that an amount lies in. Below the first band, the number is
       * 0.
       */
      readonly type: 'banded';
      /** The amount to look up. */
      readonly amount: Amount;
      /** Each band is `[from, number]`, and reaches up to the start of the next band. List the lowest band first. */
      readonly bands: readonly (readonly [number, number])[];
    }
  | {
      /** The sum of two amounts. */
      readonly type: 'plus';
      /** The first amount. */
      readonly left: Amount;
      /** The amount to add. */
      readonly right: Amount;
    }
  | {
      /** The difference of two amounts, never below 0. */
      readonly type: 'minus';
      /** The first amount. */
      readonly left: Amount;
      /** The amount to subtract. */
      readonly right: Amount;
    }
  | {
      /** The product of two amounts. */
      readonly type: 'times';
      /** The first amount. */
      readonly left: Amount;
      /** The amount to multiply by. */
      readonly right: Amount;
    }
  | {
      /** The smaller of two amounts. */
      readonly type: 'min';
      /** One amount. */
      readonly left: Amount;
      /** The other amount. */
      readonly right: Amount;
    }
  | {
      /** The larger of two amounts. */
      readonly type: 'max';
      /** One amount. */
      readonly left: Amount;
      /** The other amount. */
      readonly right: Amount;
    }
  | {
      /** Half an amount, rounded down. */
      readonly type: 'half';
      /** The amount to halve. */
      readonly amount: Amount;
    };

/**
 * A Fighter's Power at the start of the turn. The default Fighter is you.
 *
 * @example
 * ```ts
 * import { describeEffects, heal, power } from 'tag-team-rules/tag-team';
 * describeEffects([heal(power('partner'))]); // => "Heal by your Partner's Power."
 * ```
 */
export const power = (of: Subject = 'you'): Amount => ({ type: 'power', of });

/**
 * A Fighter's Health Points, which are 0 if the Fighter is Knocked Out. The default Fighter is you.
 *
 * @example
 * ```ts
 * import { describeEffects, hp, setHp } from 'tag-team-rules/tag-team';
 * describeEffects([setHp(hp('partner'))]); // => "Set your HP to your Partner's HP."
 * ```
 */
export const hp = (of: Subject = 'you'): Amount => ({ type: 'hp', of });

/**
 * The value of one of your counters, or the number of your tokens of one kind that a Fighter (default: you) carries.
 *
 * @example
 * ```ts
 * import { attack, count, describeEffects } from 'tag-team-rules/tag-team';
 * describeEffects([attack({ amount: count('rage') })]); // => 'Attack with your Rage count.'
 * ```
 */
export const count = (counter: string, of: Subject = 'you'): Amount => ({ type: 'count', counter, of });

/**
 * The sum of two amounts.
 *
 * @example
 * ```ts
 * import { attack, describeEffects, plus, power } from 'tag-team-rules/tag-team';
 * describeEffects([attack({ amount: plus(power(), 2) })]); // => 'Attack with your Power plus 2.'
 * ```
 */
export const plus = (left: Amount, right: Amount): Amount => ({ type: 'plus', left, right });

/**
 * The difference of two amounts, never below 0.
 *
 * @example
 * ```ts
 * import { describeEffects, heal, hp, minus } from 'tag-team-rules/tag-team';
 * describeEffects([heal(minus(10, hp()))]); // => 'Heal by 10 minus your HP.'
 * ```
 */
export const minus = (left: Amount, right: Amount): Amount => ({ type: 'minus', left, right });

/**
 * The product of two amounts.
 *
 * @example
 * ```ts
 * import { describeEffects, heal, power, times } from 'tag-team-rules/tag-team';
 * describeEffects([heal(times(2, power()))]); // => 'Heal by twice your Power.'
 * ```
 */
export const times = (left: Amount, right: Amount): Amount => ({ type: 'times', left, right });

/**
 * The smaller of two amounts.
 *
 * @example
 * ```ts
 * import { describeEffects, heal, min, power } from 'tag-team-rules/tag-team';
 * describeEffects([heal(min(power(), 3))]); // => 'Heal by the smaller of your Power and 3.'
 * ```
 */
export const min = (left: Amount, right: Amount): Amount => ({ type: 'min', left, right });

/**
 * The larger of two amounts.
 *
 * @example
 * ```ts
 * import { describeEffects, heal, max, power } from 'tag-team-rules/tag-team';
 * describeEffects([heal(max(power(), 3))]); // => 'Heal by the larger of your Power and 3.'
 * ```
 */
export const max = (left: Amount, right: Amount): Amount => ({ type: 'max', left, right });

/**
 * Half an amount, rounded down.
 *
 * @example
 * ```ts
 * import { damage, describeEffects, half, hp } from 'tag-team-rules/tag-team';
 * describeEffects([damage(half(hp('target')), 'opponent')]);
 * // => 'The Opponent takes Direct Damage equal to half of their own HP (rounded down).'
 * ```
 */
export const half = (amount: Amount): Amount => ({ type: 'half', amount });

/**
 * A Fighter's Power at the time when the effect resolves. {@link power} reads the Power at the start of the turn
 * instead.
 *
 * @example
 * ```ts
 * import { afterwards, attack, describeEffects, powerNow } from 'tag-team-rules/tag-team';
 * describeEffects([afterwards(attack({ amount: powerNow() }))]);
 * // => 'After both cards resolve, Attack with your current Power.'
 * ```
 */
export const powerNow = (of: Subject = 'you'): Amount => ({ type: 'power-now', of });

/**
 * All the Power that a Fighter has received so far in this turn, by any means. Losses are not subtracted. The amount is
 * 0 until the cards' main effects have been applied, so use it after THEN or in a turn-end passive.
 *
 * @example
 * ```ts
 * import { afterwards, describeEffects, heal, powerGained } from 'tag-team-rules/tag-team';
 * describeEffects([afterwards(heal(powerGained('opponents')))]);
 * // => 'After both cards resolve, Heal by the Power gained this turn by both Opponents.'
 * ```
 */
export const powerGained = (of: Subject = 'you'): Amount => ({ type: 'power-gained', of });

/**
 * How many spaces a Fighter's Health marker has moved down so far in this turn. Heals are not subtracted, and a marker
 * that is put directly on a space does not count as moving. The amount is 0 until the cards' main effects have been
 * applied, so use it after THEN or in a turn-end passive.
 *
 * @example
 * ```ts
 * import { afterwards, attack, describeEffects, heal, hpLost } from 'tag-team-rules/tag-team';
 * describeEffects([attack(), afterwards(heal(hpLost('opponent')))]);
 * // => 'Attack. THEN, Heal by the HP lost this turn by the Opponent.'
 * ```
 */
export const hpLost = (of: Subject = 'you'): Amount => ({ type: 'hp-lost', of });

/**
 * How many Attacks a Fighter has made so far in this turn through their own player's card. Only Attacks that are
 * declared with the cards' main effects, before any Health marker moves, count. Among a card's main effects the amount
 * is 0, because both cards' effects are declared at the same time, so use it in a bonus or after THEN.
 *
 * @example
 * ```ts
 * import { afterwards, attacksMade, describeEffects, heal } from 'tag-team-rules/tag-team';
 * describeEffects([afterwards(heal(attacksMade('opponent')))]);
 * // => 'After both cards resolve, Heal by the number of Attacks made this turn by the Opponent.'
 * ```
 */
export const attacksMade = (of: Subject = 'you'): Amount => ({ type: 'attacks-made', of });

/**
 * How many of a Fighter's cards were revealed in this round's earlier turns. With `inLast`, only that many of the
 * latest turns are counted.
 *
 * @example
 * ```ts
 * import { cardsPlayed, describeEffects, heal } from 'tag-team-rules/tag-team';
 * describeEffects([heal(cardsPlayed('partner', 2))]);
 * // => "Heal by the number of cards played by your Partner in this round's last 2 turns."
 * ```
 */
export const cardsPlayed = (of: Subject = 'you', inLast?: number): Amount =>
  inLast === undefined ? { type: 'cards-played', of } : { type: 'cards-played', of, inLast };

/**
 * An amount as it was at the start of the turn, even after THEN or when a doubled card resolves for the second time.
 *
 * @example
 * ```ts
 * import { atTurnStart, describeEffects, heal, hp } from 'tag-team-rules/tag-team';
 * describeEffects([heal(atTurnStart(hp('partner')))]);
 * // => "Heal by your Partner's HP at the start of the turn."
 * ```
 */
export const atTurnStart = (amount: Amount): Amount => ({ type: 'at-turn-start', amount });

/**
 * A number that is looked up by the range, or band, that `amount` lies in. Each band is `[from, number]`, and reaches
 * up to the start of the next band. List the lowest band first. Below the first band, the number is 0.
 *
 * @example
 * ```ts
 * import { banded, describeEffects, heal, hp } from 'tag-team-rules/tag-team';
 * describeEffects([heal(banded(hp(), [1, 3], [6, 1]))]);
 * // => 'Heal by a number set by your HP (3 if it is 1 to 5; 1 if 6 or more).'
 * ```
 */
export const banded = (amount: Amount, ...bands: (readonly [from: number, number: number])[]): Amount => ({
  type: 'banded',
  amount,
  bands,
});

const MAX_BANDS = 20;
export const MAX_AMOUNT = 9999;

type Term = Exclude<Amount, number>;

const arithmetic = (
  combine: (left: number, right: number) => number,
): Rule<{ left: Amount; right: Amount }, Reading> => ({
  fields: ({ amount }) => ({ left: amount, right: amount }),
  prepare(term, scope) {
    const [left, right] = [readingOf(term.left, scope), readingOf(term.right, scope)];
    return (source, target) => combine(left(source, target), right(source, target));
  },
});

export const AMOUNTS: Rules<Term, Reading> = {
  power: {
    fields: ({ of }) => ({ of }),
    prepare: (term, scope) => sumOver(term, scope, ({ turn }, { index }) => turn.start[index]!.power),
  },
  hp: {
    fields: ({ of }) => ({ of }),
    prepare: (term, scope) => sumOver(term, scope, ({ reads }, { index }) => shownHp(reads[index]!)),
  },
  count: {
    fields: ({ id, of }) => ({ counter: id, of }),
    prepare(term, scope) {
      const { owner } = scope;
      lookUp(term, 'counter', countablesOf(owner), scope);
      const tokenIndex = idsOf(owner.tokens).indexOf(term.counter);
      if (tokenIndex >= 0) return sumOver(term, scope, (source, carrier) => tokensOn(source, tokenIndex, carrier));
      const index = counterIndexOf(owner, term.counter);
      const readAtTurnStart = owner.counters?.[index]?.readAtTurnStart;
      // A counter exists only on its owner's board, so it is 0 for any other Fighter, even one with a counter of the
      // same name.
      return sumOver(term, scope, ({ turn, you, reads }, fighter) =>
        fighter === you ? readCounter((readAtTurnStart ? turn.start : reads)[you.index]!, index) : 0,
      );
    },
  },
  'power-now': {
    fields: ({ of }) => ({ of }),
    prepare: (term, scope) => sumOver(term, scope, ({ reads }, { index }) => reads[index]!.power),
  },
  'power-gained': {
    fields: ({ of }) => ({ of }),
    prepare: (term, scope) =>
      sumOver(term, scope, ({ turn }, fighter) =>
        turn.powerGained.reduce((total, { target, amount }) => (target === fighter ? total + amount : total), 0),
      ),
  },
  'hp-lost': {
    fields: ({ of }) => ({ of }),
    prepare: (term, scope) => sumOver(term, scope, ({ turn }, { index }) => turn.hpLost[index]!),
  },
  'attacks-made': {
    fields: ({ of }) => ({ of }),
    prepare: (term, scope) =>
      sumOver(term, scope, ({ turn }, fighter) => {
        const counts = ({ attacker, isFirstPart, setsOffConditions, moment }: Attack): boolean =>
          attacker === fighter && isFirstPart && setsOffConditions && moment < turn.moment;
        return turn.declared.attacks.filter(counts).length;
      }),
  },
  'cards-played': {
    fields: ({ of, number }) => ({ of, inLast: v.optional(number) }),
    prepare: (term, scope) =>
      sumOver(term, scope, ({ turn: { fight } }, { id, player }) => {
        if (!fight) return 0;
        const earlier = fight.turn - 1;
        const cards = fight.decks[player].fightDeck.slice(Math.max(0, earlier - (term.inLast ?? earlier)), earlier);
        return cards.filter(({ owner }) => owner === id).length;
      }),
  },
  'at-turn-start': {
    fields: ({ amount }) => ({ amount }),
    prepare(term, scope) {
      const forbids: Scope['forbids'] = (amount) =>
        amount.type === 'hp-lost' ? 'is always 0 at the start of the turn' : (scope.forbids?.(amount) ?? false);
      const read = readingOf(term.amount, { ...scope, forbids });
      return (source, target) => read(derived(source, source.cause, source.turn.start), target);
    },
  },
  banded: {
    fields: ({ amount, number }) => ({ amount, bands: list(pair(number), 1, MAX_BANDS) }),
    prepare(term, scope) {
      const { bands } = term;
      if (bands.some(([from], i) => i > 0 && from <= bands[i - 1]![0]))
        scope.report(term, 'must each start above the one before', 'bands');
      const read = readingOf(term.amount, scope);
      return (source, target) => {
        const value = read(source, target);
        return bands.reduce((found, [from, number]) => (from <= value ? number : found), 0);
      };
    },
  },
  plus: /* @__PURE__ */ arithmetic((left, right) => left + right),
  minus: /* @__PURE__ */ arithmetic((left, right) => left - right),
  times: /* @__PURE__ */ arithmetic((left, right) => left * right),
  min: /* @__PURE__ */ arithmetic(Math.min),
  max: /* @__PURE__ */ arithmetic(Math.max),
  half: {
    fields: ({ amount }) => ({ amount }),
    prepare(term, scope) {
      const whole = readingOf(term.amount, scope);
      return (source, target) => Math.floor(whole(source, target) / 2);
    },
  },
};

export function readingOf(amount: Amount, scope: Scope): Reading {
  if (typeof amount === 'number') return () => amount;
  const fault = scope.forbids?.(amount);
  if (fault) scope.report(amount, fault);
  const read = (AMOUNTS[amount.type] as Rule<Term, Reading>).prepare(amount, scope);
  return (source, target) => {
    spend(source.side, source.turn.budget.expression);
    return Math.min(MAX_AMOUNT, Math.max(0, read(source, target)));
  };
}

function sumOver(term: { readonly of: Subject }, scope: Scope, read: Reading): Reading {
  if (term.of === 'target') {
    if (!scope.hasTarget) scope.report(term, 'can be "target" only in an effect that has a target', 'of');
    return read;
  }
  const aim = aimOf(term.of, scope);
  return (source) => aim(source).reduce((total, fighter) => total + read(source, fighter), 0);
}

/** Prepares an effect whose amount is evaluated for each of its targets. The default target is "you". */
export function byAmount(
  { target, amount }: { readonly target?: Target; readonly amount: Amount },
  scope: Scope,
  act: (source: Source, on: InPlay, amount: number) => void,
): Act {
  const read = readingOf(amount, { ...scope, hasTarget: target !== undefined });
  return onEach(target ?? 'you', scope, (source, on) => {
    act(source, on, read(source, on));
  });
}
