import * as v from 'valibot';
import {
  choice,
  either,
  integer,
  kind,
  list,
  object,
  once,
  pair,
  record,
  sized,
  variant,
  type FieldsOf,
  type Schema,
  type Variant,
} from '../../core/schema.js';
import type { Board, FighterStatus, Result } from '../board/board.js';
import type { Cause, TagTeamEvent } from '../board/events.js';
import { MAX_POWER } from '../effects/power.js';
import { idSchema, MAX_PARTS, MAX_PRINTED } from '../effects/schema.js';
import { cardIdSchema } from '../fighter/schema.js';
import { playerSchema, reasonSchema } from '../game/actions.js';

/** The key of a counter: an id, or for a token whose id is taken, its owner's id and its own. */
const counterKey = (): v.GenericSchema<string> => v.pipe(v.string(), sized(0, 100));

export const resultSchema = (): Schema<Result> =>
  object({
    winner: v.nullable(playerSchema()),
    reason: choice([
      'ko',
      'defeat-condition',
      'double-defeat',
      'reversal',
      'empty-build-deck',
      'endless-turn',
      'concession',
      'adjudication',
    ]),
  });

export const statusFields = (): FieldsOf<FighterStatus> => ({
  id: either([idSchema(), v.literal('')]),
  hp: integer(0, MAX_PRINTED),
  maxHp: integer(0, MAX_PRINTED),
  power: integer(0, MAX_POWER),
  counters: record(counterKey(), integer(0, 1000)),
  form: v.nullable(idSchema()),
  retired: list(idSchema(), 0, MAX_PARTS),
  ko: v.boolean(),
});

export const boardSchema = /* @__PURE__ */ once((): Schema<Board> => pair(pair(object(statusFields()))));

export const eventSchema = /* @__PURE__ */ once((): Variant<TagTeamEvent> => {
  const id = idSchema();
  const [fighter, target] = [id, id];
  const card = cardIdSchema();
  const player = playerSchema();
  // Attacks add up, so an amount can be far more than any one Power.
  const number = integer(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const [amount, from, to, round, space] = [number, number, number, number, number];
  const counter = counterKey();
  const flags = pair(v.boolean());
  const turnCards = { round, turn: number, cards: pair(card), starred: flags, turned: flags, doubled: flags };
  const cause: Schema<Cause> = variant('type', [
    object({ type: choice(['card', 'block']), fighter, card }),
    kind('icon', { fighter, counter: v.nullable(counter), space }),
    kind('token', { fighter, bag: id, token: id }),
    object({ type: choice(['bonus', 'board']), fighter }),
  ]);
  const source = object({ kind: choice(['attack', 'damage', 'heal']), amount, cause });

  const fields: { readonly [Event in TagTeamEvent as Event['type']]: FieldsOf<Event> } = {
    'game-started': { fighters: boardSchema() },
    answered: { player },
    drafted: { fighters: pair(fighter) },
    'choice-asked': { fighter, options: list(id, 2, MAX_PARTS) },
    'fight-started': { round },
    'turn-started': turnCards,
    'card-repeated': { player, card },
    'turn-ended': { ...turnCards, fighters: boardSchema() },
    'build-started': { round },
    'bonus-announced': { fighter },
    conceded: { player },
    adjudicated: { reason: v.optional(reasonSchema()) },
    'knocked-out': { fighter, cause: v.optional(cause) },
    defeated: { fighter, counter, count: number },
    'game-ended': { result: resultSchema(), cause: v.optional(cause) },

    attacked: { fighter, target, amount, cause, unblockable: v.optional(v.literal(true)) },
    'attack-revalued': { fighter, target, amount },
    'block-failed': { fighter, cause },
    'armor-absorbed': { fighter, amount },
    'loss-absorbed': { fighter, amount, counter },
    'max-hp-changed': { fighter, from, to },
    blocked: { fighter, target, cause },
    redirected: { fighter, target, amount, cause },
    absorbed: { fighter, amount, counter },
    damaged: { fighter, amount, cause },
    healed: { fighter, amount, cause },
    'heal-stolen': { fighter, amount, cause },
    'health-ignored': { fighter, loss: number, heal: number },
    'marker-moved': { fighter, from, to, net: number, stopped: v.boolean(), sources: v.array(source) },
    'marker-placed': { fighter, to, cause },

    'power-changed': { fighter, from, to, cause },
    'counter-changed': { fighter, counter, from, to, cause },
    'form-changed': { fighter, from: v.nullable(id), to: v.nullable(id), hp: number, cause },
    'icon-fired': { fighter, counter: v.nullable(counter), space },
    unleashed: { fighter, bag: id, token: id, cause },
    'transfer-failed': { fighter, cause },
    'card-cancelled': { card, cause },
    'card-turned': { card, cause },
    'cards-removed': { cards: pair(card) },
    'doubling-readied': { player, cause },
  };
  return variant(
    'type',
    Object.entries(fields).map(([type, each]) => kind(type, each)),
  ) as Variant<TagTeamEvent>;
});
