// What the other player will answer.
import type { Random } from '../core/random.js';
import type { CardId, Player, Prompt } from '../tag-team/index.js';
import {
  cardAt,
  copyGame,
  lineupOf,
  numberOf,
  perform,
  promptFor,
  rivalOf,
  sampleGame,
  type Answer,
  type Game,
} from '../tag-team/stepper.js';
import type { AskedView } from './bot.js';
import { recordChance } from './chance.js';
import { evaluate } from './evaluate.js';
import { playOut } from './playout.js';
import { answerAtRandom } from './random.js';

export type Policy = (prompt: Prompt, player: Player, random: Random) => Answer;

/** How often, in a hundred, the rival is taken to insert at random. Lower beats thinkers more often, and the careless less. */
const CARELESS = 60;
/** The most by which the rival is taken to misjudge an option, as a chance of winning. */
const MISJUDGEMENT = 0.16;

/**
 * A rival who inserts what looks best over the next round against a random insertion of ours, and is often
 * careless. `samples` is how many of our insertions each of their options is tried against.
 */
export function thoughtfulRival(view: AskedView, samples: number, random: Random): Policy {
  if (view.own.prompt.type !== 'build' || samples === 0) return answerAtRandom;
  const rival = rivalOf(view.viewer);
  const worlds = Array.from({ length: samples }, () => ({
    game: asRivalExpects(view, random),
    chance: recordChance(random),
  }));
  const { deckSize } = view.own.prompt;

  const known = new Map<CardId, number[]>();
  const valuesOf = (card: CardId): number[] => {
    let values = known.get(card);
    if (!values) {
      values = Array.from({ length: deckSize + 1 }, (_, position) => {
        let total = 0;
        for (const { game: world, chance } of worlds) {
          const game = copyGame(world);
          insertUndrawn(game, rival, card, position);
          playOut(game, chance(), view.round + 1);
          total += evaluate(game, rival);
        }
        return total / samples;
      });
      known.set(card, values);
    }
    return values;
  };

  return (prompt, player, random) => {
    if (prompt.type !== 'build' || random(100) < CARELESS) return answerAtRandom(prompt, player, random);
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

/** The rival has not seen our draw, so here we insert any card that we have left. */
function asRivalExpects(view: AskedView, random: Random): Game {
  const { viewer: player } = view;
  const game = sampleGame(view, random);
  const { buildDeck } = game.decks[player];
  const { id } = cardAt(lineupOf(game.fighters), buildDeck[random(buildDeck.length)]!);
  insertUndrawn(game, player, id, random(view.own.fightDeck.length + 1));
  return game;
}

/** The card takes the place of one that was drawn, which is harmless as no later draw is looked at. */
function insertUndrawn(game: Game, player: Player, card: CardId, position: number): void {
  const decks = game.decks[player];
  const buildDeck = decks.buildDeck.slice();
  buildDeck[0] = numberOf(lineupOf(game.fighters), player, card)!;
  decks.buildDeck = buildDeck;
  perform(game, { type: 'build', player, card, position }, null);
}

/** A game that fits the view, in which the rival has given any answer that they owe. */
export function sampleWorld(view: AskedView, policy: Policy, random: Random): Game {
  const rival = rivalOf(view.viewer);
  const game = sampleGame(view, random);
  const prompt = promptFor(game, rival);
  if (prompt) perform(game, policy(prompt, rival, random), null);
  return game;
}
