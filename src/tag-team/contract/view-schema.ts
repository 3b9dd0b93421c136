// The schemas for the parts of a view that different functions read. They ignore fields that an app has added.
import * as v from 'valibot';
import {
  byType,
  choice,
  integer,
  isObject,
  list,
  once,
  pair,
  record,
  step,
  text,
  variant,
  type Schema,
} from '../../core/schema.js';
import type { Board } from '../board/board.js';
import { CARDS_PER_FIGHTER } from '../effects/schema.js';
import { actionByType, MAX_ID, playerSchema, type Answer } from '../game/actions.js';
import { CARDS_DRAWN } from '../game/game.js';
import type { Prompt } from '../game/prompt.js';
import { rulesVersionSchema } from '../game/versions.js';
import { eventSchema, resultSchema, statusFields } from '../saves/event-schema.js';
import type { OwnView, TagTeamView } from './view.js';

/** The part of a view that says what its owner is asked. */
export type QuestionInView = Pick<TagTeamView, 'viewer' | 'stage' | 'step'> & {
  readonly own: Pick<OwnView, 'prompt' | 'answer'> | null;
};

const TEAM_CARDS = 2 * CARDS_PER_FIGHTER;

const id = (): Schema<string> => text(1, MAX_ID);
const ids = (least = 0): Schema<string[]> => list(id(), least, 1000);
const deck = (): Schema<OwnView['fightDeck']> => list(v.object({ id: id(), starred: v.boolean() }), 0, TEAM_CARDS);

const promptSchema = (): Schema<Prompt> =>
  variant('type', [
    v.object({
      type: v.literal('build'),
      drawn: list(id(), CARDS_DRAWN, CARDS_DRAWN),
      deckSize: integer(0, TEAM_CARDS),
    }),
    v.object({ type: v.literal('lead'), options: ids(2) }),
    v.object({ type: v.literal('choose'), fighter: id(), options: ids(2) }),
    v.object({ type: v.literal('draft'), options: ids(1), discard: v.boolean() }),
  ]);

type Fields<Value> = { readonly [Field in keyof Value]-?: Schema<Value[Field]> };

const ownQuestionFields = (): Fields<NonNullable<QuestionInView['own']>> => ({
  prompt: v.nullable(promptSchema()),
  answer: v.nullable(actionByType() as Schema<Answer>),
});

const questionFields = (): Fields<Omit<QuestionInView, 'own'>> => ({
  viewer: choice([0, 1, 'spectator']),
  stage: choice(['draft', 'choose', 'lead', 'build', 'over']),
  step: step(),
});

export const questionSchema = /* @__PURE__ */ once((): Schema<QuestionInView> =>
  v.object({ ...questionFields(), own: v.nullable(v.object(ownQuestionFields())) }),
);

const isCount = (value: unknown, max: number): boolean =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= max;

const isId = (value: unknown): boolean => typeof value === 'string' && value.length > 0 && value.length <= MAX_ID;

// `findIndex` also visits the holes of a sparse array, which `every` would skip.
const areIds = (value: unknown, length: number): boolean =>
  Array.isArray(value) && value.length === length && value.findIndex((item) => !isId(item)) < 0;

/**
 * An optimization for the usual questions: a Build or a lead that the viewer has yet to answer. It accepts only what
 * {@link questionSchema} accepts. Running that schema on every move would make a whole game about a tenth slower.
 */
export function isUsualQuestion(view: Readonly<Record<string, unknown>>): view is QuestionInView {
  const { viewer, stage, step, own } = view;
  if ((viewer !== 0 && viewer !== 1) || !isCount(step, Number.MAX_SAFE_INTEGER)) return false;
  if (!isObject(own) || own.answer !== null || !isObject(own.prompt) || own.prompt.type !== stage) return false;
  const { drawn, deckSize, options } = own.prompt;
  if (stage === 'build') return areIds(drawn, CARDS_DRAWN) && isCount(deckSize, TEAM_CARDS);
  return stage === 'lead' && areIds(options, 2);
}

export const shownBoardSchema = /* @__PURE__ */ once((): Schema<Board> => pair(pair(v.object(statusFields()))));

/** The fields that `describeAction` reads, in addition to the question and the Fighters' names. */
export const labelSchema = /* @__PURE__ */ once((): Schema<unknown> =>
  v.object({
    fighters: pair(pair(v.object({ id: v.string() }))),
    own: v.nullable(v.object({ fightDeck: deck() })),
  }),
);

/** The Fighters are `unknown` here, because `readFighter` checks them later. */
export const viewSchema = /* @__PURE__ */ once(
  (): Schema<Omit<TagTeamView, 'definitions'> & { definitions: unknown[] }> => {
    const small = integer(0, TEAM_CARDS);
    return v.object({
      game: v.literal('tag-team'),
      rulesVersion: rulesVersionSchema(),
      ...questionFields(),
      round: small,
      waitingFor: list(playerSchema(), 0, 2),
      fighters: shownBoardSchema(),
      definitions: list(v.unknown(), 4, 1000),
      players: pair(
        v.object({
          played: deck(),
          seenDeck: deck(),
          previousDeck: deck(),
          fightDeckSize: small,
          buildDeckSize: small,
          removed: ids(),
          starredNotRemoved: v.optional(ids()),
          turned: ids(),
          doubled: v.boolean(),
        }),
      ),
      revealed: record(v.string(), ids()),
      own: v.nullable(
        v.object({
          ...ownQuestionFields(),
          fightDeck: deck(),
          drawn: ids(),
          underneath: ids(),
          starredAt: v.optional(list(small, 0, 2)),
          draft: v.nullable(v.object({ dealt: ids(), hand: ids(), discard: v.nullable(id()) })),
        }),
      ),
      lastFight: v.object({ before: shownBoardSchema(), events: v.array(byType(eventSchema())) }),
      result: v.nullable(resultSchema()),
    });
  },
);
