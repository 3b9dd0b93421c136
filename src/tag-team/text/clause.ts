// What a single effect does, leaving aside the effects that it holds.
import type { AttackEffect, CardEffect } from '../fighter/effect.js';
import type { Amount, Target } from '../fighter/terms.js';
import { allOf, eachOf, firstOf, isOne } from './targets.js';
import { amountText, possessiveOf } from './terms.js';
import { titleOf } from './words.js';

/** A part of a sentence, with no capital and no full stop. */
export interface Clause {
  readonly text: string;
  /** It is a command to "you", and so has no subject of its own. */
  readonly imperative: boolean;
}

/** An effect that does something itself, where the others only say whether or when. */
export type Deed = Exclude<CardEffect, { type: 'when' | 'react' | 'afterwards' | 'last' }>;

export const command = (text: string): Clause => ({ text, imperative: true });

const statement = (text: string): Clause => ({ text, imperative: false });

/** "gain 1 Power", or "your Partner gains 1 Power". */
const does = (who: Target, verb: string, rest: string): Clause =>
  who === 'you' ? command(`${verb} ${rest}`.trim()) : statement(`${eachOf(who)} ${verb}s ${rest}`.trim());

/** An amount in a clause whose subject is the effect's target. */
const amountFor = (target: Target, amount: Amount): string =>
  amountText(amount, target === 'you' ? 'your' : 'their own');

/** "2 Power", or "Power equal to your HP". */
const quantity = (amount: Amount, unit: string, target: Target = 'you'): string =>
  typeof amount === 'number' ? `${amount} ${unit}` : `${unit} equal to ${amountFor(target, amount)}`;

export function clauseOf(effect: Deed): Clause {
  switch (effect.type) {
    case 'attack':
      return attackClause(effect);
    case 'block':
      return command('Block');
    case 'cancel':
      return command("Cancel the Opponent's card");
    case 'redirect-attacks':
      return statement(`this turn's Blocked Attacks on your team hit ${firstOf(effect.target)} instead`);

    case 'damage': {
      const { amount, target, sole } = effect;
      const aside = sole ? ' (ignoring every other loss and Heal this turn)' : '';
      return does(target, 'take', quantity(amount, 'Direct Damage', target) + aside);
    }
    case 'heal': {
      const { amount, target } = effect;
      return does(target, 'Heal', typeof amount === 'number' ? String(amount) : `by ${amountFor(target, amount)}`);
    }
    case 'set-hp':
      return command(`set your HP to ${amountText(effect.amount)}`);
    case 'knock-out':
      return statement(`${eachOf(effect.target)} ${effect.target === 'you' ? 'are' : 'is'} Knocked Out`);
    case 'ignore-health':
      return does(effect.target, 'ignore', 'every loss and Heal for the rest of this turn');
    case 'steal-heals':
      return command('take for yourself every Heal that either Opponent would get this turn');

    case 'gain-power':
      return does(effect.target, 'gain', quantity(effect.amount, 'Power', effect.target));
    case 'lose-power':
      return does(effect.target, 'lose', quantity(effect.amount, 'Power', effect.target));
    case 'set-power':
      return command(`set your Power to ${amountText(effect.amount)}`);
    case 'transfer-power': {
      const [giver, receiver] =
        effect.to === 'partner' ? (['you', 'your Partner'] as const) : (['partner', 'you'] as const);
      return does(giver, 'Transfer', `${quantity(effect.amount, 'Power')} to ${receiver}`);
    }

    // An id may be singular or plural, so no wording here depends on which.
    case 'gain-counter':
      return command(`advance your ${titleOf(effect.counter)} by ${amountText(effect.amount)}`);
    case 'lose-counter':
      return command(`move your ${titleOf(effect.counter)} back by ${amountText(effect.amount)}`);
    case 'set-counter':
      return command(`set your ${titleOf(effect.counter)} to ${amountText(effect.amount)}`);
    case 'place-token':
      return command(`put 1 ${titleOf(effect.token)} token on ${objectOf(effect.target)}`);
    case 'move-token': {
      const tokens = `every ${titleOf(effect.token)} token in play`;
      const receiver = firstOf(effect.target);
      return command(receiver === 'you' ? `take ${tokens}` : `give ${tokens} to ${receiver}`);
    }
    case 'return-tokens':
      return command(`return every ${titleOf(effect.token)} token on ${objectOf(effect.target)} to your supply`);
    case 'plant':
      return command(`plant a token from your ${titleOf(effect.bag)} bag`);
    case 'unleash':
      return command(`unleash a token planted from your ${titleOf(effect.bag)} bag`);

    case 'change-form':
      return command(`change to ${titleOf(effect.form)} form`);
    case 'next-form':
      return command('change to your next form');
    case 'retire-form':
      return statement('your current form leaves play for good');

    case 'reverse-loss':
      return statement('any defeat for your player this turn, even a shared one, becomes a win');
    case 'double-next-card':
      return statement("your player's next card resolves twice");
    case 'turn-card':
      return command('turn this card over for good');
    case 'remove-cards':
      return command("remove this turn's two cards from the game");
  }
}

const objectOf = (target: Target): string => (target === 'you' ? 'yourself' : eachOf(target));

function attackClause({ by = 'you', target = 'opponent', amount }: AttackEffect): Clause {
  const words: string[] = [];
  if (target === by) words.push(by === 'you' ? 'yourself' : 'themself');
  else if (target !== 'opponent') words.push(allOf(target));

  if (typeof amount === 'number') words.push(`for ${amount}`);
  else if (amount) words.push(`with ${amountText(amount, isOne(target) ? possessiveOf(target) : "each target's own")}`);
  return does(by, 'Attack', words.join(' '));
}
