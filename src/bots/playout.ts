import type { Random } from '../core/random.js';
import type { Player } from '../tag-team/index.js';
import {
  build,
  isAwaited,
  lead,
  newTurn,
  perform,
  playOn,
  promptFor,
  ringOf,
  type Game,
  type Insertion,
  type Turn,
} from '../tag-team/stepper.js';
import { answerAtRandom } from './random.js';

/** Plays on at random, in place, to the Build step of `lastRound` or the end. Returns the turns of the rounds played. */
export function playOut(game: Game, random: Random, lastRound = Infinity): number {
  let turns = 0;
  let lent: Turn | undefined;
  while (!game.result && !(game.stage === 'build' && game.round >= lastRound)) {
    const { stage, round, turn, answers, fighters } = game;
    if ((stage === 'build' || stage === 'lead') && !answers[0] && !answers[1]) {
      // Most questions are one of these, so they are answered without prompts or actions.
      lent ??= newTurn(ringOf(game, null));
      game.step++;
      if (stage === 'lead') lead(game, lent.ring, [fighters[random(2)]!.id, fighters[2 + random(2)]!.id]);
      else build(game, lent.ring, [insertAtRandom(game, 0, random), insertAtRandom(game, 1, random)]);
      playOn(game, lent.ring, lent);
    } else {
      const player = isAwaited(game, 0) ? 0 : 1;
      perform(game, answerAtRandom(promptFor(game, player)!, player, random), null);
    }
    turns += game.round > round ? game.turn : game.turn - turn;
  }
  return turns;
}

/** What {@link answerAtRandom} would answer, given the same chance. */
function insertAtRandom({ decks, removedTurns }: Game, player: Player, random: Random): Insertion {
  const { buildDeck, fightDeck } = decks[player];
  let at: number;
  do at = random(3);
  while ((at > 0 && buildDeck[at] === buildDeck[0]) || (at > 1 && buildDeck[at] === buildDeck[1]));
  const next = 1 + random(2);
  const position = random(fightDeck.length - removedTurns.length + 1);
  return {
    card: buildDeck[at]!,
    position,
    under: buildDeck[(at + next) % 3]!,
    lowest: buildDeck[(at + 3 - next) % 3]!,
  };
}
