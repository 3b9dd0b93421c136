import * as v from 'valibot';
import { readSetup } from '../core/contract.js';
import { createRandom, keyOf, seedFrom, type Random } from '../core/random.js';
import { RulesError } from '../core/result.js';
import { integer, object, once, pair } from '../core/schema.js';
import {
  apply,
  view,
  type CardId,
  type Fighter,
  type Pair,
  type Result,
  type ResultReason,
  type TeamsSetup,
} from '../tag-team/index.js';
import {
  byPlayer,
  cardsInPlay,
  checkSetup,
  idsOf,
  openGame,
  startGame,
  storeGame,
  type Game,
} from '../tag-team/stepper.js';
import type { Bot } from './bot.js';
import { playOut } from './random.js';

/** The options of {@link simulate}. */
export interface SimulateOptions {
  /** Each player's two Fighters. */
  readonly teams: Pair<Pair<Fighter>>;
  /** How many games to play. */
  readonly games: number;
  /** Any string. With the same seed, game number _n_ is the same game in every call. */
  readonly seed: string;
  /**
   * The number of the first game. Use it to split a run into parts whose totals add up to those of the whole run.
   * Default: 0.
   */
  readonly firstGame?: number;
  /**
   * A bot for each player. Without bots, both players play at random and no states or events are built, which is far
   * faster.
   */
  readonly bots?: Pair<Bot>;
  /** Called at intervals, and after the last game, with the number of games played so far and the total. */
  readonly onProgress?: (played: number, games: number) => void;
  /** Called after each game, in order, for statistics that the totals do not hold. */
  readonly onGame?: (game: SimulatedGame) => void;
}

/** One finished game, as {@link SimulateOptions.onGame} receives it. */
export interface SimulatedGame {
  /** The game's number, counted from `firstGame`. */
  readonly game: number;
  /** The winner, and the reason that the game ended. */
  readonly result: Result;
  /**
   * Each player's Fight Deck at the end of the game, top first. It includes the Starting Cards, but not the cards in
   * `removed`.
   */
  readonly fightDecks: Pair<readonly CardId[]>;
  /** The cards that left the game from each player's Fight Deck. */
  readonly removed: Pair<readonly CardId[]>;
}

/** The totals of a {@link simulate} run. To combine two runs, add them field by field. */
export interface Simulation {
  /** Games played. */
  readonly games: number;
  /** Games won, by player. */
  readonly wins: [number, number];
  /** Games drawn. */
  readonly draws: number;
  /** The total number of turns in all the games. */
  readonly turns: number;
  /** The total number of rounds begun in all the games. */
  readonly rounds: number;
  /** How many games ended for each reason. A reason that never occurred has no key. */
  readonly reasons: Partial<Record<ResultReason, number>>;
}

const RANDOM_GAMES_PER_REPORT = 1000;

/**
 * Plays many games between two teams, and returns the totals. To see each game, pass `onGame`.
 *
 * @throws A `RulesError` with the code `invalid-setup` for bad options, or `invalid-bot` if a bot's action is refused.
 * @example
 * ```ts
 * import { simulate } from 'tag-team-rules/bots';
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 *
 * const teams = [[joan, golem], [bodvar, shango]] as const;
 * const { wins, draws } = simulate({ teams, games: 100, seed: 'balance' });
 * wins[0] + wins[1] + draws; // => 100
 * ```
 */
export function simulate(options: SimulateOptions): Simulation {
  readSetup(optionsSchema(), options);
  const { games, seed, firstGame = 0, bots, onProgress, onGame } = options;
  const { teams } = checkSetup({ teams: options.teams, seed }) as TeamsSetup;
  const fighters = teams.flat();
  const key = keyOf(seed);
  const totals = {
    games,
    wins: [0, 0] as [number, number],
    draws: 0,
    turns: 0,
    rounds: 0,
    reasons: {} as Simulation['reasons'],
  };

  for (let played = 1; played <= games; played++) {
    const number = firstGame + played - 1;
    const random = batchedRandom(createRandom(key, number));
    let game = startGame(fighters, random, {});
    if (bots) {
      const ending = playBots(game, bots, `${number} ${seed}`);
      game = ending.game;
      totals.turns += ending.turns;
    } else {
      totals.turns += playOut(game, random);
    }

    const { winner, reason } = game.result!;
    if (winner === null) totals.draws++;
    else totals.wins[winner]++;
    totals.rounds += game.round;
    totals.reasons[reason] = (totals.reasons[reason] ?? 0) + 1;
    onGame?.(summaryOf(game, number));
    if (bots || played === games || played % RANDOM_GAMES_PER_REPORT === 0) onProgress?.(played, games);
  }
  return totals;
}

const summaryOf = (game: Game, number: number): SimulatedGame => ({
  game: number,
  result: { ...game.result! },
  fightDecks: byPlayer((player) => idsOf(cardsInPlay(game, game.decks[player]))),
  removed: byPlayer((player) => [...game.decks[player].removed]),
});

const optionsSchema = /* @__PURE__ */ once(() => {
  const count = integer(0, 2 ** 50);
  return object({
    teams: v.unknown(),
    games: count,
    seed: v.string(),
    firstGame: v.optional(count),
    bots: v.optional(pair(v.function())),
    onProgress: v.optional(v.function()),
    onGame: v.optional(v.function()),
  });
});

function playBots(first: Game, bots: Pair<Bot>, name: string): { game: Game; turns: number } {
  let state = storeGame(first);
  let turns = 0;
  for (;;) {
    const {
      waitingFor: [player],
      step,
    } = view(state, 'spectator');
    if (player === undefined) return { game: openGame(state), turns };
    // The seed is hashed, so that a bot cannot work out the game's own seed.
    const action = bots[player](view(state, player), seedFrom(`bot ${player} ${step} ${name}`));
    const outcome = apply(state, { step, ...action }, { as: player });
    if (!outcome.ok) {
      throw new RulesError({
        code: 'invalid-bot',
        message: `Player ${player}'s bot was refused: ${outcome.error.message}`,
      });
    }
    state = outcome.state;
    turns += outcome.events.filter(({ type }) => type === 'turn-ended').length;
  }
}

const WORD = 2 ** 30;

/**
 * An unbiased RNG for bounds up to 2^24. It is an optimization: it takes several small numbers from each word of the
 * cipher.
 */
export function batchedRandom(random: Random): Random {
  // `value` is always uniformly distributed from 0 to `range - 1`.
  let value = 0;
  let range = 0;
  return (bound) => {
    for (;;) {
      if (range >> 5 < bound) value = random((range = WORD));
      const quotient = (value / bound) | 0;
      const drawn = value - quotient * bound;
      value = quotient;
      range = (range / bound) | 0;
      if (value < range) return drawn;
      range = 0;
    }
  };
}
