import * as v from 'valibot';
import {
  choice,
  either,
  integer,
  list,
  matching,
  object,
  once,
  text,
  variant,
  type Schema,
} from '../../core/schema.js';
import { CARDS_PER_FIGHTER, idSchema, MAX_PARTS, MAX_PRINTED, vocabulary } from '../effects/schema.js';
import { FIGHTER_FORMAT, type Fighter } from './fighter.js';

const CARD_ID = /^([a-z][a-z0-9-]{0,47}\/)?[a-z0-9][a-z0-9-]{0,63}$/;

export const cardIdSchema = /* @__PURE__ */ once((): Schema<string> =>
  v.pipe(v.string(), matching(CARD_ID, 'a card id, like "iron-monk/high-kick"')),
);

export const fighterSchema = /* @__PURE__ */ once((): Schema<Fighter> => {
  const { amount, effects, cardEffects } = vocabulary();
  const id = idSchema();
  const name = text(1, 100);
  const piece = { id, name: v.optional(name) };
  const meta = v.optional(v.unknown());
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
      start: v.optional(either([positive, v.literal('power')])),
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
    absorbsLoss: flag,
    countsCards: flag,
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
    countsAs: v.optional(number),
    meta,
  });

  return object({
    format: integer(1, FIGHTER_FORMAT),
    id,
    name,
    power: number,
    health,
    maxHp: v.optional(amount),
    attackBonus: v.optional(amount),
    armor: v.optional(amount),
    passives: some(object({ on: choice(['turn-end', 'attacked']), effects })),
    forms: some(object({ ...piece, health })),
    firstForm: v.optional(
      variant('by', [object({ by: v.literal('choice') }), object({ by: v.literal('chance'), bag: id })]),
    ),
    counters: some(counter),
    tokens: some(token),
    bags: some(bag),
    setup: v.optional(effects),
    cards: list(card, 1, CARDS_PER_FIGHTER),
    provisional: v.optional(text(1, 1000)),
    meta,
  });
});
