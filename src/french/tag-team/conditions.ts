// Conditions as statements, to follow « si ».
import type { Condition, RulesWords, Target } from '../../tag-team/index.js';
import { allOf, anyOf, counted, figure } from '../grammar.js';
import { operand, periodOf } from './amounts.js';
import { hp, type French } from './phrases.js';
import { groupOf, targetAs, yourToken } from './targets.js';

type Range = Condition & { type: 'range' };

export const conditions: French['conditions'] = {
  range: (range, words) => activityText(range, words) ?? rangeText(range, words, false),
  holds: ({ target, token }, words) =>
    `${targetAs('any', target, words)} ${target === 'you' ? 'portez' : 'porte'} ${yourToken(token, words)}`,
  'in-form': ({ form }, words) => `vous avez la forme ${words.form(form)}`,
  'opponent-starred': () => 'l’Adversaire a joué sa carte de départ',
  not: ({ condition }, words) => words.negation(condition),
  all: (all, words) => allOf(clausesOf(all.conditions, words.condition)),
  any: (any, words) => anyOf(clausesOf(any.conditions, words.condition)),
};

export const negations: French['negations'] = {
  range: (range, words) => rangeText(range, words, true),
  holds: ({ target, token }, words) => `${nobodyHolds(target, words)} ${yourToken(token, words)}`,
  'in-form': ({ form }, words) => `vous n’avez pas la forme ${words.form(form)}`,
  'opponent-starred': () => 'l’Adversaire n’a pas joué sa carte de départ',
  not: ({ condition }, words) => words.condition(condition),
  all: (all, words) => anyOf(clausesOf(all.conditions, words.negation)),
  any: (any, words) => allOf(clausesOf(any.conditions, words.negation)),
};

/** A list inside a list is bracketed. */
const clausesOf = (parts: readonly Condition[], say: (part: Condition) => string): string[] =>
  parts.map((part) => (parts.length > 1 && isList(part) ? `(${say(part)})` : say(part)));

function isList(condition: Condition): boolean {
  if (condition.type === 'not') return isList(condition.condition);
  return 'conditions' in condition && (condition.conditions.length > 1 || condition.conditions.some(isList));
}

/** « Aucun » takes « ne » without « pas ». */
function nobodyHolds(target: Target, words: RulesWords): string {
  const group = groupOf(target, words);
  return group ? `${group.none} ne porte` : `${words.target(target)} ne ${target === 'you' ? 'portez' : 'porte'} pas`;
}

/** « Un Adversaire a attaqué » reads better than a number of Attacks that is at least 1. */
function activityText({ amount, min, max }: Range, words: RulesWords): string | undefined {
  if (typeof amount === 'number' || !('of' in amount) || amount.of === 'target') return undefined;
  const has = `${targetAs('any', amount.of, words)} ${amount.of === 'you' ? 'avez' : 'a'}`;
  const isAtLeastOne = min === 1 && max === undefined;
  if (amount.type === 'attacks-made' && isAtLeastOne) return `${has} attaqué ce tour-ci`;
  if (amount.type === 'power-gained' && isAtLeastOne) return `${has} gagné de la Puissance ce tour-ci`;
  if (amount.type === 'hp-lost' && isAtLeastOne) return `${has} perdu des PV ce tour-ci`;

  // The values of a group are added up, which « un Adversaire » would not say.
  if (groupOf(amount.of, words)) return undefined;
  if (amount.type === 'hp' && min === undefined && max) return `${has} ${hp(max)} ou moins`;
  if (!min || max !== undefined) return undefined;
  if (amount.type === 'hp') return `${has} au moins ${hp(min)}`;
  if (amount.type !== 'cards-played') return undefined;
  return `${has} joué au moins ${counted(min, 'carte')} ${periodOf(amount.inLast)}`;
}

function rangeText({ amount, min, max }: Range, words: RulesWords, negated: boolean): string {
  const type = typeof amount === 'number' ? 'number' : amount.type;
  const subject = type === 'minus' ? operand(amount, words, 'vous') : words.amount(amount, 'vous');
  // A sum is plural, as in « deux plus deux font quatre ».
  const verb = type === 'plus' || /^\(*(vos|les) /.test(subject) ? 'valent' : 'vaut';
  const is = `${subject} ${verb}`;
  const isNot = `${subject} ne ${verb} pas`;
  if (max === undefined) return `${is} ${negated ? 'moins de' : 'au moins'} ${figure(min ?? 0)}`;
  if (max === (min ?? 0)) return `${negated ? isNot : `${is} exactement`} ${figure(max)}`;
  if (min === undefined) return `${is} ${negated ? 'plus de' : 'au plus'} ${figure(max)}`;
  return `${negated ? isNot : is} de ${figure(min)} à ${figure(max)}`;
}
