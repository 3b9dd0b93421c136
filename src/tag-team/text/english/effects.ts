// What each effect does, with no capital and no full stop.
// A piece's name may be singular or plural, so the wording must fit both.
import type { Complete } from '../../../core/language.js';
import type { Amount } from '../../effects/amounts.js';
import type { AttackEffect } from '../../effects/attacks.js';
import type { CardEffect } from '../../effects/effect.js';
import type { Target } from '../../effects/targets.js';
import type { Branch, Trigger } from '../../effects/timing.js';
import type { TagTeamLanguage } from '../language/language.js';
import type { EffectPlace, RulesWords } from '../language/words.js';
import { capitalize } from './phrases.js';
import { possessiveOf, targetAs } from './targets.js';

const TRIGGERS: Readonly<Record<Trigger, string>> = {
  attacked: 'you are Attacked',
  'no-opponent-attacks': 'neither Opponent Attacks',
  'opponent-blocks': 'the Opponent Blocks',
  'opponent-heals': 'the opposing card Heals a Fighter of its own team',
};

export const effects: Complete<TagTeamLanguage>['effects'] = {
  attack: (attack, words, place) => {
    const success = attack.cancels ? [{ type: 'cancel' } as const, ...(attack.success ?? [])] : attack.success;
    const outcomes = { 'if it succeeds': success, 'if it is Blocked': attack.failure };
    return withOutcomes(attackClause(attack, words), outcomes, words, place);
  },
  block: ({ success, failure }, words, place) =>
    withOutcomes('Block', { 'if it succeeds': success, 'if it fails': failure }, words, place),
  cancel: () => "Cancel the Opponent's card",
  'redirect-attacks': ({ target }, words) =>
    `this turn's Blocked Attacks on your team hit ${targetAs('first', target, words)} instead`,

  damage: ({ amount, target, sole }, words) =>
    does(target, 'take', quantity(amount, 'Direct Damage', target, words), words) +
    (sole ? ' (ignoring every other loss and Heal this turn)' : ''),
  heal: ({ amount, target }, words) =>
    does(target, 'Heal', `${typeof amount === 'number' ? '' : 'by '}${amountFor(target, amount, words)}`, words),
  'set-hp': ({ amount }, words) => `set your HP to ${amountFor('you', amount, words)}`,
  'knock-out': ({ target }, words) => `${words.target(target)} ${target === 'you' ? 'are' : 'is'} Knocked Out`,
  'ignore-health': ({ target, lossesOnly }, words) =>
    does(target, 'ignore', `every loss${lossesOnly ? '' : ' and Heal'} for the rest of this turn`, words),
  'steal-heals': ({ success, target = 'you' }, words, place) => {
    const heals = 'every Heal that either Opponent would get this turn';
    const [clause, lead] =
      target === 'you'
        ? [`take for yourself ${heals}`, 'the first time you do']
        : [does(target, 'take', heals, words), 'the first time that happens'];
    return withOutcomes(clause, { [lead]: success }, words, place);
  },

  'gain-power': ({ amount, target }, words) => does(target, 'gain', quantity(amount, 'Power', target, words), words),
  'lose-power': ({ amount, target }, words) => does(target, 'lose', quantity(amount, 'Power', target, words), words),
  'set-power': ({ amount }, words) => `set your Power to ${amountFor('you', amount, words)}`,
  'transfer-power': ({ amount, to, failure }, words, place) => {
    const gift = `${quantity(amount, 'Power', 'you', words)} to ${words.target(to)}`;
    const clause = does(to === 'you' ? 'partner' : 'you', 'Transfer', gift, words);
    return withOutcomes(clause, { 'if that moves none': failure }, words, place);
  },

  // A piece's name may be singular or plural, so no wording here depends on which.
  'gain-counter': ({ counter, amount }, words) =>
    `advance your ${words.counter(counter)} by ${amountFor('you', amount, words)}`,
  'lose-counter': ({ counter, amount }, words) =>
    `move your ${words.counter(counter)} back by ${amountFor('you', amount, words)}`,
  'set-counter': ({ counter, amount }, words) =>
    `set your ${words.counter(counter)} to ${amountFor('you', amount, words)}`,
  'place-token': ({ token, target }, words) => `put 1 ${words.token(token)} token on ${objectOf(target, words)}`,
  'move-token': ({ token, target }, words) => {
    const tokens = `every ${words.token(token)} token in play`;
    const receiver = targetAs('first', target, words);
    return receiver === 'you' ? `take ${tokens}` : `give ${tokens} to ${receiver}`;
  },
  'return-tokens': ({ token, target }, words) =>
    `return every ${words.token(token)} token on ${objectOf(target, words)} to your supply`,
  plant: ({ bag }, words) => `plant a token from your ${words.bag(bag)} bag`,
  unleash: ({ bag }, words) => `unleash a token planted from your ${words.bag(bag)} bag`,

  'change-form': ({ form }, words) => `change to ${words.form(form)} form`,
  'next-form': () => 'change to your next form',
  'retire-form': () => 'your current form leaves play for good',

  'reverse-loss': () => 'any defeat for your player this turn, even a shared one, becomes a win',
  'double-next-card': () => "your player's next card resolves twice",
  'turn-card': () => 'turn this card over for good',
  'remove-cards': () => "remove this turn's two cards from the game",

  when: branchText,
  react: (react, words, place) =>
    place === 'nested'
      ? `see whether ${TRIGGERS[react.trigger]} (if so, ${words.phrase(react.effects)})`
      : `if ${TRIGGERS[react.trigger]}, ${words.phrase(react.effects)}`,
  // THEN reads correctly only in the last sentence, after another effect.
  afterwards: (later, words, place) =>
    timedText(place === 'closing' ? 'THEN' : 'after both cards resolve', later.effects, words, place),
  last: (later, words, place) => timedText('last of all', later.effects, words, place),
};

/** "gain 1 Power", or "your Partner gains 1 Power". */
const does = (who: Target, verb: string, rest: string, words: RulesWords): string =>
  `${who === 'you' ? verb : `${words.target(who)} ${verb}s`} ${rest}`.trim();

/** An amount in a clause whose subject is the effect's target. */
const amountFor = (target: Target, amount: Amount, words: RulesWords): string =>
  words.amount(amount, target === 'you' ? 'your' : 'their own');

/** "2 Power", or "Power equal to your HP". */
function quantity(amount: Amount, unit: string, target: Target, words: RulesWords): string {
  const text = amountFor(target, amount, words);
  return typeof amount === 'number' ? `${text} ${unit}` : `${unit} equal to ${text}`;
}

const objectOf = (target: Target, words: RulesWords): string => (target === 'you' ? 'yourself' : words.target(target));

function attackClause(attack: AttackEffect, words: RulesWords): string {
  const { by = 'you', target = 'opponent', amount, unblockable, afterMoving } = attack;
  const parts: string[] = [];
  if (target === by) parts.push(by === 'you' ? 'yourself' : 'themself');
  else if (target !== 'opponent' || by === 'opposing-partner') parts.push(targetAs('all', target, words));

  if (amount !== undefined) {
    const worth = words.amount(amount, possessiveOf(target, words) ?? "each target's own");
    parts.push(`${typeof amount === 'number' ? 'for' : 'with'} ${worth}`);
  }
  if (unblockable) parts.push('unblockably');
  if (afterMoving) parts.push(`(valued once ${by === 'you' ? 'your' : 'their'} Health marker has moved)`);
  return does(by, 'Attack', parts.join(' '), words);
}

// Nested effects. Two rules keep the text unambiguous: a condition applies to the end of its sentence and no further,
// and an effect that depends on one clause of a sentence goes in brackets straight after that clause.

/** Adds outcomes to a clause. Each key is the phrase that introduces its effects. Empty outcomes are left out. */
function withOutcomes(
  clause: string,
  outcomes: Readonly<Record<string, readonly CardEffect[] | undefined>>,
  words: RulesWords,
  place: EffectPlace,
): string {
  const said = Object.entries(outcomes).flatMap(([lead, effects]) =>
    effects?.length ? [`${lead}, ${words.phrase(effects)}`] : [],
  );
  if (said.length === 0) return clause;
  return place === 'nested' ? `${clause} (${said.join('; ')})` : [clause, ...said.map(capitalize)].join('. ');
}

function branchText(branch: Branch<CardEffect>, words: RulesWords, place: EffectPlace): string {
  const { condition, effects, otherwise = [] } = branch;
  // If the branch has effects only for a false condition, the text negates the condition.
  const [question, yes, no] =
    effects.length === 0 && otherwise.length > 0
      ? [words.negation(condition), otherwise, []]
      : [words.condition(condition), effects, otherwise];
  const then = words.phrase(yes);
  if (place !== 'nested') return withOutcomes(`if ${question}, ${then}`, { otherwise: no }, words, place);
  if (yes.length === 1 && no.length === 0 && !then.endsWith(')')) return `${then} (only if ${question})`;
  return `check whether ${question} (if so, ${then}${no.length > 0 ? `; if not, ${words.phrase(no)}` : ''})`;
}

function timedText(timing: string, effects: readonly CardEffect[], words: RulesWords, place: EffectPlace): string {
  if (place === 'nested') return `do this ${timing} (${words.phrase(effects)})`;
  const [only, ...others] = effects;
  const isOneSentence =
    only?.type === 'when' && others.length === 0 && (only.effects.length === 0 || !only.otherwise?.length);
  return `${timing}, ${isOneSentence ? words.effect(only, 'sentence') : words.phrase(effects)}`;
}
