import { createRandom, keyOf } from '../core/random.js';
import { RulesError } from '../core/result.js';
import type { TagTeamState, TagTeamView } from '../tag-team/index.js';
import { openView, promptFor, rivalOf, storeGame } from '../tag-team/stepper.js';
import { requireSeed } from './bot.js';
import { answerAtRandom } from './random.js';
import { sampleGame, type PlayersView } from './sample.js';

/**
 * A whole game that gives this view, for an app's own search. What the view hides is filled in at random: the rival's
 * cards, the order of Build Decks and bags, and any answer that the rival has given. The same view and seed give the same
 * state, which shares nothing with the view that could change.
 *
 * @throws A `RulesError` with the code `invalid-viewer` for a spectator's view, `game-over` for a game that has ended,
 * `invalid-view` or `unsupported-version` for a view that it cannot read, or `invalid-setup` if the seed is not a string.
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
  requireSeed(seed);
  // The state keeps and freezes parts of this copy.
  const seen = openView(view);
  if (!isPlayersView(seen)) {
    throw new RulesError({
      code: 'invalid-viewer',
      message: "A state is sampled from a player's view, not a spectator's.",
    });
  }
  if (seen.result)
    throw new RulesError({ code: 'game-over', message: 'The game is over, so there is nothing to sample.' });

  const random = createRandom(keyOf(seed), 0);
  const game = sampleGame(seen, random);
  const rival = rivalOf(seen.viewer);
  const prompt = promptFor(game, rival);
  if (prompt && !seen.waitingFor.includes(rival)) game.answers[rival] = answerAtRandom(prompt, rival, random);
  return storeGame(game);
}

const isPlayersView = (view: TagTeamView): view is PlayersView => view.own !== null;
