// Random play: the random bot, and the random playouts that the other bots rate moves with.
import type { Random } from '../core/random.js';
import type { Player, Prompt } from '../tag-team/index.js';
import { isAwaited, perform, promptFor, without, type Answer, type Game } from '../tag-team/stepper.js';
import { questionOf, type Bot } from './bot.js';

/**
 * Creates a bot that picks one of the legal actions at random, each with the same probability.
 *
 * @example
 * ```ts
 * import { randomBot } from 'tag-team-rules/bots';
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { apply, createGame, view } from 'tag-team-rules/tag-team';
 *
 * const bot = randomBot();
 * const state = createGame({ teams: [[joan, golem], [bodvar, shango]], seed: 'the game' });
 * apply(state, bot(view(state, 0), 'the bot')).ok; // => true
 * ```
 */
export function randomBot(): Bot {
  return (view, seed) => {
    const { prompt, player, random } = questionOf(view, seed);
    return { ...answerAtRandom(prompt, player, random), step: view.step };
  };
}

const pick = (options: readonly string[], random: Random): string => options[random(options.length)]!;

export function answerAtRandom(prompt: Prompt, player: Player, random: Random): Answer {
  if (prompt.type === 'build') {
    const { drawn, deckSize } = prompt;
    // Two copies of a card are one option.
    let at: number;
    do at = random(drawn.length);
    while (drawn.indexOf(drawn[at]!) < at);
    const next = 1 + random(2);
    const bottom = [drawn[(at + next) % 3]!, drawn[(at + 3 - next) % 3]!] as const;
    return { type: 'build', player, card: drawn[at]!, position: random(deckSize + 1), bottom };
  }
  const option = pick(prompt.options, random);
  if (prompt.type === 'choose') return { type: 'choose', player, option };
  if (prompt.type === 'lead' || !prompt.discard) return { type: prompt.type, player, fighter: option };
  return { type: 'draft', player, fighter: option, discard: pick(without(prompt.options, [option]), random) };
}

/**
 * Plays on at random, in place, to the Build step of `lastRound` or the end. Returns the turns of the rounds played.
 */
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

/**
 * Returns a function that restarts the same sequence of random numbers, so that every candidate move is tried with the
 * same randomness.
 */
export function replayableRandom(random: Random): () => Random {
  const words: number[] = [];
  return () => {
    let at = 0;
    // The bounds are much smaller than 2^30, so the bias of `%` does not matter in a search.
    return (bound) => (words[at++] ??= random(2 ** 30)) % bound;
  };
}
