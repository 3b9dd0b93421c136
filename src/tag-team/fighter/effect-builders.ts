import type { AttackEffect, Branch, CardEffect, Effect } from './effect.js';
import type { Amount, Condition, Target, Trigger } from './terms.js';

/** Attack: by default you, with your Power, aim at the Opponent. */
export const attack = (options: Omit<AttackEffect, 'type'> = {}): Effect => ({ type: 'attack', ...options });

/** Block: negates every Attack that either Opponent makes this turn. The bonus is paid once, if it negates any. */
export const block = (...success: Effect[]): CardEffect => ({ type: 'block', success });

/** Cancel the Opponent's card: it does nothing at all. Two Cancels cancel each other. */
export const cancel = (): CardEffect => ({ type: 'cancel' });

/** Direct Damage. With `sole`, the targets ignore every other loss and Heal this turn. */
export const damage = (amount: Amount, target: Target = 'you', options: { readonly sole?: boolean } = {}): Effect => ({
  type: 'damage',
  amount,
  target,
  ...options,
});

/** Heal. It is netted against the losses of the same move. */
export const heal = (amount: Amount, target: Target = 'you'): Effect => ({ type: 'heal', amount, target });

/** Puts your Health marker straight on a space, even from a KO space, past any Stop and without firing an icon. */
export const setHp = (amount: Amount): Effect => ({ type: 'set-hp', amount });

/** The target is KO, whatever their Health. */
export const knockOut = (target: Target = 'you'): Effect => ({ type: 'knock-out', target });

/** The target ignores every loss and Heal for the rest of this turn, sole Damage included. */
export const ignoreHealth = (target: Target = 'you'): Effect => ({ type: 'ignore-health', target });

/** Gain Power, which counts from the next turn. */
export const gainPower = (amount: Amount, target: Target = 'you'): Effect => ({ type: 'gain-power', amount, target });

/** Lose Power, down to 0 at most. */
export const losePower = (amount: Amount, target: Target = 'you'): Effect => ({ type: 'lose-power', amount, target });

/** Your Power becomes this amount, before any gains of the same move are added. */
export const setPower = (amount: Amount): Effect => ({ type: 'set-power', amount });

/** Transfer Power from you to your Partner, or with `to` set to `you`, from your Partner to you. */
export const transferPower = (amount: Amount, to: 'you' | 'partner' = 'partner'): Effect => ({
  type: 'transfer-power',
  amount,
  to,
});

/** Moves one of your counters up, firing the icons on the way. */
export const gainCounter = (counter: string, amount: Amount = 1): Effect => ({ type: 'gain-counter', counter, amount });

/** Moves one of your counters down, firing the icons on the way. */
export const loseCounter = (counter: string, amount: Amount = 1): Effect => ({ type: 'lose-counter', counter, amount });

/** Moves one of your counters to a space, firing the icons on the way. */
export const setCounter = (counter: string, amount: Amount): Effect => ({ type: 'set-counter', counter, amount });

/** Puts one token from your supply on each target, while any are left. */
export const placeToken = (token: string, target: Target): Effect => ({ type: 'place-token', token, target });

/** Moves your tokens of this kind that are in play, from wherever they are, to the target (the first of several). */
export const moveToken = (token: string, target: Target): Effect => ({ type: 'move-token', token, target });

/** Your tokens of this kind on the target go back to your supply. */
export const returnTokens = (token: string, target: Target): Effect => ({ type: 'return-tokens', token, target });

/** Sets one face-down token of a bag aside, while any remain. */
export const plant = (bag: string): Effect => ({ type: 'plant', bag });

/**
 * Reveals a planted token, if there is one, applies it and discards it. From a card it joins that card's actions; from
 * an icon it gets a move of its own.
 */
export const unleash = (bag: string): Effect => ({ type: 'unleash', bag });

/** You enter this form, unless you are in it or it has retired. */
export const changeForm = (form: string): Effect => ({ type: 'change-form', form });

/** You enter the next form listed, and after the last one the first. */
export const nextForm = (): Effect => ({ type: 'next-form' });

/**
 * Your form leaves play for good, and your player chooses another at the end of the turn. Without a form you show 0 HP
 * and still act, but are not KO and neither lose nor gain Health.
 */
export const retireForm = (): Effect => ({ type: 'retire-form' });

/** The Attacks on your team that your Block negates this turn hit the target (the first of several) instead. */
export const redirectAttacks = (target: Target): Effect => ({ type: 'redirect-attacks', target });

/** This turn, if either Opponent would Heal, you Heal that much instead. The bonus is paid the first time. */
export const stealHeals = (...success: Effect[]): Effect => ({ type: 'steal-heals', success });

/** If your player would lose this turn, even together with the other player, they win. */
export const reverseLoss = (): Effect => ({ type: 'reverse-loss' });

/** Your player's next card resolves twice, whoever owns it and even next round. */
export const doubleNextCard = (): Effect => ({ type: 'double-next-card' });

/** This card turns over for good, to its `turned` face. */
export const turnCard = (): Effect => ({ type: 'turn-card' });

/** Both of this turn's cards leave the game when the turn ends. */
export const removeCards = (): Effect => ({ type: 'remove-cards' });

/** Effects that depend on a condition. */
export function when<Inner extends CardEffect>(
  condition: Condition,
  effects: readonly Inner[],
  otherwise?: readonly Inner[],
): Branch<Inner> {
  return otherwise ? { type: 'when', condition, effects, otherwise } : { type: 'when', condition, effects };
}

/** Effects that join the card's own if you are Attacked, or if neither Opponent Attacks. */
export const react = (trigger: Trigger, ...effects: Effect[]): CardEffect => ({ type: 'react', trigger, effects });

/** THEN: effects that happen after both cards have resolved, and read the board as it is by then. */
export const afterwards = (...effects: Effect[]): CardEffect => ({ type: 'afterwards', effects });

/** Effects that wait until everything else has settled, THEN included, and get a move of their own. */
export const last = (...effects: Effect[]): Effect => ({ type: 'last', effects });
