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
  /** The type of the effect. */
  readonly type: 'when';
  /** The condition to test. */
  readonly condition: Condition;
  /** The effects that happen if the condition is true. */
  readonly effects: readonly Inner[];
  /** The effects that happen if the condition is false. */
  readonly otherwise?: readonly Inner[];
}

/**
 * Something that the opposing card does, or fails to do, in this turn. The opposing card's effects after THEN happen
 * too late to count.
 *
 * - `attacked`: the card aims an Attack at you, even one that is Blocked.
 * - `no-opponent-attacks`: the card makes no Attack.
 * - `opponent-blocks`: the card has a Block, whether or not the Block negates anything.
 * - `opponent-heals`: the card Heals either Fighter of its own team, even if the Heal is then stolen or lost.
 */
export type Trigger = 'attacked' | 'no-opponent-attacks' | 'opponent-blocks' | 'opponent-heals';

/** The effects that wait for the opposing card. Only a card's own effects can include them. */
export type WaitingEffect =
  | {
      /**
       * Effects that happen together with the card's other effects, if the opposing card meets the `trigger` in this
       * turn.
       */
      readonly type: 'react';
      /** What the opposing card must do, or fail to do. */
      readonly trigger: Trigger;
      /** The effects, which happen at most once. */
      readonly effects: readonly Effect[];
    }
  | {
      /** The effects after a card's THEN, which wait until both cards have resolved. */
      readonly type: 'afterwards';
      /** The effects. Their amounts and conditions read the board as it is after both cards have resolved. */
      readonly effects: readonly Effect[];
    };

export type LastEffect = {
  /** Effects that wait until all the other effects have resolved. */
  readonly type: 'last';
  /** The effects. They resolve separately, and the Health markers move again for them. */
  readonly effects: readonly Effect[];
};

/**
 * Creates a branch: `effects` happen if the condition is true, and `otherwise` if it is false.
 *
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

/**
 * Creates effects that happen together with the card's other effects, if the opposing card meets the {@link Trigger}.
 *
 * @example
 * ```ts
 * import { describeEffects, gainPower, react } from 'tag-team-rules/tag-team';
 * describeEffects([react('attacked', gainPower(1))]); // => 'If you are Attacked, gain 1 Power.'
 * ```
 */
export const react = (trigger: Trigger, ...effects: Effect[]): CardEffect => ({ type: 'react', trigger, effects });

/**
 * Creates the part of a card after THEN: effects that happen after both cards have resolved, and read the board as it
 * is at that time.
 *
 * @example
 * ```ts
 * import { afterwards, attack, describeEffects, heal } from 'tag-team-rules/tag-team';
 * describeEffects([attack(), afterwards(heal(1))]); // => 'Attack. THEN, Heal 1.'
 * ```
 */
export const afterwards = (...effects: Effect[]): CardEffect => ({ type: 'afterwards', effects });

/**
 * Creates effects that wait until all the other effects have resolved, including those after THEN. They resolve
 * separately, and the Health markers move again for them.
 *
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
