// Ordering the Starting Cards, and the Build Step. Each of these makes the Fight Decks for the next Round.
import type { Pair } from '../board/board.js';
import { inserted } from '../table/lists.js';
import type { PreparedCard } from '../table/prepared.js';
import { startingCardOf, teamOf } from '../table/table.js';
import { applyBonuses } from '../turn/between-turns.js';
import type { BuildAction, LeadAction } from './actions.js';
import { CARDS_DRAWN, cardsInPlay, type Game } from './game.js';

export function lead(game: Game, answers: Pair<LeadAction>): void {
  for (const { player, fighter } of answers) {
    const [first, second] = teamOf(game.table, player);
    const leader = first.id === fighter ? first : second;
    game.decks[player].fightDeck = [startingCardOf(leader), startingCardOf(leader.partner)];
  }
  startFight(game);
}

export function build(game: Game, answers: Pair<BuildAction>): void {
  const cards = [insert(game, answers[0]), insert(game, answers[1])] as const;
  game.builds++;
  game.turn = 0;
  game.removedTurns = [];
  game.result = applyBonuses(game.table, cards);
  startFight(game);
}

/**
 * Adds one of the top three cards of the Build Deck to the Fight Deck, and returns it. The other two go to the bottom
 * of the Build Deck.
 */
function insert(game: Game, { player, card: id, position, bottom }: BuildAction): PreparedCard {
  const decks = game.decks[player];
  const { buildDeck } = decks;
  const at = buildDeck.findIndex((card) => card.id === id);
  const card = buildDeck[at]!;
  const first = buildDeck[at === 0 ? 1 : 0]!;
  const second = buildDeck[at === 2 ? 1 : 2]!;
  const isSwapped = bottom && bottom[0] !== first.id;
  const rest = new Array<PreparedCard>(buildDeck.length - 1);
  for (let i = CARDS_DRAWN; i < buildDeck.length; i++) rest[i - CARDS_DRAWN] = buildDeck[i]!;
  rest[rest.length - 2] = isSwapped ? second : first;
  rest[rest.length - 1] = isSwapped ? first : second;
  decks.buildDeck = rest;

  decks.previousDeck = cardsInPlay(game, decks);
  decks.fightDeck = inserted(decks.previousDeck, position, card);
  return card;
}

function startFight(game: Game): void {
  game.round++;
  if (!game.result) game.table.log?.push({ type: 'fight-started', round: game.round });
}
