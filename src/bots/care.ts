// Does the rival think, or insert at random? A bot has no memory, so it judges by their last insertion alone.
import type { Random } from '../core/random.js';
import { PLAYERS, rivalOf, writeCount, type Game } from '../tag-team/stepper.js';
import type { AskedView } from './bot.js';
import { ratingIn } from './insertions.js';
import { sampleGame } from './sample.js';

/** Before any evidence. It is high because taking a careless rival for a thinker costs more than the reverse. */
const PRIOR = 0.8;
/** A thinker's insertion rates like the best of this many random ones, but for a share of slips. */
const BEST_OF = 4;
const SLIPS = 0.1;

/** The chance that the rival's next insertion is a random one. The view is at a Build step. */
export function carelessnessOf(view: AskedView, samples: number, random: Random): number {
  const { played, previousDeck } = view.players[rivalOf(view.viewer)];
  const hasInserted = played.length === previousDeck.length + 1;
  const odds = hasInserted ? SLIPS + (1 - SLIPS) * BEST_OF * rankOfLast(view, samples, random) ** (BEST_OF - 1) : 1;
  return SLIPS + ((1 - SLIPS) * PRIOR) / (PRIOR + (1 - PRIOR) * odds);
}

/** The share of the rival's other options that were worse than the one they took. */
function rankOfLast(view: AskedView, samples: number, random: Random): number {
  const rival = rivalOf(view.viewer);
  const { fightDeck, seenDeck, buildDeck } = sampleGame(view, random).decks[rival];
  const games = Array.from({ length: samples }, () => roundBefore(view, random));
  const rate = ratingIn(games, rival, random);
  const position = fightDeck.findIndex((card, i) => card !== seenDeck[i]);
  const taken = rate(fightDeck[position]!, position);

  const options = [...new Set(buildDeck)].flatMap((card) => fightDeck.map((_, place) => rate(card, place)));
  return options.reduce((worse, rating) => worse + (Math.sign(taken - rating) + 1) / 2, 0) / options.length;
}

/** The last Build step, near enough: bags and turned cards stay as they are now. */
function roundBefore(view: AskedView, random: Random): Game {
  const { before, events } = view.lastFight;
  const game = sampleGame({ ...view, fighters: before }, random);
  const { doubled } = events.find((event) => event.type === 'turn-started') ?? game.table;
  for (const player of PLAYERS) {
    game.decks[player].fightDeck = game.decks[player].seenDeck;
    game.table.doubled[player] = doubled[player];
  }
  // A token that was planted then may have left its bag since, and cannot be drawn again.
  for (const fighter of game.table.fighters) {
    for (const { id, slot } of fighter.rules.bags) {
      writeCount(fighter, slot, Math.min(fighter.counts[slot]!, fighter.bags[id]!.length));
    }
  }
  game.turn = game.decks[0].fightDeck.length;
  game.removedTurns = [];
  return game;
}
