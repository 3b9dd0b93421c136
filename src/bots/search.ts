// The two bots that try their moves in sampled games.
import * as v from 'valibot';
import { readSetup } from '../core/contract.js';
import type { Random } from '../core/random.js';
import { integer, object, type Schema } from '../core/schema.js';
import { botOf, type AskedView, type Bot } from './bot.js';
import { candidatesOf, complete, ranked, trialTo, tryAll, type Candidate, type Trial } from './candidates.js';
import { answerAtRandom } from './random.js';
import { predictRival } from './rival.js';

const GREEDY_SAMPLES = 12;

/**
 * Creates a fast bot that looks one round ahead. The bot takes the move that leaves the best board after that round,
 * assuming that the other player plays at random.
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
    tryAll(view, candidates, { samples: GREEDY_SAMPLES, rival: answerAtRandom, trial: trialTo(view, 1) }, random);
    return complete(view, ranked(candidates));
  });
}

/** The options of {@link searchBot}. */
export interface SearchOptions {
  /**
   * How many sampled games the bot plays to choose one move, from 1 up. The time per move is proportional to this
   * number. Default: 950.
   */
  readonly iterations?: number;
}

export const DEFAULT_ITERATIONS = 950;
/** Leaves about a sixth of the time for working out the rival's options. */
const ITERATIONS_PER_RIVAL_SAMPLE = 200;
/** The bot's later moves will be better than random ones, so it rates its boards higher and takes fewer risks. */
const EDGE = 1.5;

/**
 * Creates the strongest bot. The bot samples whole games that match its view, predicts which card a skilled opponent
 * inserts, and spends most of its simulated games on the moves that look best so far.
 *
 * @throws A `RulesError` with the code `invalid-setup` if `iterations` is not a whole number from 1 up.
 * @example
 * ```ts
 * import { searchBot } from 'tag-team-rules/bots';
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { apply, createGame, view } from 'tag-team-rules/tag-team';
 *
 * const bot = searchBot({ iterations: 100 });
 * const state = createGame({ teams: [[joan, golem], [bodvar, shango]], seed: 'the game' });
 * apply(state, bot(view(state, 0), 'the bot')).ok; // => true
 * ```
 */
export function searchBot(options: SearchOptions = {}): Bot {
  const { iterations } = readSetup(object({ iterations: iterationsSchema() }), options);
  return botOf((view, random) => complete(view, search(view, iterations, random)));
}

export const iterationsSchema = (): v.OptionalSchema<Schema<number>, number> =>
  v.optional(integer(1, 1e9), DEFAULT_ITERATIONS);

/** Returns every candidate, best first. If there is only one, it gets no trials. */
export function search(view: AskedView, iterations: number, random: Random): Candidate[] {
  const rival = predictRival(view, Math.floor(iterations / ITERATIONS_PER_RIVAL_SAMPLE), random);
  const trial = blendedTrial(view);
  // Sequential halving: each pass gets an equal share of the trials, and drops the worse half of the moves.
  let running = candidatesOf(view);
  let dropped: Candidate[] = [];
  let passes = 0;
  for (let left = running.length; left > 1; left = Math.ceil(left / 2)) passes++;
  while (running.length > 1) {
    const samples = Math.ceil(iterations / passes / running.length);
    tryAll(view, running, { samples, rival, trial }, random);
    running = ranked(running);
    dropped = [...running.splice(Math.ceil(running.length / 2)), ...dropped];
  }
  return [...running, ...dropped];
}

/**
 * Blends three scores. The boards after one or two rounds are the least noisy, and the game's result shows a card's
 * long-term value.
 */
export function blendedTrial(view: AskedView): Trial {
  const [next, second, end] = [trialTo(view, 1, EDGE), trialTo(view, 2, EDGE), trialTo(view, Infinity)];
  return (game, rng) => 0.1 * next(game, rng) + 0.5 * second(game, rng) + 0.4 * end(game, rng);
}
