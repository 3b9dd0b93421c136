import type { Random } from '../core/random.js';
import { isAwaited, perform, promptFor, type Game } from '../tag-team/stepper.js';
import { answerAtRandom } from './random.js';

/** Plays on at random, in place, to the Build step of `lastRound` or the end. Returns the turns of the rounds played. */
export function playOut(game: Game, random: Random, lastRound = Infinity): number {
  let turns = 0;
  while (!game.result && !(game.stage === 'build' && game.round >= lastRound)) {
    const player = isAwaited(game, 0) ? 0 : 1;
    const { round, turn } = game;
    perform(game, answerAtRandom(promptFor(game, player)!, player, random), null);
    turns += game.round > round ? game.turn : game.turn - turn;
  }
  return turns;
}

/** Chance that can be played again from its start, so that every candidate move meets the same luck. */
export function recordChance(random: Random): () => Random {
  const words: number[] = [];
  return () => {
    let at = 0;
    // The bounds are tiny beside 2^30, so the remainder's bias is of no account in a search.
    return (bound) => (words[at++] ??= random(2 ** 30)) % bound;
  };
}
