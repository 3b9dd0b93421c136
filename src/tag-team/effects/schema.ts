// The schemas of effects, amounts and conditions, built from each rule's fields.
import * as v from 'valibot';
import {
  choice,
  either,
  integer,
  kind,
  list,
  matching,
  object,
  once,
  variant,
  type Schema,
  type Variant,
} from '../../core/schema.js';
import { AMOUNTS, type Amount } from './amounts.js';
import { CONDITIONS, type Condition } from './conditions.js';
import { effectRules, type CardEffect, type Effect } from './effect.js';
import type { Parts } from './rule.js';
import { TARGETS, type Target } from './targets.js';

/** The most forms, counters, kinds of token or bags that a Fighter may have, and the most icons on a track. */
export const MAX_PARTS = 8;

export const CARDS_PER_FIGHTER = 10;

/** The largest number that a definition may hold. */
export const MAX_PRINTED = 99;
const MAX_EFFECTS = 12;

// Ids are used as keys: every object inherits `constructor`, and valibot drops that and `prototype` from a record.
const ID = /^(?!constructor$|prototype$)[a-z][a-z0-9-]{0,47}$/;
const RESERVED = '("constructor" and "prototype" are reserved)';

export const idSchema = /* @__PURE__ */ once((): Schema<string> =>
  v.pipe(
    v.string(),
    matching(ID, `an id of up to 48 lower-case letters, digits and hyphens ${RESERVED}, like "iron-monk"`),
  ),
);

type Entry = [type: string, rule: { fields(parts: Parts): v.ObjectEntries }];

export const vocabulary = /* @__PURE__ */ once(() => {
  const id = idSchema();
  const number = integer(0, MAX_PRINTED);
  const targets = Object.keys(TARGETS) as Extract<Target, string>[];
  const holder = object({ holder: id });
  const amount: Schema<Amount> = v.lazy(() => anyAmount);
  const condition: Schema<Condition> = v.lazy(() => anyCondition);
  const effects: Schema<Effect[]> = v.lazy(() => effectList);
  const cardEffects: Schema<CardEffect[]> = v.lazy(() => cardEffectList);
  const parts: Parts = {
    id,
    number,
    flag: v.optional(v.boolean()),
    target: either([choice(targets), holder]),
    of: either([choice([...targets, 'target']), holder]),
    amount,
    condition,
    effects,
    alike: effects,
  };

  // The `Rule` type has already checked each member's fields against its type.
  const anyOf = <Node>(rules: Entry[], given = parts): Schema<Node> =>
    variant(
      'type',
      rules.map(([type, rule]) => kind(type, rule.fields(given))),
    ) as Variant<Node>;
  const anyAmount: Schema<Amount> = either([number, anyOf<Amount>(Object.entries(AMOUNTS))]);
  const anyCondition = anyOf<Condition>(Object.entries(CONDITIONS));
  const onCards = Object.entries(effectRules());
  const anywhere = onCards.filter(([, rule]) => !('onlyOnCards' in rule));
  const effectList = list(anyOf<Effect>(anywhere), 0, MAX_EFFECTS);
  const cardEffectList = list(
    anyOf<CardEffect>(onCards, { ...parts, alike: cardEffects as Parts['alike'] }),
    0,
    MAX_EFFECTS,
  );
  return { amount, condition, effects, cardEffects };
});
