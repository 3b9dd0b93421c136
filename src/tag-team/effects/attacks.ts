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

/** An Attack. It succeeds unless it is Blocked, and pays its bonus once however many targets it has. */
export interface AttackEffect {
  /** Names the effect. */
  readonly type: 'attack';
  /** Whom it is aimed at. Default: `opponent`. */
  readonly target?: Target;
  /** The attacker. An Attack that an Opponent is forced to make triggers no card's condition. Default: `you`. */
  readonly by?: 'you' | 'partner' | 'opponent' | 'opposing-partner';
  /** What it is worth against each target. Default: the Power of whoever makes it. Their board's `attackBonus` is added. */
  readonly amount?: Amount;
  /** The Success bonus. */
  readonly success?: readonly Effect[];
  /** What happens if it is Blocked. */
  readonly failure?: readonly Effect[];
  /** No Block negates it, and it makes no Block succeed. */
  readonly unblockable?: boolean;
  /** Its bonus is a Cancel: it Cancels the Opponent's card in step 2, unless that card has a Block or a Cancel. */
  readonly cancels?: boolean;
  /** The attacker's Health marker moves first, and only then is the Attack's amount worked out. */
  readonly afterMoving?: boolean;
}

export type BlockEffect = {
  /** A Block, which only a card's face can have. */
  readonly type: 'block';
  /** The Success bonus. */
  readonly success?: readonly Effect[];
  /** What happens if it has negated nothing by the end of step 3. */
  readonly failure?: readonly Effect[];
};

export type RedirectEffect = {
  /** The Attacks that your Block negates hit someone else. */
  readonly type: 'redirect-attacks';
  /** Whom they hit: the first of several. */
  readonly target: Target;
};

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

/** A Block with a bonus, and a penalty if it has negated nothing once the cards' Attacks have had their bonuses.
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
