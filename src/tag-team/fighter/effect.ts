import type { Amount, Condition, Target, Trigger } from './terms.js';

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

/** Direct Damage, which no Block stops. */
export interface DamageEffect {
  /** Names the effect. */
  readonly type: 'damage';
  /** How much each target takes. */
  readonly amount: Amount;
  /** Who takes it. */
  readonly target: Target;
  /** The targets ignore every other loss and Heal this turn. */
  readonly sole?: boolean;
}

/**
 * One thing that a card, icon, bonus or token does. Each has a builder of the same name, which says what it means.
 * Counters, tokens, bags and forms go by the ids that the Fighter declares. More effects may be added.
 */
export type Effect =
  | AttackEffect
  | DamageEffect
  | { readonly type: 'heal'; readonly amount: Amount; readonly target: Target }
  | { readonly type: 'set-hp'; readonly amount: Amount }
  | { readonly type: 'knock-out'; readonly target: Target }
  | { readonly type: 'ignore-health'; readonly target: Target }
  | { readonly type: 'gain-power'; readonly amount: Amount; readonly target: Target }
  | { readonly type: 'lose-power'; readonly amount: Amount; readonly target: Target }
  | { readonly type: 'set-power'; readonly amount: Amount }
  | { readonly type: 'transfer-power'; readonly amount: Amount; readonly to: 'you' | 'partner' }
  | { readonly type: 'gain-counter'; readonly counter: string; readonly amount: Amount }
  | { readonly type: 'lose-counter'; readonly counter: string; readonly amount: Amount }
  | { readonly type: 'set-counter'; readonly counter: string; readonly amount: Amount }
  | { readonly type: 'place-token'; readonly token: string; readonly target: Target }
  | { readonly type: 'move-token'; readonly token: string; readonly target: Target }
  | { readonly type: 'return-tokens'; readonly token: string; readonly target: Target }
  | { readonly type: 'plant'; readonly bag: string }
  | { readonly type: 'unleash'; readonly bag: string }
  | { readonly type: 'change-form'; readonly form: string }
  | { readonly type: 'next-form' }
  | { readonly type: 'retire-form' }
  | { readonly type: 'redirect-attacks'; readonly target: Target }
  | { readonly type: 'steal-heals'; readonly success?: readonly Effect[] }
  | { readonly type: 'reverse-loss' }
  | { readonly type: 'double-next-card' }
  | { readonly type: 'turn-card' }
  | { readonly type: 'remove-cards' }
  | { readonly type: 'last'; readonly effects: readonly Effect[] }
  | Branch<Effect>;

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

/** Any {@link Effect}, or one of those that only make sense on a card's face and not in a bonus, icon or token. */
export type CardEffect =
  | Effect
  | { readonly type: 'block'; readonly success?: readonly Effect[] }
  | { readonly type: 'cancel' }
  | { readonly type: 'react'; readonly trigger: Trigger; readonly effects: readonly Effect[] }
  | { readonly type: 'afterwards'; readonly effects: readonly Effect[] }
  | Branch<CardEffect>;
