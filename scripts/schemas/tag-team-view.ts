// The library never reads a view from outside, so only the JSON Schemas need this.
import * as v from 'valibot';
import { integer, kind, list, object, pair, step, type Schema } from '../../src/core/schema.js';
import { cardIdSchema, fighterSchema } from '../../src/tag-team/fighter/schema.js';
import { idSchema } from '../../src/tag-team/effects/schema.js';
import { actionSchema, playerSchema } from '../../src/tag-team/game/actions.js';
import type { Prompt } from '../../src/tag-team/game/prompt.js';
import { MAX_ROSTER } from '../../src/tag-team/game/setup.js';
import type { OwnView, PlayerView, TagTeamView } from '../../src/tag-team/contract/view.js';
import { boardSchema, resultSchema } from '../../src/tag-team/saves/event-schema.js';
import {
  bagsSchema,
  cardsSchema,
  deckSchema,
  lastFightSchema,
  stageSchema,
  TEAM_CARDS,
} from '../../src/tag-team/saves/state-schema.js';
import { partOf } from './convert.js';

const id = idSchema();
const ids = list(id, 0, MAX_ROSTER);
const cards = cardsSchema();
const deck = deckSchema();
const size = integer(0, TEAM_CARDS);

const prompt: Schema<Prompt> = v.variant('type', [
  kind('draft', { options: ids, discard: v.boolean() }),
  kind('lead', { options: ids }),
  kind('choose', { fighter: id, options: ids }),
  kind('build', { drawn: list(cardIdSchema(), 3, 3), deckSize: size }),
]);

const answer = v.variant(
  'type',
  ['build', 'lead', 'choose', 'draft'].map((type) => partOf(actionSchema(), type)) as v.VariantOptions<'type'>,
) as Schema<NonNullable<OwnView['answer']>>;

const player: Schema<PlayerView> = object({
  played: deck,
  seenDeck: deck,
  previousDeck: deck,
  fightDeckSize: size,
  buildDeckSize: size,
  removed: cards,
  turned: cards,
  doubled: v.boolean(),
});

const own: Schema<OwnView> = object({
  prompt: v.nullable(prompt),
  answer: v.nullable(answer),
  fightDeck: deck,
  drawn: cards,
  underneath: cards,
  draft: v.nullable(object({ dealt: ids, hand: ids, discard: v.nullable(id) })),
});

export const viewSchema: Schema<TagTeamView> = object({
  game: v.literal('tag-team'),
  rulesVersion: v.optional(integer(1, Number.MAX_SAFE_INTEGER)),
  viewer: v.union([playerSchema(), v.literal('spectator')]),
  stage: stageSchema(),
  step: step(),
  round: size,
  waitingFor: list(playerSchema(), 0, 2),
  fighters: boardSchema(),
  definitions: list(fighterSchema(), 4, MAX_ROSTER),
  players: pair(player),
  revealed: bagsSchema(),
  own: v.nullable(own),
  lastFight: lastFightSchema(),
  result: v.nullable(resultSchema()),
});
