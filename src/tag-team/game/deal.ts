import { shuffled, type Random } from '../../core/random.js';
import type { CardId, Pair } from '../board/board.js';
import { PLAYERS } from '../board/players.js';
import { preparedOf } from '../fighter/parse.js';
import { idsOf, without } from '../table/lists.js';
import { allCardsOf, buildCardsOf, newTable, refillBag } from '../table/table.js';
import { setUpBoards, type ChosenForm } from '../turn/between-turns.js';
import type { Game } from './game.js';
import { takeCards, type Start } from './start.js';

/** Stands in for chance, in tests and recorded games. The first item is on top; what a list leaves out is shuffled beneath. */
export interface Fixed {
  /** Each player's Build Deck. */
  readonly buildDecks?: Pair<readonly CardId[]>;
  /** Bags by `<fighter id>/<bag id>`, such as `mephisto/serpent`. */
  readonly bags?: Readonly<Record<string, readonly string[]>>;
}

export const DRAFT_STREAM = 0;
export const DEAL_STREAM = 1;

/** All the chance in a game: shuffles the Build Decks and bags of `game.definitions`, and sets up their boards. */
export function deal(game: Game, random: Random, fixed: Fixed, start?: Start): void {
  const stack = <Item>(items: readonly Item[], top?: readonly Item[]): Item[] =>
    top ? [...top, ...shuffled(without(items, top), random)] : shuffled(items, random);

  const table = newTable(game.table.corrections, game.definitions.map(preparedOf));
  table.log = game.table.log;
  game.table = table;
  for (const player of PLAYERS) {
    const decks = game.decks[player];
    const pool = start ? allCardsOf(table, player) : buildCardsOf(table, player);
    if (start) decks.fightDeck = takeCards(pool, start.fightDecks[player]);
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
