// Predicts what the other player will answer.
import type { Random } from '../core/random.js';
import type { CardId, Player, Prompt } from '../tag-team/index.js';
import {
  copyGame,
  findCard,
  perform,
  PLAYERS,
  promptFor,
  readCounter,
  rivalOf,
  writeCounter,
  type Answer,
  type Game,
  type PreparedCard,
} from '../tag-team/stepper.js';
import type { AskedView } from './bot.js';
import { evaluate } from './evaluate.js';
import { power } from './math.js';
import { answerAtRandom, playOut, replayableRandom } from './random.js';
import { samplerOf, type Sampler } from './sample.js';

export type Policy = (prompt: Prompt, player: Player, random: Random) => Answer;

/** The largest error that the rival is assumed to make in an option's win chance. */
const MISJUDGEMENT = 0.16;

/**
 * Models a rival who inserts what looks best for the next round, unless they seem to play at random. Each of their
 * options is tried against `samples` random insertions by the bot.
 */
export function predictRival(view: AskedView, samples: number, random: Random): Policy {
  if (view.own.prompt.type !== 'build' || samples === 0) return answerAtRandom;
  const { deckSize } = view.own.prompt;
  const rival = rivalOf(view.viewer);
  const randomPlay = randomPlayProbability(view, Math.ceil(samples / 2), random);
  const sampleGame = samplerOf(view);
  const games = Array.from({ length: samples }, () => sampleGame(random));
  const rate = ratingIn(games, rival, random);

  const known = new Map<CardId, number[]>();
  const valuesOf = (id: CardId): number[] => {
    let values = known.get(id);
    if (!values) {
      // After a `start`, the only copy left may be the starred one.
      const copies = games[0]!.decks[rival].buildDeck.filter((each) => each.id === id);
      const card = copies.find(({ starred }) => !starred) ?? copies[0] ?? findCard(games[0]!.table, rival, id)!;
      values = Array.from({ length: deckSize + 1 }, (_, position) => rate(card, position));
      known.set(id, values);
    }
    return values;
  };

  return (prompt, player, random) => {
    if (prompt.type !== 'build' || random(1000) < 1000 * randomPlay) return answerAtRandom(prompt, player, random);
    let best = { card: prompt.drawn[0]!, position: 0, value: -Infinity };
    for (const card of prompt.drawn) {
      valuesOf(card).forEach((mean, position) => {
        const value = mean + (MISJUDGEMENT * (random(1000) + random(1000))) / 2000;
        if (value > best.value) best = { card, position, value };
      });
    }
    return { type: 'build', player, card: best.card, position: best.position };
  };
}

/** Samples games that fit the view, in which the rival has answered if they are asked. */
export function samplerWithRivalAnswer(view: AskedView, policy: Policy): Sampler<Game> {
  const rival = rivalOf(view.viewer);
  const sampleGame = samplerOf(view);
  return (random) => {
    const game = sampleGame(random);
    const prompt = promptFor(game, rival);
    if (prompt) perform(game, policy(prompt, rival, random));
    return game;
  };
}

/** The probability that a rival plays at random, before any evidence. It is low, because people rarely do. */
const PRIOR_RANDOM_PLAY = 0.2;
/** A skilled player's insertion is modelled as the best of this many random ones, except when they make a mistake. */
const BEST_OF = 4;
const MISTAKE_RATE = 0.1;

/** The probability that the rival's next insertion is random, judged by their last one. The view is at a Build step. */
export function randomPlayProbability(view: AskedView, samples: number, random: Random): number {
  const { played, previousDeck } = view.players[rivalOf(view.viewer)];
  // A view from `viewOf` has no last Fight step, so it lacks the board on which the rival chose.
  const hasInserted = played.length === previousDeck.length + 1 && view.lastFight.events.length > 0;
  const odds = hasInserted
    ? MISTAKE_RATE + (1 - MISTAKE_RATE) * BEST_OF * power(rankOfLast(view, samples, random), BEST_OF - 1)
    : 1;
  return MISTAKE_RATE + ((1 - MISTAKE_RATE) * PRIOR_RANDOM_PLAY) / (PRIOR_RANDOM_PLAY + (1 - PRIOR_RANDOM_PLAY) * odds);
}

/** The share of the rival's other options that were worse than the one they took. */
function rankOfLast(view: AskedView, samples: number, random: Random): number {
  const rival = rivalOf(view.viewer);
  const { fightDeck, previousDeck, buildDeck } = samplerOf(view)(random).decks[rival];
  const games = Array.from({ length: samples }, () => roundBefore(view, random));
  const rate = ratingIn(games, rival, random);
  const position = fightDeck.findIndex((card, i) => card !== previousDeck[i]);
  const taken = rate(fightDeck[position]!, position);

  const options = [...new Set(buildDeck)].flatMap((card) => fightDeck.map((_, place) => rate(card, place)));
  return options.reduce((worse, rating) => worse + (Math.sign(taken - rating) + 1) / 2, 0) / options.length;
}

/** An approximation of the game at the last Build step. Bags and turned cards stay as they are now. */
function roundBefore(view: AskedView, random: Random): Game {
  const { before, events } = view.lastFight;
  const game = samplerOf({ ...view, fighters: before })(random);
  const { doubled } = events.find((event) => event.type === 'turn-started') ?? game.table;
  for (const player of PLAYERS) {
    game.decks[player].fightDeck = game.decks[player].previousDeck;
    game.table.doubled[player] = doubled[player];
  }
  // A token that was planted then may have left its bag since, and cannot be drawn again.
  for (const fighter of game.table.fighters) {
    for (const { id, counterIndex } of fighter.rules.bags) {
      writeCounter(fighter, counterIndex, Math.min(readCounter(fighter, counterIndex), fighter.bags[id]!.length));
    }
  }
  game.turn = game.decks[0].fightDeck.length;
  game.removedTurns = [];
  return game;
}

/** The rival's chance of winning after the next round, if they insert this card here. */
export type Rating = (card: PreparedCard, position: number) => number;

/**
 * Rates the rival's options. `games` must be at a Build step, and are changed. The rival has not seen the bot's draw,
 * so the bot inserts any card that it has left.
 */
export function ratingIn(games: readonly Game[], rival: Player, random: Random): Rating {
  const player = rivalOf(rival);
  const samples = games.map((game) => {
    const { buildDeck, fightDeck } = game.decks[player];
    const places = fightDeck.length - game.removedTurns.length + 1;
    insertUndrawn(game, player, buildDeck[random(buildDeck.length)]!, random(places));
    return { sampled: game, restartRandom: replayableRandom(random) };
  });
  return (card, position) => {
    let total = 0;
    for (const { sampled, restartRandom } of samples) {
      const game = copyGame(sampled);
      insertUndrawn(game, rival, card, position);
      playOut(game, restartRandom(), sampled.round + 1);
      total += evaluate(game, rival);
    }
    return total / samples.length;
  };
}

/**
 * Inserts a card as if it had been drawn. It overwrites a drawn card, which is harmless because the playout stops
 * before the next Build.
 */
function insertUndrawn(game: Game, player: Player, card: PreparedCard, position: number): void {
  const decks = game.decks[player];
  const buildDeck = decks.buildDeck.slice();
  buildDeck[0] = card;
  decks.buildDeck = buildDeck;
  perform(game, { type: 'build', player, card: card.id, position });
}
