import * as v from 'valibot';
import { frozenCopy } from '../core/frozen.js';
import { createRandom, keyOf } from '../core/random.js';
import { RulesError } from '../core/result.js';
import { object } from '../core/schema.js';
import { readSetup } from '../core/setup.js';
import type { TagTeamState, TagTeamView } from '../tag-team/index.js';
import { promptFor, recognizeFighter, rivalOf, storeGame } from '../tag-team/stepper.js';
import { answerAtRandom } from './random.js';
import { sampleGame, type PlayersView } from './sample.js';

/**
 * A whole game that gives this view, for an app's own search. What the view hides is filled in at random: the rival's
 * cards, the order of Build Decks and bags, and any answer that the rival has given. The same view and seed give the same
 * state, which shares nothing with the view that could change.
 *
 * @throws A `RulesError` with the code `invalid-viewer` for a spectator's view, `game-over` for a game that has ended, or
 * `invalid-setup` if the seed is not a string.
 * @example
 * ```ts
 * import { sampleState } from 'tag-team-rules/bots';
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createGame, view } from 'tag-team-rules/tag-team';
 *
 * const seen = view(createGame({ teams: [[joan, golem], [bodvar, shango]], seed: 'the game' }), 0);
 * view(sampleState(seen, 'a guess'), 0); // => seen
 * ```
 */
export function sampleState(view: TagTeamView, seed: string): TagTeamState {
  readSetup(object({ seed: v.string() }), { seed });
  if (!view.own) {
    throw new RulesError({
      code: 'invalid-viewer',
      message: "A state is sampled from a player's view, not a spectator's.",
    });
  }
  if (view.result)
    throw new RulesError({ code: 'game-over', message: 'The game is over, so there is nothing to sample.' });

  // The state keeps and freezes parts of the view, so it gets a copy.
  const { definitions, ...rest } = view as PlayersView;
  const seen = { ...frozenCopy(rest), definitions: definitions.map(recognizeFighter) };
  const random = createRandom(keyOf(seed), 0);
  const game = sampleGame(seen, random);
  const rival = rivalOf(seen.viewer);
  const prompt = promptFor(game, rival);
  if (prompt && !seen.waitingFor.includes(rival)) game.answers[rival] = answerAtRandom(prompt, rival, random);
  return storeGame(game);
}
