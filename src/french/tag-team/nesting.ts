// Effects that hold effects. Two rules keep any nesting unambiguous: a condition reaches to the end of its sentence and
// no further, and whatever depends on something inside a sentence goes in brackets straight after it.
import type { Branch, CardEffect, EffectPlace, RulesWords } from '../../tag-team/index.js';
import { capitalize } from '../grammar.js';

/** A clause and what follows from it, by the words that lead to each outcome. An empty outcome goes unsaid. */
export function withOutcomes(
  clause: string,
  outcomes: Readonly<Record<string, readonly CardEffect[] | undefined>>,
  words: RulesWords,
  place: EffectPlace,
): string {
  const said = Object.entries(outcomes).flatMap(([lead, effects]) =>
    effects?.length ? [`${lead}, ${words.phrase(effects)}`] : [],
  );
  if (said.length === 0) return clause;
  return place === 'nested' ? `${clause} (${said.join('\u00a0; ')})` : [clause, ...said.map(capitalize)].join('. ');
}

export function branchText(branch: Branch<CardEffect>, words: RulesWords, place: EffectPlace): string {
  const { condition, effects, otherwise = [] } = branch;
  // A branch that acts only when its condition is false is asked the other way round.
  const [question, yes, no] =
    effects.length === 0 && otherwise.length > 0
      ? [words.negation(condition), otherwise, []]
      : [words.condition(condition), effects, otherwise];
  const then = words.phrase(yes);
  if (place !== 'nested') return withOutcomes(`si ${question}, ${then}`, { sinon: no }, words, place);
  if (yes.length === 1 && no.length === 0 && !then.endsWith(')')) return `${then} (seulement si ${question})`;
  return `vérifiez si ${question} (si oui, ${then}${no.length > 0 ? `\u00a0; sinon, ${words.phrase(no)}` : ''})`;
}

export function timedText(
  timing: string,
  effects: readonly CardEffect[],
  words: RulesWords,
  place: EffectPlace,
): string {
  if (place === 'nested') return `faites ceci ${timing} (${words.phrase(effects)})`;
  const [only, ...others] = effects;
  const isOneSentence =
    only?.type === 'when' && others.length === 0 && (only.effects.length === 0 || !only.otherwise?.length);
  return `${timing}, ${isOneSentence ? words.effect(only, 'sentence') : words.phrase(effects)}`;
}
