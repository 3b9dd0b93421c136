import * as v from 'valibot';
import { integer, kind, list, matching, object, once, text, variant, type Schema } from '../../core/schema.js';
import type { CardEffect, Effect } from './effect.js';
import { CARDS_PER_FIGHTER, FIGHTER_FORMAT, type Fighter } from './fighter.js';
import type { Amount, Condition, Subject, Target } from './terms.js';

/** The largest number that a definition may hold. */
export const MAX_PRINTED = 99;
export const MAX_PARTS = 8;
const MAX_EFFECTS = 12;

const TARGETS = [
  'you',
  'partner',
  'team',
  'opponent',
  'opposing-partner',
  'opponents',
  'others',
  'everyone',
  'attackers',
] as const;

// Ids are used as keys: every object inherits `constructor`, and valibot drops that and `prototype` from a record.
const ID = /^(?!constructor$|prototype$)[a-z][a-z0-9-]{0,47}$/;
const RESERVED = '("constructor" and "prototype" are reserved)';
const CARD_ID = /^([a-z][a-z0-9-]{0,47}\/)?[a-z0-9][a-z0-9-]{0,63}$/;

export const idSchema = /* @__PURE__ */ once((): Schema<string> =>
  v.pipe(
    v.string(),
    matching(ID, `an id of up to 48 lower-case letters, digits and hyphens ${RESERVED}, like "iron-monk"`),
  ),
);

export const cardIdSchema = /* @__PURE__ */ once((): Schema<string> =>
  v.pipe(v.string(), matching(CARD_ID, 'a card id, like "iron-monk/high-kick"')),
);

export const vocabulary = /* @__PURE__ */ once(() => {
  const id = idSchema();
  const number = integer(0, MAX_PRINTED);
  const teammate = v.picklist(['you', 'partner']);
  const holder = object({ holder: id });
  const target: Schema<Target> = v.union([v.picklist(TARGETS), holder]);
  const of: Schema<Subject> = v.union([v.picklist([...TARGETS, 'target']), holder]);

  const amount: Schema<Amount> = v.lazy(() => anyAmount);
  const anyAmount: Schema<Amount> = v.union([
    number,
    variant('type', [
      kind('power', { of }),
      kind('hp', { of }),
      kind('count', { counter: id, of }),
      kind('plus', { left: amount, right: amount }),
      kind('minus', { left: amount, right: amount }),
      kind('times', { left: amount, right: amount }),
      kind('half', { amount }),
    ]),
  ]);

  const condition: Schema<Condition> = v.lazy(() => anyCondition);
  const anyCondition: Schema<Condition> = variant('type', [
    kind('range', { amount, min: v.optional(number), max: v.optional(number) }),
    kind('holds', { token: id, target }),
    kind('in-form', { form: id }),
    kind('opponent-starred', {}),
    kind('not', { condition }),
    kind('all', { conditions: list(condition, 1, MAX_PARTS) }),
  ]);

  const effects: Schema<Effect[]> = v.lazy(() => effectList);
  const cardEffects: Schema<CardEffect[]> = v.lazy(() => cardEffectList);
  const success = v.optional(effects);
  const anywhere = [
    kind('attack', {
      target: v.optional(target),
      by: v.optional(teammate),
      amount: v.optional(amount),
      success,
      failure: v.optional(effects),
    }),
    kind('damage', { amount, target, sole: v.optional(v.boolean()) }),
    kind('heal', { amount, target }),
    kind('set-hp', { amount }),
    kind('knock-out', { target }),
    kind('ignore-health', { target }),
    kind('gain-power', { amount, target }),
    kind('lose-power', { amount, target }),
    kind('set-power', { amount }),
    kind('transfer-power', { amount, to: teammate }),
    kind('gain-counter', { counter: id, amount }),
    kind('lose-counter', { counter: id, amount }),
    kind('set-counter', { counter: id, amount }),
    kind('place-token', { token: id, target }),
    kind('move-token', { token: id, target }),
    kind('return-tokens', { token: id, target }),
    kind('plant', { bag: id }),
    kind('unleash', { bag: id }),
    kind('change-form', { form: id }),
    kind('next-form', {}),
    kind('retire-form', {}),
    kind('redirect-attacks', { target }),
    kind('steal-heals', { success }),
    kind('reverse-loss', {}),
    kind('double-next-card', {}),
    kind('turn-card', {}),
    kind('remove-cards', {}),
    kind('last', { effects }),
  ];
  const effectList: Schema<Effect[]> = list(
    variant('type', [...anywhere, kind('when', { condition, effects, otherwise: v.optional(effects) })]),
    0,
    MAX_EFFECTS,
  );
  const cardEffectList: Schema<CardEffect[]> = list(
    variant('type', [
      ...anywhere,
      kind('when', { condition, effects: cardEffects, otherwise: v.optional(cardEffects) }),
      kind('block', { success }),
      kind('cancel', {}),
      kind('react', { trigger: v.picklist(['attacked', 'no-opponent-attacks']), effects }),
      kind('afterwards', { effects }),
    ]),
    0,
    MAX_EFFECTS,
  );
  return { amount, condition, effects, cardEffects };
});

export const fighterSchema = /* @__PURE__ */ once((): Schema<Fighter> => {
  const { effects, cardEffects } = vocabulary();
  const id = idSchema();
  const name = text(1, 100);
  const piece = { id, name: v.optional(name) };
  const flag = v.optional(v.boolean());
  const number = integer(0, MAX_PRINTED);
  const positive = integer(1, MAX_PRINTED);
  const spaces = list(integer(-MAX_PRINTED, MAX_PRINTED), 0, MAX_PRINTED);
  const some = <Item>(item: Schema<Item>): v.OptionalSchema<Schema<Item[]>, undefined> =>
    v.optional(list(item, 0, MAX_PARTS));

  const health = v.optional(
    object({
      max: positive,
      min: v.optional(integer(-MAX_PRINTED, 0)),
      start: v.optional(v.union([positive, v.literal('power')])),
      stops: v.optional(spaces),
      icons: some(object({ at: spaces, effects })),
    }),
  );
  const counter = object({
    ...piece,
    max: positive,
    start: v.optional(number),
    loopsTo: v.optional(number),
    readAtTurnStart: flag,
    icons: some(object({ at: spaces, immediate: flag, effects })),
  });
  const token = object({
    ...piece,
    supply: positive,
    start: v.optional(number),
    absorbsAttack: flag,
    defeat: v.optional(object({ at: positive, outranksKo: flag })),
  });
  const copies = integer(1, CARDS_PER_FIGHTER);
  const bag = object({ ...piece, counter: id, tokens: list(object({ ...piece, copies, effects }), 1, 20) });
  const card = object({
    id: cardIdSchema(),
    name,
    copies,
    starting: flag,
    effects: cardEffects,
    turned: v.optional(cardEffects),
    bonus: v.optional(effects),
  });

  return object({
    format: integer(1, FIGHTER_FORMAT),
    id,
    name,
    power: number,
    health,
    forms: some(object({ ...piece, health })),
    firstForm: v.optional(
      variant('by', [object({ by: v.literal('choice') }), object({ by: v.literal('chance'), bag: id })]),
    ),
    counters: some(counter),
    tokens: some(token),
    bags: some(bag),
    setup: v.optional(effects),
    cards: list(card, 1, CARDS_PER_FIGHTER),
  });
});
