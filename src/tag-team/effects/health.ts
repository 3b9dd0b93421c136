// Direct Damage, Heals and KO. Direct Damage is not an Attack, so it gets through a Block. Step 4 of a turn adds these
// up and moves the markers.
import * as v from 'valibot';
import { overridable } from '../../core/overrides.js';
import type { HealthChange } from '../table/declarations.js';
import { added } from '../table/lists.js';
import { trackOf } from '../table/prepared.js';
import type { InPlay, Table } from '../table/table.js';
import { declareLasting, inStep4, maxHpOf, type Source } from '../table/turn.js';
import { byAmount, type Amount } from './amounts.js';
import type { Effect } from './effect.js';
import type { EffectRules } from './rule.js';
import { aimOf, onEach, type Target } from './targets.js';

/** Direct Damage, which no Block stops. */
export interface DamageEffect {
  /** The type of the effect. */
  readonly type: 'damage';
  /** How much each target takes. */
  readonly amount: Amount;
  /** Who takes the Direct Damage. */
  readonly target: Target;
  /** If `true`, the targets take only this damage, and ignore every other loss and Heal in this turn. */
  readonly sole?: boolean;
}

/** The effects on Health, other than an Attack. */
export type HealthEffect =
  | DamageEffect
  | {
      /** A Heal. Heals and losses that happen at the same time are added up before the Health marker moves. */
      readonly type: 'heal';
      /** How much each target Heals. */
      readonly amount: Amount;
      /** Who Heals. */
      readonly target: Target;
    }
  | {
      /**
       * Puts your Health marker directly on a space, even from a KO space. No Stop halts the marker, and no icon fires.
       */
      readonly type: 'set-hp';
      /** The space to go to. A number above your maximum HP means that maximum. */
      readonly amount: Amount;
    }
  | {
      /** Knocks the target Out, whatever their Health. */
      readonly type: 'knock-out';
      /** The Fighters who are Knocked Out. */
      readonly target: Target;
    }
  | {
      /**
       * For the rest of this turn, the target ignores every loss of HP and every Heal, including Direct Damage with
       * `sole`.
       */
      readonly type: 'ignore-health';
      /** Who ignores the losses and Heals. */
      readonly target: Target;
      /** If `true`, only losses are ignored, and Heals still count. */
      readonly lossesOnly?: boolean;
    }
  | {
      /** In this turn, every Heal that either opposing Fighter would get goes to the target instead. */
      readonly type: 'steal-heals';
      /** The Success bonus: the effects that happen the first time that a Heal is stolen. */
      readonly success?: readonly Effect[];
      /**
       * Who receives the stolen Heals. If the target is several Fighters, each one Heals the whole total. Default:
       * `you`.
       */
      readonly target?: Target;
    }
  | {
      /**
       * If your player would lose in this turn, your player wins instead. This also applies if both players would lose.
       */
      readonly type: 'reverse-loss';
    };

/**
 * Creates an effect that deals Direct Damage, which no Block stops. The default target is you. With `sole`, the targets
 * ignore every other loss and Heal in this turn.
 *
 * @example
 * ```ts
 * import { damage, describeEffects } from 'tag-team-rules/tag-team';
 * describeEffects([damage(2, 'opponent')]); // => 'The Opponent takes 2 Direct Damage.'
 * ```
 */
export const damage = (amount: Amount, target: Target = 'you', options: { readonly sole?: boolean } = {}): Effect => ({
  type: 'damage',
  amount,
  target,
  ...options,
});

/**
 * Creates an effect that Heals the target (default: you). Heals and losses that happen at the same time are added up
 * before the Health marker moves.
 *
 * @example
 * ```ts
 * import { describeEffects, heal } from 'tag-team-rules/tag-team';
 * describeEffects([heal(2, 'partner')]); // => 'Your Partner Heals 2.'
 * ```
 */
export const heal = (amount: Amount, target: Target = 'you'): Effect => ({ type: 'heal', amount, target });

/**
 * Creates an effect that puts your Health marker directly on a space, even from a KO space. No Stop halts the marker,
 * and no icon fires.
 *
 * @example
 * ```ts
 * import { describeEffects, setHp } from 'tag-team-rules/tag-team';
 * describeEffects([setHp(4)]); // => 'Set your HP to 4.'
 * ```
 */
export const setHp = (amount: Amount): Effect => ({ type: 'set-hp', amount });

/**
 * Creates an effect that Knocks Out the target (default: you), whatever their Health.
 *
 * @example
 * ```ts
 * import { describeEffects, knockOut } from 'tag-team-rules/tag-team';
 * describeEffects([knockOut('opponent')]); // => 'The Opponent is Knocked Out.'
 * ```
 */
export const knockOut = (target: Target = 'you'): Effect => ({ type: 'knock-out', target });

/**
 * Creates an effect that makes the target (default: you) ignore every loss of HP and every Heal for the rest of this
 * turn, including Direct Damage with `sole`.
 *
 * @example
 * ```ts
 * import { describeEffects, ignoreHealth } from 'tag-team-rules/tag-team';
 * describeEffects([ignoreHealth()]); // => 'Ignore every loss and Heal for the rest of this turn.'
 * ```
 */
export const ignoreHealth = (target: Target = 'you'): Effect => ({ type: 'ignore-health', target });

/**
 * Creates an effect that steals Heals: if either opposing Fighter would Heal in this turn, you Heal that much instead.
 * The `success` effects happen the first time that a Heal is stolen.
 *
 * @example
 * ```ts
 * import { describeEffects, stealHeals } from 'tag-team-rules/tag-team';
 * describeEffects([stealHeals()]);
 * // => 'Take for yourself every Heal that either Opponent would get this turn.'
 * ```
 */
export const stealHeals = (...success: Effect[]): Effect => ({ type: 'steal-heals', success });

/**
 * Creates an effect that turns a loss into a win: if your player would lose in this turn, your player wins instead.
 * This also applies if both players would lose.
 *
 * @example
 * ```ts
 * import { describeEffects, reverseLoss } from 'tag-team-rules/tag-team';
 * describeEffects([reverseLoss()]);
 * // => 'Any defeat for your player this turn, even a shared one, becomes a win.'
 * ```
 */
export const reverseLoss = (): Effect => ({ type: 'reverse-loss' });

/**
 * Like {@link ignoreHealth}, but the target ignores only losses, and Heals still count.
 *
 * @example
 * ```ts
 * import { describeEffects, ignoreLosses } from 'tag-team-rules/tag-team';
 * describeEffects([ignoreLosses()]);
 * // => 'Ignore every loss for the rest of this turn.'
 * ```
 */
export const ignoreLosses = (target: Target = 'you'): Effect => ({ type: 'ignore-health', target, lossesOnly: true });

/**
 * Like {@link stealHeals}, but the stolen Heals go to `target`. If the target is several Fighters, each one Heals the
 * whole total.
 *
 * @example
 * ```ts
 * import { describeEffects, stealHealsFor } from 'tag-team-rules/tag-team';
 * describeEffects([stealHealsFor('partner')]);
 * // => 'Your Partner takes every Heal that either Opponent would get this turn.'
 * ```
 */
export const stealHealsFor = (target: Target, ...success: Effect[]): Effect => ({
  type: 'steal-heals',
  success,
  target,
});

export const HEALTH_EFFECTS: EffectRules<HealthEffect> = {
  damage: {
    fields: ({ amount, target, flag }) => ({ amount, target, sole: flag }),
    prepare: ({ sole, ...effect }, scope) =>
      byAmount(effect, scope, (source, target, amount) => {
        if (sole) declareLasting(source, 'sole-damage', target);
        declareHealth(source, sole ? 'sole-damage' : 'damage', target, amount);
      }),
  },
  heal: {
    fields: ({ amount, target }) => ({ amount, target }),
    prepare: (effect, scope) =>
      byAmount(effect, scope, (source, target, amount) => {
        declareHealth(source, 'heal', target, amount);
      }),
  },
  'set-hp': {
    fields: ({ amount }) => ({ amount }),
    prepare: (effect, scope) => byAmount(effect, scope, inStep4(placeMarker)),
  },
  'knock-out': {
    fields: ({ target }) => ({ target }),
    prepare: ({ target }, scope) => onEach(target, scope, inStep4(markKnockedOut)),
  },
  'ignore-health': {
    fields: ({ target, flag }) => ({ target, lossesOnly: flag }),
    prepare: (effect, scope) =>
      onEach(effect.target, scope, (source, target) => {
        declareLasting(source, effect.lossesOnly ? 'ignore-losses' : 'ignore-health', target);
      }),
  },
  'steal-heals': {
    fields: ({ effects, target }) => ({ success: v.optional(effects), target: v.optional(target) }),
    prepare(effect, scope) {
      const [success, aim] = [scope.scriptOf(effect.success), aimOf(effect.target ?? 'you', scope)];
      return (source) => {
        const { declared } = source.turn;
        declared.thefts = added(declared.thefts, { source, success, receivers: aim(source) });
      };
    },
  },
  'reverse-loss': {
    fields: () => ({}),
    prepare: () => (source) => {
      declareLasting(source, 'reverse-loss');
    },
  },
};

export function declareHealth(
  source: Source,
  kind: Exclude<HealthChange['kind'], 'attack'>,
  target: InPlay,
  amount: number,
): void {
  const { turn, cause, card, you, side } = source;
  turn.declared.health = added(turn.declared.health, { source, kind, target, amount });
  const isHeal = kind === 'heal' || kind === 'stolen-heal';
  if (isHeal && card && turn.isInStep3 && target.player === you.player) side.hasHealed = true;
  turn.log?.push({ type: isHeal ? 'healed' : 'damaged', fighter: target.id, amount, cause });
}

export function placeMarker({ turn, cause }: Source, fighter: InPlay, space: number): void {
  if (!trackOf(fighter.rules, fighter.form)) return;
  const to = Math.min(space, maxHpOf(turn.table, fighter, turn));
  if (turn.log && logsPlacement(turn.table, fighter.hp, to))
    turn.log.push({ type: 'marker-placed', fighter: fighter.id, to, cause });
  fighter.hp = to;
}

/** A marker that is put on the space where it already stands has not moved, so no event reports it. */
export const logsPlacement = /* @__PURE__ */ overridable((_: Table, from: number, to: number): boolean => from !== to);

/** The turn remembers the effect, so that step 7 can name it as the cause of the KO. */
function markKnockedOut(source: Source, fighter: InPlay): void {
  fighter.knockedOut = true;
  declareLasting(source, 'knock-out', fighter);
}
