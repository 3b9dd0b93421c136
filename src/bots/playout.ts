import type { Random } from '../core/random.js';
import { isAwaited, perform, promptFor, type Game } from '../tag-team/stepper.js';
import { answerAtRandom } from './random.js';

/** Plays on at random, in place, to the Build step of `lastRound` or the end. Returns the turns of the rounds played. */
export function playOut(game: Game, random: Random, lastRound = Infinity): number {
  let turns = 0;
  while (!game.result && !(game.stage === 'build' && game.round >= lastRound)) {
    const { round, turn } = game;
    const player = isAwaited(game, 0) ? 0 : 1;
    perform(game, answerAtRandom(promptFor(game, player)!, player, random));
    turns += game.round > round ? game.turn : game.turn - turn;
  }
  return turns;
}
