import { botOf, type Bot } from './bot.js';
import { candidatesOf, complete, ranked, trialTo, tryAll } from './candidates.js';
import { answerAtRandom } from './random.js';

const SAMPLES = 12;

/**
 * A quick bot that takes the move which leaves the best boards after one round, against a rival who plays at random.
 *
 * @example
 * ```ts
 * import { greedyBot } from 'tag-team-rules/bots';
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { apply, createGame, view } from 'tag-team-rules/tag-team';
 *
 * const bot = greedyBot();
 * const state = createGame({ teams: [[joan, golem], [bodvar, shango]], seed: 'the game' });
 * apply(state, bot(view(state, 0), 'the bot')).ok; // => true
 * ```
 */
export function greedyBot(): Bot {
  return botOf((view, random) => {
    const candidates = candidatesOf(view);
    tryAll(view, candidates, { samples: SAMPLES, rival: answerAtRandom, trial: trialTo(view, 1) }, random);
    return complete(view, ranked(candidates));
  });
}
