import * as v from 'valibot';
import { versionOf } from '../../core/save.js';
import {
  byType,
  choice,
  integer,
  list,
  object,
  once,
  pair,
  record,
  seed,
  step,
  type Schema,
} from '../../core/schema.js';
import { MAX_POWER } from '../effects/power.js';
import { CARDS_PER_FIGHTER, idSchema, MAX_PARTS, MAX_PRINTED } from '../effects/schema.js';
import { cardIdSchema } from '../fighter/schema.js';
import { actionSchema, type Answer } from '../game/actions.js';
import { MAX_ROSTER } from '../game/setup.js';
import { rulesVersionSchema } from '../game/versions.js';
import { boardSchema, eventSchema, resultSchema } from './event-schema.js';
import {
  CARD_NUMBERS,
  GAME_FORMAT,
  MAX_PLAYED,
  POSITION_FORMAT,
  type SavedGame,
  type SavedPieces,
  type SavedPosition,
} from './format.js';

/** The Fighters are `unknown` here, because `readFighter` checks them later. */
type Unread<Saved> = Omit<Saved, 'fighters'> & { fighters: unknown[] };

const TEAM_CARDS = 2 * CARDS_PER_FIGHTER;

const cardNumbers = (most: number): Schema<number[]> => list(integer(0, 4 * CARD_NUMBERS - 1), 0, most);

const cardsSchema = (): Schema<string[]> => list(cardIdSchema(), 0, TEAM_CARDS);

const bagsSchema = (): Schema<Record<string, string[]>> => record(v.string(), list(idSchema(), 0, 200));

const piecesSchema = (): Schema<SavedPieces> =>
  object({
    hp: integer(-MAX_PRINTED, MAX_PRINTED),
    power: integer(0, MAX_POWER),
    form: v.nullable(idSchema()),
    knockedOut: v.boolean(),
    counts: list(integer(0, 1000), 0, 6 * MAX_PARTS),
    retired: list(idSchema(), 0, MAX_PARTS),
    turned: cardsSchema(),
    bags: bagsSchema(),
  });

export const stateSchema = /* @__PURE__ */ once((): Schema<Unread<SavedGame>> => {
  const id = idSchema();
  const deck = cardNumbers(TEAM_CARDS);
  const small = integer(0, TEAM_CARDS);
  return object({
    game: v.literal('tag-team'),
    version: v.literal(versionOf(GAME_FORMAT)),
    rulesVersion: rulesVersionSchema(),
    step: step(),
    stage: choice(['draft', 'choose', 'lead', 'build', 'over']),
    round: small,
    builds: small,
    turn: small,
    removedTurns: list(small, 0, TEAM_CARDS),
    fighters: list(v.unknown(), 4, MAX_ROSTER),
    draft: v.nullable(
      object({
        seed: seed(),
        bags: bagsSchema(),
        competitive: v.boolean(),
        dealt: pair(list(id, 2, MAX_ROSTER)),
        picks: v.nullable(pair(id)),
        discards: pair(v.nullable(id)),
      }),
    ),
    pieces: list(piecesSchema(), 0, 4),
    doubled: pair(v.boolean()),
    decks: pair(
      object({
        fightDeck: deck,
        previousDeck: deck,
        buildDeck: deck,
        removed: cardsSchema(),
      }),
    ),
    // This schema also accepts `concede` and `end`, which `findStateFault` refuses.
    answers: pair(v.nullable(actionSchema() as Schema<Answer>)),
    lastFight: v.nullable(object({ before: boardSchema(), events: v.array(byType(eventSchema())) })),
    result: v.nullable(resultSchema()),
  });
});

export const positionSchema = /* @__PURE__ */ once((): Schema<Unread<SavedPosition>> =>
  object({
    game: v.literal('tag-team-position'),
    version: v.literal(versionOf(POSITION_FORMAT)),
    rulesVersion: rulesVersionSchema(),
    fighters: list(v.unknown(), 4, 4),
    pieces: list(piecesSchema(), 4, 4),
    played: pair(cardNumbers(MAX_PLAYED)),
    removedTurns: list(integer(0, MAX_PLAYED - 1), 0, MAX_PLAYED),
    seenDecks: pair(cardNumbers(TEAM_CARDS)),
    hasBuilt: v.boolean(),
    removed: pair(cardsSchema()),
    doubled: pair(v.boolean()),
    result: v.nullable(resultSchema()),
  }),
);
