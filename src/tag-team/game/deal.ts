// Deals a game once its teams are known, either from the beginning or at a later Build step.
import { reject } from '../../core/contract.js';
import { inForce } from '../../core/overrides.js';
import { shuffled, type Random } from '../../core/random.js';
import { PLAYERS, type CardId, type FighterId, type Pair } from '../board/board.js';
import {
  checkStack,
  EDIT_RULES,
  editingById,
  editPieces,
  editRemoved,
  type Editing,
  type FighterEdit,
} from '../edit/edits.js';
import { preparedOf } from '../fighter/parse.js';
import { idsOf, without } from '../table/lists.js';
import type { PreparedCard } from '../table/prepared.js';
import { allCardsOf, buildCardsOf, isKo, newTable, refillBag } from '../table/table.js';
import { beginsDefeated, setUpBoards, type ChosenForm } from '../turn/between-turns.js';
import type { Game } from './game.js';

/**
 * A fixed order for Build Decks and bags, for tests and recorded games. In each list the first item is on top, and
 * whatever the list leaves out is shuffled and put underneath.
 */
export interface Fixed {
  /** Each player's Build Deck. */
  readonly buildDecks?: Pair<readonly CardId[]>;
  /** Bags by `<fighter id>/<bag id>`, such as `mephisto/serpent`. */
  readonly bags?: Readonly<Record<string, readonly string[]>>;
}

/** The most cards that a player can have played in a `start`. It leaves three cards for a Build step. */
export const MAX_START = 17;

export const DRAFT_STREAM = 0;
export const DEAL_STREAM = 1;

/**
 * Shuffles the Build Decks and bags of `game.definitions`, and sets up the boards. Nothing in a game is random after
 * this.
 */
export function deal(game: Game, random: Random, fixed: Fixed, start?: Start): void {
  const stack = <Item>(items: readonly Item[], top?: readonly Item[]): Item[] =>
    top ? [...top, ...shuffled(without(items, top), random)] : shuffled(items, random);

  const table = newTable(game.table.overrides, game.definitions.map(preparedOf));
  table.log = game.table.log;
  game.table = table;
  const removed = start && removedAtStart(game, start);
  for (const player of PLAYERS) {
    const decks = game.decks[player];
    const pool = start ? allCardsOf(table, player) : buildCardsOf(table, player);
    if (start) decks.fightDeck = takeCards(pool, start.fightDecks[player]);
    if (removed) {
      checkStack(
        `start.fightDecks[${player}]`,
        start.fightDecks[player],
        without(idsOf(allCardsOf(table, player)), removed[player]),
      );
      decks.removed = idsOf(takeCards(pool, removed[player]));
      checkStack(`fixed.buildDecks[${player}]`, fixed.buildDecks?.[player] ?? [], idsOf(pool));
    }
    const top = fixed.buildDecks && takeCards([...pool], fixed.buildDecks[player]);
    decks.buildDeck = stack(pool, top);
  }
  const drawn: ChosenForm[] = [];
  for (const fighter of table.fighters) {
    const { bags, firstForm, forms } = fighter.rules;
    for (const { id, key, contents } of bags) refillBag(fighter, id, stack(contents, fixed.bags?.[key]));
    if (firstForm?.by !== 'chance') continue;
    drawn.push({ fighter, form: stack(idsOf(forms), fixed.bags?.[`${fighter.id}/${firstForm.bag}`])[0]! });
  }
  game.result = setUpBoards(table, drawn);
}

/**
 * A point in the middle of a game to start from, for puzzles, tutorials and tests. The game begins at a Build step, as
 * if these Fight Decks had just been played.
 */
export interface Start {
  /**
   * Each player's Fight Deck, top first. Both must have the same number of cards, from 2 to 17. The first copy of a
   * Starting Card is the starred one. The team's other cards are shuffled into the Build Deck.
   */
  readonly fightDecks: Pair<readonly CardId[]>;
  /**
   * Changes to make after the boards' setup effects, by Fighter id. If a Fighter still has no form after them, the game
   * begins with that choice.
   */
  readonly fighters?: Readonly<Record<FighterId, FighterEdit>>;
}

/** Removes and returns the first card in `pool` with each id. The caller has checked that `pool` holds them all. */
export function takeCards(pool: PreparedCard[], ids: readonly CardId[]): PreparedCard[] {
  return ids.map(
    (id) =>
      pool.splice(
        pool.findIndex((card) => card.id === id),
        1,
      )[0]!,
  );
}

const editingOf = ({ table, definitions }: Game, { fighters = {} }: Start): Editing =>
  editingById(table, definitions, fighters, 'start.fighters');

function removedAtStart(game: Game, start: Start): Pair<readonly CardId[]> {
  const removed = editRemoved(editingOf(game, start), [[], []]);
  if (removed[0].length !== removed[1].length) {
    reject('start.fighters', 'must list equally many removed cards for both players, as cards leave the game in pairs');
  }
  if (start.fightDecks[0].length + removed[0].length > MAX_START) {
    reject('start.fightDecks', `must each have at most ${MAX_START} cards, counting that player's removed cards`);
  }
  return removed;
}

/** Moves a game that was dealt with a `start` to its Build step, and applies the start's edits. */
export function skipToBuildStep(game: Game, start: Start): void {
  const { table, decks } = game;
  game.turn = decks[0].fightDeck.length;
  game.round = game.turn + decks[0].removed.length - 1;
  const editing = editingOf(game, start);
  editPieces(editing, inForce(table, EDIT_RULES));
  const defeated = table.fighters.find((fighter) => beginsDefeated(table, fighter));
  if (!defeated) return;
  const state = isKo(defeated) ? 'is Knocked Out (KO)' : 'meets a defeat condition';
  reject(editing.pathOf(defeated), `${state}, so the game would be over before it begins`);
}
