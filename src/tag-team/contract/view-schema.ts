// The schemas for the parts of a view that different functions read. They ignore fields that an app has added.
import * as v from 'valibot';
import {
  byType,
  choice,
  integer,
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
import { CARDS_PER_FIGHTER } from '../fighter/fighter.js';
import { actionByType, playerSchema, type Answer } from '../game/actions.js';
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

const id = (): Schema<string> => text(1, 200);
const ids = (least = 0): Schema<string[]> => list(id(), least, 1000);
const deck = (): Schema<OwnView['fightDeck']> => list(v.object({ id: id(), starred: v.boolean() }), 0, TEAM_CARDS);

const promptSchema = (): Schema<Prompt> =>
  byType(
    variant('type', [
      // `legalActions` checks this on every move. `list` and `text` are pipes of several checks, which take twice as long.
      v.object({
        type: v.literal('build'),
        drawn: v.strictTuple([v.string(), v.string(), v.string()], `must list ${CARDS_DRAWN} cards`),
        deckSize: integer(0, TEAM_CARDS),
      }),
      v.object({ type: v.literal('lead'), options: ids(2) }),
      v.object({ type: v.literal('choose'), fighter: id(), options: ids(2) }),
      v.object({ type: v.literal('draft'), options: ids(1), discard: v.boolean() }),
    ]),
  );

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

export const shownBoardSchema = /* @__PURE__ */ once((): Schema<Board> => pair(pair(v.object(statusFields()))));

/** The fields that `describeAction` reads, in addition to the question and the Fighters' names. */
export const labelSchema = /* @__PURE__ */ once((): Schema<unknown> =>
  v.object({
    fighters: pair(pair(v.object({ id: v.string() }))),
    own: v.nullable(v.object({ fightDeck: deck() })),
  }),
);

/** The Fighters are `unknown` here, because `parseFighter` checks them later. */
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
          draft: v.nullable(v.object({ dealt: ids(), hand: ids(), discard: v.nullable(id()) })),
        }),
      ),
      lastFight: v.object({ before: shownBoardSchema(), events: v.array(byType(eventSchema())) }),
      result: v.nullable(resultSchema()),
    });
  },
);
