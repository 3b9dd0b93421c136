// What the other player will answer.
import type { Random } from '../core/random.js';
import type { CardId, Player, Prompt } from '../tag-team/index.js';
import { findCard, perform, promptFor, rivalOf, type Answer, type Game } from '../tag-team/stepper.js';
import type { AskedView } from './bot.js';
import { carelessnessOf } from './care.js';
import { ratingIn } from './insertions.js';
import { answerAtRandom } from './random.js';
import { sampleGame } from './sample.js';

export type Policy = (prompt: Prompt, player: Player, random: Random) => Answer;

/** The most by which the rival is taken to misjudge an option, as a chance of winning. */
const MISJUDGEMENT = 0.16;

/**
 * A rival who inserts what looks best over the next round against a random insertion of ours, unless they seem
 * careless. `samples` is how many of our insertions each of their options is tried against.
 */
export function thoughtfulRival(view: AskedView, samples: number, random: Random): Policy {
  if (view.own.prompt.type !== 'build' || samples === 0) return answerAtRandom;
  const { deckSize } = view.own.prompt;
  const rival = rivalOf(view.viewer);
  const carelessness = carelessnessOf(view, Math.ceil(samples / 2), random);
  const games = Array.from({ length: samples }, () => sampleGame(view, random));
  const rate = ratingIn(games, rival, random);

  const known = new Map<CardId, number[]>();
  const valuesOf = (id: CardId): number[] => {
    let values = known.get(id);
    if (!values) {
      const card = findCard(games[0]!.table, rival, id)!;
      values = Array.from({ length: deckSize + 1 }, (_, position) => rate(card, position));
      known.set(id, values);
    }
    return values;
  };

  return (prompt, player, random) => {
    if (prompt.type !== 'build' || random(1000) < 1000 * carelessness) return answerAtRandom(prompt, player, random);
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

/** A game that fits the view, in which the rival has given any answer that they owe. */
export function sampleWorld(view: AskedView, policy: Policy, random: Random): Game {
  const rival = rivalOf(view.viewer);
  const game = sampleGame(view, random);
  const prompt = promptFor(game, rival);
  if (prompt) perform(game, policy(prompt, rival, random));
  return game;
}
