import * as v from 'valibot';
import {
  choice,
  either,
  integer,
  list,
  matching,
  object,
  once,
  sized,
  step as stepNumber,
  text,
  type ObjectSchema,
  type Schema,
} from '../../core/schema.js';
import { ZONES_IN_A_ROW, type CardFace, type CardRef, type Slot } from './card.js';
import { PHASES, type Dice } from './duel.js';
import { MAX_LP } from './rules.js';
import { byTeam, SEATS, TEAMS } from './seats.js';

const words = (max: number): Schema<string> => v.pipe(v.string(), sized(0, max), matching(/\S/, 'some text'));

/** An object whose fields are all optional. Valibot alone would accept an empty list as one. */
export const optionalFields = <const Fields extends v.ObjectEntries>(
  fields: Fields,
): Schema<v.InferOutput<ObjectSchema<Fields>>> => notList(object(fields));

const notList = <Value>(schema: Schema<Value>): Schema<Value> =>
  v.pipe(
    v.unknown(),
    v.check((value) => !Array.isArray(value), 'must be an object, not a list'),
    schema,
  );

export type Parts = ReturnType<typeof parts>;

/** The parts that actions and setups are made of. */
export const parts = /* @__PURE__ */ once(() => {
  const name = words(200);
  const amount = integer(0, MAX_LP);
  const id = text(1, 20);
  const seat = choice(SEATS);
  const step = v.optional(stepNumber());
  const level = integer(0, 99);
  const stat = v.optional(either([amount, v.literal('?')]));
  const faceFields = {
    name: v.optional(name),
    passcode: v.optional(integer(0, 2 ** 32 - 1)),
    kind: v.optional(choice(['monster', 'extra-monster', 'link-monster', 'spell', 'field-spell', 'trap'])),
    subtype: v.optional(choice(['ritual', 'fusion', 'synchro', 'xyz', 'quick-play'])),
    pendulum: v.optional(v.boolean()),
    level: v.optional(level),
    linkRating: v.optional(level),
    atk: stat,
    def: stat,
  };
  const face: Schema<CardFace> = optionalFields(faceFields);
  const zone = choice([
    'monster',
    'spell-trap',
    'graveyard',
    'banished',
    'hand',
    'deck',
    'extra-deck',
    'material',
    'out',
  ]);
  const heldPile = choice(['hand', 'extra-deck']);
  const card: Schema<CardRef> = notList(
    either([
      id,
      object({ ...faceFields, owner: v.optional(seat), from: v.optional(zone) }),
      object({ top: seat }),
      object({ bottom: seat }),
      object({ random: seat, from: v.optional(heldPile) }),
    ]),
  );
  const slot: Schema<Slot> = either([integer(0, ZONES_IN_A_ROW - 1), choice(['extra', 'field'])]);
  const dice: Schema<Dice> = object(byTeam(() => integer(1, 6)));
  return {
    name,
    amount,
    id,
    seat,
    face,
    card,
    slot,
    zone,
    heldPile,
    level,
    dice,
    reason: words(2000),
    team: choice(TEAMS),
    phase: choice(PHASES),
    position: choice(['attack', 'defense', 'set']),
    offense: choice(['tag-in-opening', 'extra-hot-tag', 'benched-attack', 'benched-action', 'mistimed-tag']),
    byPlayer: { player: seat, step },

    // These may be left out.
    step,
    flag: v.optional(v.boolean()),
    details: v.optional(face),
    whose: v.optional(seat),
    ids: v.optional(list(id, 0, 20)),
  };
});
