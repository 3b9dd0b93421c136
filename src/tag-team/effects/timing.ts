// Effects that only say whether or when other effects happen.
import * as v from 'valibot';
import { choice } from '../../core/schema.js';
import { added } from '../table/lists.js';
import { declare } from '../table/turn.js';
import { testOf, type Condition } from './conditions.js';
import type { CardEffect, Effect } from './effect.js';
import type { EffectRules } from './rule.js';

/** Effects that depend on a {@link Condition}. */
export interface Branch<Inner> {
  /** Names the effect. */
  readonly type: 'when';
  /** The question. */
  readonly condition: Condition;
  /** What happens if it is true. */
  readonly effects: readonly Inner[];
  /** What happens if it is false. */
  readonly otherwise?: readonly Inner[];
}

/**
 * Something that the opposing card does, or fails to do, in this turn. What it does after THEN comes too late.
 *
 * - `attacked`: it aims an Attack at you, even one that is Blocked.
 * - `no-opponent-attacks`: it makes no Attack.
 * - `opponent-blocks`: it has a Block, whether or not that negates anything.
 * - `opponent-heals`: it Heals either Fighter of its own team, even if the Heal is then stolen or lost.
 */
export type Trigger = 'attacked' | 'no-opponent-attacks' | 'opponent-blocks' | 'opponent-heals';

/** The effects that wait for the other card, which only a card's face can have. */
export type WaitingEffect =
  | {
      /** Effects that join the card's own if the other side does, or fails to do, something in this turn. */
      readonly type: 'react';
      /** What the other card must do. */
      readonly trigger: Trigger;
      /** What then happens, once. */
      readonly effects: readonly Effect[];
    }
  | {
      /** THEN: effects that wait until both cards have resolved. */
      readonly type: 'afterwards';
      /** What then happens. They read the board as it is by then. */
      readonly effects: readonly Effect[];
    };

export type LastEffect = {
  /** Effects that wait until everything else has settled. */
  readonly type: 'last';
  /** What then happens, in a move of its own. */
  readonly effects: readonly Effect[];
};

/** Effects that depend on a condition.
 * @example
 * ```ts
 * import { atMost, attack, describeEffects, heal, hp, when } from 'tag-team-rules/tag-team';
 * describeEffects([when(atMost(hp(), 5), [heal(2)], [attack()])]);
 * // => 'If your HP is at most 5, Heal 2. Otherwise, Attack.'
 * ```
 */
export function when<Inner extends CardEffect>(
  condition: Condition,
  effects: readonly Inner[],
  otherwise?: readonly Inner[],
): Branch<Inner> {
  return otherwise ? { type: 'when', condition, effects, otherwise } : { type: 'when', condition, effects };
}

/** Effects that join the card's own if the opposing card does what the {@link Trigger} says.
 * @example
 * ```ts
 * import { describeEffects, gainPower, react } from 'tag-team-rules/tag-team';
 * describeEffects([react('attacked', gainPower(1))]); // => 'If you are Attacked, gain 1 Power.'
 * ```
 */
export const react = (trigger: Trigger, ...effects: Effect[]): CardEffect => ({ type: 'react', trigger, effects });

/** THEN: effects that happen after both cards have resolved, and read the board as it is by then.
 * @example
 * ```ts
 * import { afterwards, attack, describeEffects, heal } from 'tag-team-rules/tag-team';
 * describeEffects([attack(), afterwards(heal(1))]); // => 'Attack. THEN, Heal 1.'
 * ```
 */
export const afterwards = (...effects: Effect[]): CardEffect => ({ type: 'afterwards', effects });

/** Effects that wait until everything else has settled, THEN included, and get a move of their own.
 * @example
 * ```ts
 * import { damage, describeEffects, last } from 'tag-team-rules/tag-team';
 * describeEffects([last(damage(1))]); // => 'Last of all, take 1 Direct Damage.'
 * ```
 */
export const last = (...effects: Effect[]): Effect => ({ type: 'last', effects });

export const TIMING_EFFECTS: EffectRules<Branch<CardEffect> | WaitingEffect | LastEffect> = {
  when: {
    fields: ({ condition, alike }) => ({ condition, effects: alike, otherwise: v.optional(alike) }),
    prepare({ condition, effects, otherwise }, scope) {
      const [test, ifSo, ifNot] = [
        testOf(condition, scope),
        scope.scriptOf(effects, scope.isOnFace),
        scope.scriptOf(otherwise, scope.isOnFace),
      ];
      return (source) => {
        declare(source, test(source) ? ifSo : ifNot);
      };
    },
  },
  react: {
    onlyOnCards: true,
    fields: ({ effects }) => ({
      trigger: choice(['attacked', 'no-opponent-attacks', 'opponent-blocks', 'opponent-heals']),
      effects,
    }),
    prepare({ effects, trigger }, scope) {
      const script = scope.scriptOf(effects);
      return (source) => {
        const { declared } = source.turn;
        declared.reactions = added(declared.reactions, { source, script, trigger });
      };
    },
  },
  afterwards: {
    onlyOnCards: true,
    fields: ({ effects }) => ({ effects }),
    prepare({ effects }, scope) {
      const script = scope.scriptOf(effects);
      return (source) => {
        const { declared } = source.turn;
        declared.afterwards = added(declared.afterwards, { source, script });
      };
    },
  },
  last: {
    fields: ({ effects }) => ({ effects }),
    prepare({ effects }, scope) {
      const script = scope.scriptOf(effects);
      return (source) => {
        const { declared } = source.turn;
        declared.last = added(declared.last, { source, script });
      };
    },
  },
};
