// Collects the types and rules of every family of effects.
import { once } from '../../core/schema.js';
import type { Act } from '../table/prepared.js';
import { ATTACK_EFFECTS, type AttackEffect, type BlockEffect, type RedirectEffect } from './attacks.js';
import { BAG_EFFECTS, type BagEffect } from './bags.js';
import { CARD_EFFECTS, type DeckEffect } from './cards.js';
import { COUNTER_EFFECTS, type CounterEffect } from './counters.js';
import { FORM_EFFECTS, type FormEffect } from './forms.js';
import { HEALTH_EFFECTS, type HealthEffect } from './health.js';
import { POWER_EFFECTS, type PowerEffect } from './power.js';
import type { EffectRules, Owner, Rule, Scope } from './rule.js';
import { TIMING_EFFECTS, type Branch, type LastEffect, type WaitingEffect } from './timing.js';
import { TOKEN_EFFECTS, type TokenEffect } from './tokens.js';

/**
 * One thing that a card, icon, bonus or token does. Each type of effect has a function that creates it, such as
 * `gainPower` for `gain-power`. Effects refer to counters, tokens, bags and forms by the ids in the Fighter's
 * definition. More effects may be added.
 */
export type Effect =
  | AttackEffect
  | RedirectEffect
  | HealthEffect
  | PowerEffect
  | CounterEffect
  | TokenEffect
  | BagEffect
  | FormEffect
  | DeckEffect
  | LastEffect
  | Branch<Effect>;

/**
 * An effect that a card can have: any {@link Effect}, or one of those that are not allowed in a bonus, icon or token.
 */
export type CardEffect =
  | Effect
  | BlockEffect
  | {
      /**
       * Cancels the Opponent's card, so that the card does nothing at all. If both cards Cancel, both are Cancelled.
       */
      readonly type: 'cancel';
    }
  | WaitingEffect
  | Branch<CardEffect>;

export const effectRules = /* @__PURE__ */ once((): EffectRules<CardEffect> => ({
  ...ATTACK_EFFECTS,
  ...HEALTH_EFFECTS,
  ...POWER_EFFECTS,
  ...COUNTER_EFFECTS,
  ...TOKEN_EFFECTS,
  ...BAG_EFFECTS,
  ...FORM_EFFECTS,
  ...CARD_EFFECTS,
  ...TIMING_EFFECTS,
}));

/** The scope of a list of effects in a Fighter's definition. */
export function scopeOf(owner: Owner, report: Scope['report'], canTurn = false): Scope {
  const scriptOf: Scope['scriptOf'] = (effects = [], isOnFace = false) =>
    [...effects].map((effect) =>
      (effectRules()[effect.type] as Rule<CardEffect, Act>).prepare(effect, { ...scope, isOnFace }),
    );
  const scope: Scope = { owner, canTurn, isOnFace: false, hasTarget: false, report, scriptOf };
  return scope;
}
