// Attacks and Blocks.
// An Attack makes its target lose as many Health Points as the attacker's Power at the start of the turn.
// Steps 3 and 4 of a turn resolve them.
import * as v from 'valibot';
import { overridable } from '../../core/overrides.js';
import { choice } from '../../core/schema.js';
import { added } from '../table/lists.js';
import type { Act } from '../table/prepared.js';
import type { InPlay, Table } from '../table/table.js';
import { boardSource, declareLasting, derived, type Source, type Turn } from '../table/turn.js';
import { readingOf, type Amount } from './amounts.js';
import type { CardEffect, Effect } from './effect.js';
import type { EffectRules, Scope } from './rule.js';
import { onEach, TARGETS, type Target } from './targets.js';

/** An Attack, which succeeds unless it is Blocked. Its bonus applies once, however many targets the Attack has. */
export interface AttackEffect {
  /** The type of the effect. */
  readonly type: 'attack';
  /** The Fighters at whom the Attack is aimed. Default: `opponent`. */
  readonly target?: Target;
  /**
   * The attacker. An Attack that you force an opposing Fighter to make does not trigger either card's conditions.
   * Default: `you`.
   */
  readonly by?: 'you' | 'partner' | 'opponent' | 'opposing-partner';
  /** The damage to each target. Default: the attacker's Power. The attacker's `attackBonus` is added in either case. */
  readonly amount?: Amount;
  /** The Success bonus: the effects that happen if the Attack is not Blocked. */
  readonly success?: readonly Effect[];
  /** The effects that happen if the Attack is Blocked. */
  readonly failure?: readonly Effect[];
  /** If `true`, no Block negates this Attack, and no Block succeeds because of it. */
  readonly unblockable?: boolean;
  /**
   * If `true`, the Attack Cancels the Opponent's card as its bonus. The Cancel applies as soon as the cards are
   * revealed, before any other effect, unless the Opponent's card has a Block or a Cancel.
   */
  readonly cancels?: boolean;
  /** If `true`, the attacker's Health marker moves first, and only then is the Attack's amount worked out. */
  readonly afterMoving?: boolean;
}

export type BlockEffect = {
  /** A Block. Only a card's own effects can include one. */
  readonly type: 'block';
  /** The Success bonus: the effects that happen if the Block negates an Attack. */
  readonly success?: readonly Effect[];
  /**
   * The effects that happen if the Block has negated no Attack once the cards' main effects and bonuses are declared,
   * before any Health marker moves.
   */
  readonly failure?: readonly Effect[];
};

export type RedirectEffect = {
  /** The Attacks that your Block negates hit another Fighter instead. */
  readonly type: 'redirect-attacks';
  /** The Fighter whom the Attacks hit. If the target is several Fighters, the first one is hit. */
  readonly target: Target;
};

/**
 * Creates an Attack. By default you Attack the Opponent, who loses as many HP as you have Power.
 *
 * @example
 * ```ts
 * import { attack, describeEffects } from 'tag-team-rules/tag-team';
 * describeEffects([attack({ target: 'opponents' })]); // => 'Attack both Opponents.'
 * ```
 */
export const attack = (options: Omit<AttackEffect, 'type'> = {}): Effect => ({ type: 'attack', ...options });

/**
 * Creates a Block, which negates every Attack that either opposing Fighter makes in this turn. The `success` effects
 * happen once if the Block negates any Attack.
 *
 * @example
 * ```ts
 * import { block, describeEffects, gainPower } from 'tag-team-rules/tag-team';
 * describeEffects([block(gainPower(1))]); // => 'Block. If it succeeds, gain 1 Power.'
 * ```
 */
export const block = (...success: Effect[]): CardEffect => ({ type: 'block', success });

/**
 * Creates an effect that redirects the Attacks on your team that your Block negates in this turn, so that they hit
 * `target` instead. If the target is several Fighters, the first one is hit.
 *
 * @example
 * ```ts
 * import { block, describeEffects, redirectAttacks } from 'tag-team-rules/tag-team';
 * describeEffects([block(redirectAttacks('partner'))]);
 * // => "Block. If it succeeds, this turn's Blocked Attacks on your team hit your Partner instead."
 * ```
 */
export const redirectAttacks = (target: Target): Effect => ({ type: 'redirect-attacks', target });

/**
 * Creates a Block with both a bonus and a penalty. The `failure` effects happen if the Block has negated no Attack once
 * the cards' main effects and bonuses are declared, before any Health marker moves.
 *
 * @example
 * ```ts
 * import { blockOrElse, damage, describeEffects, heal } from 'tag-team-rules/tag-team';
 * describeEffects([blockOrElse([heal(1)], [damage(3)])]);
 * // => 'Block. If it succeeds, Heal 1. If it fails, take 3 Direct Damage.'
 * ```
 */
export const blockOrElse = (success: readonly Effect[], failure: readonly Effect[]): CardEffect => ({
  type: 'block',
  success,
  failure,
});

export const ATTACK_EFFECTS: EffectRules<AttackEffect | BlockEffect | RedirectEffect> = {
  attack: {
    fields: ({ target, amount, effects, flag }) => ({
      target: v.optional(target),
      by: v.optional(choice(['you', 'partner', 'opponent', 'opposing-partner'])),
      amount: v.optional(amount),
      success: v.optional(effects),
      failure: v.optional(effects),
      unblockable: flag,
      cancels: flag,
      afterMoving: flag,
    }),
    prepare: prepareAttack,
  },
  block: {
    onlyOnCards: true,
    fields: ({ effects }) => ({ success: v.optional(effects), failure: v.optional(effects) }),
    prepare(effect, scope) {
      const [success, failure] = [scope.scriptOf(effect.success), scope.scriptOf(effect.failure)];
      return (card) => {
        const source = derived(card, card.card!.blockCause, card.reads);
        const { declared } = source.turn;
        declared.blocks = added(declared.blocks, { source, success, failure, hasSucceeded: false });
      };
    },
  },
  'redirect-attacks': {
    fields: ({ target }) => ({ target }),
    prepare: (effect, scope) =>
      onEach(effect.target, scope, (source, target, isFirst) => {
        if (isFirst) declareLasting(source, 'redirect-attacks', target);
      }),
  },
};

/** The other card's Block and conditions see only the Attacks of step 3, even when that card resolves a second time. */
export const isSeenByConditions = /* @__PURE__ */ overridable((_: Table, turn: Turn): boolean => turn.isInStep3);

function prepareAttack(effect: AttackEffect, scope: Scope): Act {
  const { by = 'you', unblockable = false, cancels, afterMoving } = effect;
  const isOwn = by === 'you' || by === 'partner';
  if (cancels && (!scope.isOnFace || unblockable || !isOwn)) {
    scope.report(effect, "is only for an Attack by your team that can be Blocked, on a card's face", 'cancels');
  }
  const amount = effect.amount === undefined ? null : readingOf(effect.amount, { ...scope, hasTarget: true });
  const [success, failure] = [scope.scriptOf(effect.success), scope.scriptOf(effect.failure)];

  const attackValueOf = (source: Source, attacker: InPlay, target: InPlay): number =>
    (amount ? amount(source, target) : source.turn.start[attacker.index]!.power) +
    (attacker.rules.attackBonus?.(boardSource(source.turn, attacker), target) ?? 0);

  return onEach(effect.target ?? 'opponent', scope, (source, target, isFirstPart) => {
    const { turn, cause, card } = source;
    const attacker = TARGETS[by](source)[0]!;
    const worth = attackValueOf(source, attacker, target);
    turn.declared.attacks = added(turn.declared.attacks, {
      source,
      attacker,
      target,
      amount: worth,
      revalue: afterMoving ? () => attackValueOf(derived(source, cause, turn.table.fighters), attacker, target) : null,
      unblockable,
      isFirstPart,
      success,
      failure,
      setsOffConditions: isOwn && card !== null && isSeenByConditions(turn.table, turn),
      moment: turn.moment,
      progress: 'declared',
    });
    if (!turn.log) return;
    const event = { type: 'attacked', fighter: attacker.id, target: target.id, amount: worth, cause } as const;
    turn.log.push(unblockable ? { ...event, unblockable } : event);
  });
}
