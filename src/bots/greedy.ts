import { botOf, type Bot } from './bot.js';
import { candidatesOf, complete, ranked, tryAll } from './candidates.js';
import { answerAtRandom } from './random.js';

const SAMPLES = 12;

/** A quick bot that takes the move which leaves the best boards after one round, against a rival who plays at random. */
export function greedyBot(): Bot {
  return botOf((view, random) => {
    const candidates = candidatesOf(view);
    tryAll(view, candidates, { samples: SAMPLES, rounds: 1, rival: answerAtRandom }, random);
    return complete(view, ranked(candidates));
  });
}
