// Attacks and Blocks. Steps 3 and 4 of a turn say how they meet.
import * as v from 'valibot';
import { added, NONE } from '../table/lists.js';
import { derived } from '../table/turn.js';
import { readingOf, type Amount } from './amounts.js';
import type { CardEffect, Effect } from './effect.js';
import type { EffectRules } from './rule.js';
import { onEach, type Target } from './targets.js';

/** An Attack. It succeeds unless it is Blocked, and pays its bonus once however many targets it has. */
export interface AttackEffect {
  /** Names the effect. */
  readonly type: 'attack';
  /** Whom it is aimed at. Default: `opponent`. */
  readonly target?: Target;
  /** Who makes it. Default: `you`. */
  readonly by?: 'you' | 'partner';
  /** What it is worth against each target. Default: the Power of whoever makes it. */
  readonly amount?: Amount;
  /** The Success bonus. */
  readonly success?: readonly Effect[];
  /** What happens if it is Blocked. */
  readonly failure?: readonly Effect[];
}

/** A Block, which only a card's face can have. */
export interface BlockEffect {
  /** Names the effect. */
  readonly type: 'block';
  /** The Success bonus. */
  readonly success?: readonly Effect[];
}

/** The Attacks that your Block negates hit someone else. */
export interface RedirectEffect {
  /** Names the effect. */
  readonly type: 'redirect-attacks';
  /** Whom they hit: the first of several. */
  readonly target: Target;
}

/** Attack: by default you, with your Power, aim at the Opponent.
 * @example
 * ```ts
 * import { attack, describeEffects } from 'tag-team-rules/tag-team';
 * describeEffects([attack({ target: 'opponents' })]); // => 'Attack both Opponents.'
 * ```
 */
export const attack = (options: Omit<AttackEffect, 'type'> = {}): Effect => ({ type: 'attack', ...options });

/** Block: negates every Attack that either Opponent makes this turn. The bonus is paid once, if it negates any.
 * @example
 * ```ts
 * import { block, describeEffects, gainPower } from 'tag-team-rules/tag-team';
 * describeEffects([block(gainPower(1))]); // => 'Block. If it succeeds, gain 1 Power.'
 * ```
 */
export const block = (...success: Effect[]): CardEffect => ({ type: 'block', success });

/** The Attacks on your team that your Block negates this turn hit the target (the first of several) instead.
 * @example
 * ```ts
 * import { block, describeEffects, redirectAttacks } from 'tag-team-rules/tag-team';
 * describeEffects([block(redirectAttacks('opposing-partner'))]);
 * // => "Block. If it succeeds, this turn's Blocked Attacks on your team hit the Opponent's Partner instead."
 * ```
 */
export const redirectAttacks = (target: Target): Effect => ({ type: 'redirect-attacks', target });

export const ATTACK_EFFECTS: EffectRules<AttackEffect | BlockEffect | RedirectEffect> = {
  attack: {
    fields: ({ target, amount, effects }) => ({
      target: v.optional(target),
      by: v.optional(v.picklist(['you', 'partner'])),
      amount: v.optional(amount),
      success: v.optional(effects),
      failure: v.optional(effects),
    }),
    prepare(effect, scope) {
      const { by = 'you' } = effect;
      const worth = effect.amount === undefined ? null : readingOf(effect.amount, { ...scope, hasTarget: true });
      const [success, failure] = [scope.scriptOf(effect.success), scope.scriptOf(effect.failure)];
      return onEach(effect.target ?? 'opponent', scope, (source, target, isFirst) => {
        const { turn, you, cause } = source;
        const attacker = by === 'you' ? you : you.partner;
        const amount = worth ? worth(source, target) : turn.start[attacker.index]!.power;
        turn.declared.attacks = added(turn.declared.attacks, {
          source,
          attacker,
          target,
          amount,
          success: isFirst ? success : NONE,
          failure: isFirst ? failure : NONE,
          setsOffConditions: source.card !== null,
          moment: turn.moment,
          progress: 'declared',
        });
        turn.log?.push({ type: 'attacked', fighter: attacker.id, target: target.id, amount, cause });
      });
    },
  },
  block: {
    onlyOnCards: true,
    fields: ({ effects }) => ({ success: v.optional(effects) }),
    prepare(effect, scope) {
      const success = scope.scriptOf(effect.success);
      return (card) => {
        const source = derived(card, card.card!.blockCause, card.reads);
        source.turn.declared.blocks = added(source.turn.declared.blocks, { source, success, hasSucceeded: false });
      };
    },
  },
  'redirect-attacks': {
    fields: ({ target }) => ({ target }),
    prepare: (effect, scope) =>
      onEach(effect.target, scope, (source, target, isFirst) => {
        if (isFirst)
          source.turn.declared.lasting = added(source.turn.declared.lasting, {
            source,
            kind: 'redirect-attacks',
            target,
          });
      }),
  },
};
