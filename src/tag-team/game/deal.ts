import { shuffled, type Random } from '../../core/random.js';
import type { Pair, Player } from '../board/board.js';
import { kitOf } from '../prepare/kit.js';
import { lineupOf } from '../prepare/lineup.js';
import { without } from '../board/lists.js';
import { newCorner, type Ring } from '../board/ring.js';
import { firstSeatOf, PLAYERS } from '../board/seats.js';
import type { TagTeamEvent } from '../events.js';
import type { CardId, Fighter } from '../fighter/fighter.js';
import { setUpBoards, type FormChoice } from '../turn/between-turns.js';
import type { Game } from './state.js';

/** Stands in for chance, in tests and recorded games. The first item is on top; what a list leaves out is shuffled beneath. */
export interface Fixed {
  /** Each player's Build Deck. */
  readonly buildDecks?: Pair<readonly CardId[]>;
  /** Bags by `<fighter id>/<bag id>`, such as `mephisto/serpent`. */
  readonly bags?: Readonly<Record<string, readonly string[]>>;
}

export const DRAFT_STREAM = 0;
export const DEAL_STREAM = 1;

export function ringOf({ fighters, corners, doubled }: Game, log: TagTeamEvent[] | null): Ring {
  return { lineup: lineupOf(fighters), corners, doubled, log };
}

/** A player's 18 cards that are not starred, unshuffled. */
export function buildCardsOf(fighters: readonly Fighter[], player: Player): CardId[] {
  const first = firstSeatOf(player);
  return kitOf(fighters[first]!).buildCards.concat(kitOf(fighters[first + 1]!).buildCards);
}

/** All the chance in a game: shuffles the Build Decks and bags of `game.fighters`, and sets up their boards. */
export function deal(game: Game, random: Random, fixed: Fixed, log: TagTeamEvent[] | null): void {
  const stack = (items: readonly string[], top?: readonly string[]): string[] =>
    top ? [...top, ...shuffled(without(items, top), random)] : shuffled(items, random);

  for (const player of PLAYERS) {
    game.decks[player].buildDeck = stack(buildCardsOf(game.fighters, player), fixed.buildDecks?.[player]);
  }
  const drawn: FormChoice[] = [];
  lineupOf(game.fighters).kits.forEach((kit, seat) => {
    const { firstForm } = kit;
    const bags: Record<string, string[]> = {};
    for (const { id, key, contents } of kit.bags) bags[id] = stack(contents, fixed.bags?.[key]);
    game.corners.push(newCorner(kit, seat, bags));
    if (firstForm?.by !== 'chance') return;
    const forms = kit.forms.map(({ id }) => id);
    drawn.push({ seat, form: stack(forms, fixed.bags?.[`${kit.id}/${firstForm.bag}`])[0]! });
  });
  game.result = setUpBoards(ringOf(game, log), drawn);
}
