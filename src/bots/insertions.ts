// What a card in a place is worth to the rival, as they would see it.
import type { Random } from '../core/random.js';
import type { Player } from '../tag-team/index.js';
import { copyGame, perform, rivalOf, type PreparedCard, type Game } from '../tag-team/stepper.js';
import { recordChance } from './chance.js';
import { evaluate } from './evaluate.js';
import { playOut } from './playout.js';

/** The rival's chance of winning after the next round, if they insert this card here. */
export type Rating = (card: PreparedCard, position: number) => number;

/** `games` are at a Build step, and are used up. The rival has not seen our draw, so we insert any card that we have left. */
export function ratingIn(games: readonly Game[], rival: Player, random: Random): Rating {
  const player = rivalOf(rival);
  const worlds = games.map((game) => {
    const { buildDeck, fightDeck } = game.decks[player];
    const places = fightDeck.length - game.removedTurns.length + 1;
    insertUndrawn(game, player, buildDeck[random(buildDeck.length)]!, random(places));
    return { world: game, chance: recordChance(random) };
  });
  return (card, position) => {
    let total = 0;
    for (const { world, chance } of worlds) {
      const game = copyGame(world);
      insertUndrawn(game, rival, card, position);
      playOut(game, chance(), world.round + 1);
      total += evaluate(game, rival);
    }
    return total / worlds.length;
  };
}

/** The card takes the place of one that was drawn, which is harmless as no later draw is looked at. */
function insertUndrawn(game: Game, player: Player, card: PreparedCard, position: number): void {
  const decks = game.decks[player];
  const buildDeck = decks.buildDeck.slice();
  buildDeck[0] = card;
  decks.buildDeck = buildDeck;
  perform(game, { type: 'build', player, card: card.id, position });
}
