// A game that begins in the middle.
import { reject } from '../../core/contract.js';
import type { CardId, FighterId, Pair } from '../board/board.js';
import type { PreparedCard } from '../table/prepared.js';
import { isKo } from '../table/table.js';
import { editById, type FighterEdit } from './edits.js';
import type { Game } from './game.js';

/** Begins a game at a Build step, as if these Fight Decks had just been played: for puzzles, tutorials and tests. */
export interface Start {
  /**
   * Each player's Fight Deck, top first: 2 to 17 cards, and equally many. The first copy of a Starting Card is the starred
   * one. The team's other cards are shuffled into the Build Deck.
   */
  readonly fightDecks: Pair<readonly CardId[]>;
  /** Pieces to move after the boards' setup, by Fighter. If a board is still without a form, its player chooses first. */
  readonly fighters?: Readonly<Record<FighterId, FighterEdit>>;
}

/** Takes a card for each id out of `pool`, the first that fits. The ids have been checked against it. */
export function takeCards(pool: PreparedCard[], ids: readonly CardId[]): PreparedCard[] {
  return ids.map(
    (id) =>
      pool.splice(
        pool.findIndex((card) => card.id === id),
        1,
      )[0]!,
  );
}

/** For a game that has been dealt around its Fight Decks. */
export function skipToBuildStep(game: Game, { fighters = {} }: Start): void {
  game.turn = game.decks[0].fightDeck.length;
  game.round = game.turn - 1;
  editById(game.table, fighters, 'start.fighters');
  const fallen = game.table.fighters.find(isKo);
  if (fallen) reject(`start.fighters.${fallen.id}`, 'is KO; a game cannot begin there');
}
