import type { AttackEffect, Branch, CardEffect, Effect } from './effect.js';
import type { Amount, Condition, Target, Trigger } from './terms.js';

/** Attack: by default you, with your Power, aim at the Opponent. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { attack, describeEffects } from 'tag-team-rules/tag-team';
 * describeEffects([attack({ target: 'opponents' })]); // => 'Attack both Opponents.'
 * ```
 */
export const attack = (options: Omit<AttackEffect, 'type'> = {}): Effect => ({ type: 'attack', ...options });

/** Block: negates every Attack that either Opponent makes this turn. The bonus is paid once, if it negates any. Checked
 * by {@link defineFighter}.
 * @example
 * ```ts
 * import { block, describeEffects, gainPower } from 'tag-team-rules/tag-team';
 * describeEffects([block(gainPower(1))]); // => 'Block. If it succeeds, gain 1 Power.'
 * ```
 */
export const block = (...success: Effect[]): CardEffect => ({ type: 'block', success });

/** Cancel the Opponent's card: it does nothing at all. Two Cancels cancel each other. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { cancel, describeEffects } from 'tag-team-rules/tag-team';
 * describeEffects([cancel()]); // => "Cancel the Opponent's card."
 * ```
 */
export const cancel = (): CardEffect => ({ type: 'cancel' });

/** Direct Damage. With `sole`, the targets ignore every other loss and Heal this turn. Checked by
 * {@link defineFighter}.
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

/** Heal. It is netted against the losses of the same move. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, heal } from 'tag-team-rules/tag-team';
 * describeEffects([heal(2, 'partner')]); // => 'Your Partner Heals 2.'
 * ```
 */
export const heal = (amount: Amount, target: Target = 'you'): Effect => ({ type: 'heal', amount, target });

/** Puts your Health marker straight on a space, even from a KO space, past any Stop and without firing an icon. Checked
 * by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, setHp } from 'tag-team-rules/tag-team';
 * describeEffects([setHp(4)]); // => 'Set your HP to 4.'
 * ```
 */
export const setHp = (amount: Amount): Effect => ({ type: 'set-hp', amount });

/** The target is KO, whatever their Health. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, knockOut } from 'tag-team-rules/tag-team';
 * describeEffects([knockOut('opponent')]); // => 'The Opponent is Knocked Out.'
 * ```
 */
export const knockOut = (target: Target = 'you'): Effect => ({ type: 'knock-out', target });

/** The target ignores every loss and Heal for the rest of this turn, sole Damage included. Checked by
 * {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, ignoreHealth } from 'tag-team-rules/tag-team';
 * describeEffects([ignoreHealth()]); // => 'Ignore every loss and Heal for the rest of this turn.'
 * ```
 */
export const ignoreHealth = (target: Target = 'you'): Effect => ({ type: 'ignore-health', target });

/** Gain Power, which counts from the next turn. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, gainPower } from 'tag-team-rules/tag-team';
 * describeEffects([gainPower(1, 'partner')]); // => 'Your Partner gains 1 Power.'
 * ```
 */
export const gainPower = (amount: Amount, target: Target = 'you'): Effect => ({ type: 'gain-power', amount, target });

/** Lose Power, down to 0 at most. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, losePower } from 'tag-team-rules/tag-team';
 * describeEffects([losePower(1, 'opponent')]); // => 'The Opponent loses 1 Power.'
 * ```
 */
export const losePower = (amount: Amount, target: Target = 'you'): Effect => ({ type: 'lose-power', amount, target });

/** Your Power becomes this amount, before any gains of the same move are added. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, setPower } from 'tag-team-rules/tag-team';
 * describeEffects([setPower(3)]); // => 'Set your Power to 3.'
 * ```
 */
export const setPower = (amount: Amount): Effect => ({ type: 'set-power', amount });

/** Transfer Power from you to your Partner, or with `to` set to `you`, from your Partner to you. Checked by
 * {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, transferPower } from 'tag-team-rules/tag-team';
 * describeEffects([transferPower(2)]); // => 'Transfer 2 Power to your Partner.'
 * ```
 */
export const transferPower = (amount: Amount, to: 'you' | 'partner' = 'partner'): Effect => ({
  type: 'transfer-power',
  amount,
  to,
});

/** Moves one of your counters up, firing the icons on the way. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, gainCounter } from 'tag-team-rules/tag-team';
 * describeEffects([gainCounter('rage')]); // => 'Advance your Rage by 1.'
 * ```
 */
export const gainCounter = (counter: string, amount: Amount = 1): Effect => ({ type: 'gain-counter', counter, amount });

/** Moves one of your counters down, firing the icons on the way. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, loseCounter } from 'tag-team-rules/tag-team';
 * describeEffects([loseCounter('ships', 2)]); // => 'Move your Ships back by 2.'
 * ```
 */
export const loseCounter = (counter: string, amount: Amount = 1): Effect => ({ type: 'lose-counter', counter, amount });

/** Moves one of your counters to a space, firing the icons on the way. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, setCounter } from 'tag-team-rules/tag-team';
 * describeEffects([setCounter('rage', 0)]); // => 'Set your Rage to 0.'
 * ```
 */
export const setCounter = (counter: string, amount: Amount): Effect => ({ type: 'set-counter', counter, amount });

/** Puts one token from your supply on each target, while any are left. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, placeToken } from 'tag-team-rules/tag-team';
 * describeEffects([placeToken('aflame', 'opponent')]); // => 'Put 1 Aflame token on the Opponent.'
 * ```
 */
export const placeToken = (token: string, target: Target): Effect => ({ type: 'place-token', token, target });

/** Moves your tokens of this kind that are in play, from wherever they are, to the target (the first of several).
 * Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, moveToken } from 'tag-team-rules/tag-team';
 * describeEffects([moveToken('ward', 'partner')]); // => 'Give every Ward token in play to your Partner.'
 * ```
 */
export const moveToken = (token: string, target: Target): Effect => ({ type: 'move-token', token, target });

/** Your tokens of this kind on the target go back to your supply. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, returnTokens } from 'tag-team-rules/tag-team';
 * describeEffects([returnTokens('ward', 'you')]); // => 'Return every Ward token on yourself to your supply.'
 * ```
 */
export const returnTokens = (token: string, target: Target): Effect => ({ type: 'return-tokens', token, target });

/** Sets one face-down token of a bag aside, while any remain. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, plant } from 'tag-team-rules/tag-team';
 * describeEffects([plant('schemes')]); // => 'Plant a token from your Schemes bag.'
 * ```
 */
export const plant = (bag: string): Effect => ({ type: 'plant', bag });

/** Reveals a planted token, if there is one, applies it and discards it. From a card it joins that card's actions; from
 * an icon it gets a move of its own. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, unleash } from 'tag-team-rules/tag-team';
 * describeEffects([unleash('schemes')]); // => 'Unleash a token planted from your Schemes bag.'
 * ```
 */
export const unleash = (bag: string): Effect => ({ type: 'unleash', bag });

/** You enter this form, unless you are in it or it has retired. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { changeForm, describeEffects } from 'tag-team-rules/tag-team';
 * describeEffects([changeForm('bear')]); // => 'Change to Bear form.'
 * ```
 */
export const changeForm = (form: string): Effect => ({ type: 'change-form', form });

/** You enter the next form listed, and after the last one the first. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, nextForm } from 'tag-team-rules/tag-team';
 * describeEffects([nextForm()]); // => 'Change to your next form.'
 * ```
 */
export const nextForm = (): Effect => ({ type: 'next-form' });

/** Your form leaves play for good, and your player chooses another at the end of the turn. Without a form you show 0 HP
 * and still act, but are not KO and neither lose nor gain Health. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, retireForm } from 'tag-team-rules/tag-team';
 * describeEffects([retireForm()]); // => 'Your current form leaves play for good.'
 * ```
 */
export const retireForm = (): Effect => ({ type: 'retire-form' });

/** The Attacks on your team that your Block negates this turn hit the target (the first of several) instead. Checked by
 * {@link defineFighter}.
 * @example
 * ```ts
 * import { block, describeEffects, redirectAttacks } from 'tag-team-rules/tag-team';
 * describeEffects([block(redirectAttacks('opposing-partner'))]);
 * // => "Block. If it succeeds, this turn's Blocked Attacks on your team hit the Opponent's Partner instead."
 * ```
 */
export const redirectAttacks = (target: Target): Effect => ({ type: 'redirect-attacks', target });

/** This turn, if either Opponent would Heal, you Heal that much instead. The bonus is paid the first time. Checked by
 * {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, stealHeals } from 'tag-team-rules/tag-team';
 * describeEffects([stealHeals()]); // => 'Take for yourself every Heal that either Opponent would get this turn.'
 * ```
 */
export const stealHeals = (...success: Effect[]): Effect => ({ type: 'steal-heals', success });

/** If your player would lose this turn, even together with the other player, they win. Checked by
 * {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, reverseLoss } from 'tag-team-rules/tag-team';
 * describeEffects([reverseLoss()]); // => 'Any defeat for your player this turn, even a shared one, becomes a win.'
 * ```
 */
export const reverseLoss = (): Effect => ({ type: 'reverse-loss' });

/** Your player's next card resolves twice, whoever owns it and even next round. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, doubleNextCard } from 'tag-team-rules/tag-team';
 * describeEffects([doubleNextCard()]); // => "Your player's next card resolves twice."
 * ```
 */
export const doubleNextCard = (): Effect => ({ type: 'double-next-card' });

/** This card turns over for good, to its `turned` face. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, turnCard } from 'tag-team-rules/tag-team';
 * describeEffects([turnCard()]); // => 'Turn this card over for good.'
 * ```
 */
export const turnCard = (): Effect => ({ type: 'turn-card' });

/** Both of this turn's cards leave the game when the turn ends. Checked by {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, removeCards } from 'tag-team-rules/tag-team';
 * describeEffects([removeCards()]); // => "Remove this turn's two cards from the game."
 * ```
 */
export const removeCards = (): Effect => ({ type: 'remove-cards' });

/** Effects that depend on a condition. Checked by {@link defineFighter}.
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

/** Effects that join the card's own if you are Attacked, or if neither Opponent Attacks. Checked by
 * {@link defineFighter}.
 * @example
 * ```ts
 * import { describeEffects, gainPower, react } from 'tag-team-rules/tag-team';
 * describeEffects([react('attacked', gainPower(1))]); // => 'If you are Attacked, gain 1 Power.'
 * ```
 */
export const react = (trigger: Trigger, ...effects: Effect[]): CardEffect => ({ type: 'react', trigger, effects });

/** THEN: effects that happen after both cards have resolved, and read the board as it is by then. Checked by
 * {@link defineFighter}.
 * @example
 * ```ts
 * import { afterwards, attack, describeEffects, heal } from 'tag-team-rules/tag-team';
 * describeEffects([attack(), afterwards(heal(1))]); // => 'Attack. THEN, Heal 1.'
 * ```
 */
export const afterwards = (...effects: Effect[]): CardEffect => ({ type: 'afterwards', effects });

/** Effects that wait until everything else has settled, THEN included, and get a move of their own. Checked by
 * {@link defineFighter}.
 * @example
 * ```ts
 * import { damage, describeEffects, last } from 'tag-team-rules/tag-team';
 * describeEffects([last(damage(1))]); // => 'Last of all, take 1 Direct Damage.'
 * ```
 */
export const last = (...effects: Effect[]): Effect => ({ type: 'last', effects });
