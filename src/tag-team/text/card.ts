// Effects as sentences. Two rules keep any nesting unambiguous: a condition reaches to the end of its sentence and no
// further, and whatever depends on something inside a sentence goes in brackets straight after it.
import { listOf } from '../../core/text.js';
import type { Branch, CardEffect } from '../fighter/effect.js';
import type { Card } from '../fighter/fighter.js';
import type { Trigger } from '../fighter/terms.js';
import { clauseOf, command, type Clause, type Deed } from './clause.js';
import { conditionText } from './terms.js';
import { capitalize } from './words.js';

const TRIGGERS: Readonly<Record<Trigger, string>> = {
  attacked: 'you are Attacked',
  'no-opponent-attacks': 'neither Opponent Attacks',
};

const TIMINGS = { afterwards: 'after both cards resolve', last: 'last of all' } as const;

/**
 * A card's rules text as one line of English, generated from its data: what it does, then its turned face and its
 * Instant Bonus if it has them. It leaves out the card's name. The wording may change in any release. Given a Fighter's
 * card, it cannot fail.
 *
 * @example
 * ```ts
 * import { golem } from 'tag-team-rules/fighters';
 * import { describeCard } from 'tag-team-rules/tag-team';
 *
 * const card = golem.cards.find(({ name }) => name === 'Heal the Wounded')!;
 * describeCard(card); // => 'Your Partner Heals 1. Instant Bonus: Heal 3.'
 * ```
 */
export function describeCard({ effects, turned, bonus }: Card): string {
  const parts = [describeEffects(effects)];
  if (turned) parts.push(`Once turned over: ${describeEffects(turned)}`);
  if (bonus?.length) parts.push(`Instant Bonus: ${describeEffects(bonus)}`);
  return parts.join(' ');
}

/**
 * The text of any list of effects: an icon's, a bag token's, a board's setup, or one face of a card. "You" is the
 * Fighter whose effects they are. The wording may change in any release. Given effects, it cannot fail.
 *
 * @example
 * ```ts
 * import { describeEffects, gainPower, setHp } from 'tag-team-rules/tag-team';
 *
 * describeEffects([gainPower(1), setHp(4)]); // => 'Gain 1 Power. Set your HP to 4.'
 * ```
 */
export function describeEffects(effects: readonly CardEffect[]): string {
  if (effects.length === 0) return 'No effect.';
  return effects
    .flatMap((effect, i) => sentencesOf(effect, i > 0 && i === effects.length - 1))
    .map((sentence) => `${capitalize(sentence)}.`)
    .join(' ');
}

/** `closes` says that the effect ends a text with something before it: only there does THEN read as it should. */
function sentencesOf(effect: CardEffect, closes: boolean): string[] {
  switch (effect.type) {
    case 'when': {
      const { question, yes, no } = branchOf(effect);
      return [`if ${question}, ${phraseOf(yes)}`, ...outcome('otherwise', no)];
    }
    case 'react':
      return [`if ${TRIGGERS[effect.trigger]}, ${phraseOf(effect.effects)}`];
    case 'afterwards':
    case 'last': {
      const timing = closes && effect.type === 'afterwards' ? 'THEN' : TIMINGS[effect.type];
      const [only, ...others] = effect.effects;
      const isOneSentence = only?.type === 'when' && others.length === 0 && branchOf(only).no.length === 0;
      return [`${timing}, ${isOneSentence ? sentencesOf(only, false)[0]! : phraseOf(effect.effects)}`];
    }
    default:
      return [clauseOf(effect).text, ...outcomesOf(effect)];
  }
}

/** Several effects as part of one sentence. */
function phraseOf(effects: readonly CardEffect[]): string {
  if (effects.length === 0) return 'do nothing';
  const clauses = effects.map(nestedClauseOf);
  // After a clause with a subject of its own, a bare command would seem to share that subject.
  const texts = clauses.map(({ text, imperative }, i) =>
    imperative && clauses.slice(0, i).some((earlier) => !earlier.imperative) ? `you ${text}` : text,
  );
  if (texts.length === 1 || clauses.every(({ imperative }) => imperative)) return listOf(texts, 'and');
  return `${texts.slice(0, -1).join(', ')}, and ${texts.at(-1)!}`;
}

function nestedClauseOf(effect: CardEffect): Clause {
  switch (effect.type) {
    case 'when': {
      const { question, yes, no } = branchOf(effect);
      const lone = yes.length === 1 && no.length === 0 ? nestedClauseOf(yes[0]!) : undefined;
      if (lone && !lone.text.endsWith(')')) return withAside(lone, [`only if ${question}`]);
      return withAside(command(`check whether ${question}`), [`if so, ${phraseOf(yes)}`, ...outcome('if not', no)]);
    }
    case 'react':
      return withAside(command(`see whether ${TRIGGERS[effect.trigger]}`), [`if so, ${phraseOf(effect.effects)}`]);
    case 'afterwards':
    case 'last':
      return withAside(command(`do this ${TIMINGS[effect.type]}`), [phraseOf(effect.effects)]);
    default:
      return withAside(clauseOf(effect), outcomesOf(effect));
  }
}

const withAside = (clause: Clause, asides: readonly string[]): Clause =>
  asides.length === 0 ? clause : { ...clause, text: `${clause.text} (${asides.join('; ')})` };

/** What follows from how an effect turns out. */
function outcomesOf(effect: Deed): string[] {
  switch (effect.type) {
    case 'attack':
      return [...outcome('if it succeeds', effect.success), ...outcome('if it is Blocked', effect.failure)];
    case 'block':
      return outcome('if it succeeds', effect.success);
    case 'steal-heals':
      return outcome('the first time you do', effect.success);
    default:
      return [];
  }
}

const outcome = (lead: string, effects: readonly CardEffect[] = []): string[] =>
  effects.length === 0 ? [] : [`${lead}, ${phraseOf(effects)}`];

/** A branch that acts only when its condition is false is asked the other way round. */
function branchOf({ condition, effects, otherwise = [] }: Branch<CardEffect>): {
  question: string;
  yes: readonly CardEffect[];
  no: readonly CardEffect[];
} {
  return effects.length === 0 && otherwise.length > 0
    ? { question: conditionText(condition, true), yes: otherwise, no: [] }
    : { question: conditionText(condition), yes: effects, no: otherwise };
}
