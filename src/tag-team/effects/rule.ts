// The interface that each effect, amount and condition implements, and the helpers for implementing it.
import type { FieldsOf, Schema } from '../../core/schema.js';
import { oneOf, quote } from '../../core/text.js';
import { idsOf } from '../table/lists.js';
import type { Act, Script } from '../table/prepared.js';
import type { Amount } from './amounts.js';
import type { Condition } from './conditions.js';
import type { CardEffect, Effect } from './effect.js';
import type { Subject, Target } from './targets.js';

/** The schemas that fields are made of. */
export interface Parts {
  readonly id: Schema<string>;
  readonly number: Schema<number>;
  readonly flag: Schema<boolean | undefined>;
  readonly target: Schema<Target>;
  readonly of: Schema<Subject>;
  readonly amount: Schema<Amount>;
  readonly condition: Schema<Condition>;
  readonly effects: Schema<Effect[]>;
  /** A nested list of effects, which allows the same effects as the list around it. */
  readonly alike: Schema<Effect[]>;
}

export interface Rule<Node, Prepared> {
  fields(parts: Parts): FieldsOf<Node>;
  /**
   * Compiles a node to the function that runs in play, and reports to `scope` anything that does not fit the Fighter.
   */
  prepare(node: Node, scope: Scope): Prepared;
}

/** A rule for each member of a union. */
export type Rules<Node extends { type: string }, Prepared> = {
  readonly [Type in Node['type']]: Rule<Extract<Node, { type: Type }>, Prepared>;
};

/** The rules for a family of effects. The rule of an effect that only a card's face can have must say so. */
export type EffectRules<Family extends CardEffect> = Rules<Family, Act> & {
  readonly [Type in Exclude<Family['type'], Effect['type']>]: { readonly onlyOnCards: true };
};

/** The parts of a definition that effects can name. */
export interface Owner {
  readonly counters?: readonly { readonly id: string; readonly readAtTurnStart?: boolean }[];
  readonly tokens?: readonly { readonly id: string }[];
  readonly bags?: readonly { readonly id: string; readonly counter: string }[];
  readonly forms?: readonly { readonly id: string }[];
}

/** The context of a node, which is an effect, amount or condition in a Fighter's definition. */
export interface Scope {
  readonly owner: Owner;
  /** On the front of a card that has a turned face. */
  readonly canTurn: boolean;
  /** On a card's face, and inside nothing but branches. */
  readonly isOnFace: boolean;
  /** Returns the reason if an amount is not allowed here. */
  readonly forbids?: (amount: Exclude<Amount, number>) => string | false;
  /** In the amount of an effect that has a target. */
  readonly hasTarget: boolean;
  /** Without a `field`, the fault is in the node as a whole. */
  readonly report: (node: object, message: string, field?: string) => void;
  /** Compiles nested effects. Pass `isOnFace` if they still count as being on the card's face. */
  readonly scriptOf: (effects?: readonly CardEffect[], isOnFace?: boolean) => Script;
}

/** The index among `known` of the id in a node's field. An unknown one is reported. */
export function lookUp<Field extends string>(
  node: Readonly<Record<Field, string>>,
  field: Field,
  known: readonly string[],
  scope: Scope,
): number {
  const index = known.indexOf(node[field]);
  if (index < 0) {
    const advice = known.length > 0 ? `use ${oneOf(known)}` : 'declare it first';
    scope.report(node, `names ${quote(node[field])}, which this Fighter does not have; ${advice}`, field);
  }
  return index;
}

/** Everything that a Fighter can count: its counters, its tokens and what its bags have planted. */
export const countablesOf = ({ counters, tokens, bags = [] }: Owner): string[] => [
  ...idsOf(counters),
  ...idsOf(tokens),
  ...bags.map((bag) => bag.counter),
];

/** The index of a counter in a prepared Fighter's `counters`, where the bags' counters follow the special tracks. */
export const counterIndexOf = ({ counters, bags = [] }: Owner, id: string): number =>
  [...idsOf(counters), ...bags.map((bag) => bag.counter)].indexOf(id);

/** The index of the token that a node's field names. */
export const tokenIndexOf = <Field extends string>(
  node: Readonly<Record<Field, string>>,
  field: Field,
  scope: Scope,
): number => lookUp(node, field, idsOf(scope.owner.tokens), scope);
