import { shuffled, type Random } from '../../core/random.js';
import type { Pair } from '../board/board.js';
import { buildCardsOf, numberOf } from '../board/cards.js';
import { without } from '../board/lists.js';
import { newCorner, type Ring } from '../board/ring.js';
import { PLAYERS } from '../board/seats.js';
import { correctionsOf } from '../corrections.js';
import type { TagTeamEvent } from '../events.js';
import type { CardId } from '../fighter/fighter.js';
import { lineupOf } from '../prepare/lineup.js';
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

export function ringOf({ fighters, corners, doubled, rulesVersion }: Game, log: TagTeamEvent[] | null): Ring {
  return { lineup: lineupOf(fighters), corners, doubled, log, corrections: correctionsOf(rulesVersion) };
}

/** All the chance in a game: shuffles the Build Decks and bags of `game.fighters`, and sets up their boards. */
export function deal(game: Game, random: Random, fixed: Fixed, log: TagTeamEvent[] | null): void {
  const stack = <Item>(items: readonly Item[], top?: readonly Item[]): Item[] =>
    top ? [...top, ...shuffled(without(items, top), random)] : shuffled(items, random);

  const lineup = lineupOf(game.fighters);
  for (const player of PLAYERS) {
    const top = fixed.buildDecks?.[player].map((id) => numberOf(lineup, player, id)!);
    game.decks[player].buildDeck = stack(buildCardsOf(lineup, player), top);
  }
  const drawn: FormChoice[] = [];
  lineup.kits.forEach((kit, seat) => {
    const { firstForm } = kit;
    const bags: Record<string, string[]> = {};
    for (const { id, key, contents } of kit.bags) bags[id] = stack(contents, fixed.bags?.[key]);
    game.corners.push(newCorner(kit, seat, bags));
    if (firstForm?.by !== 'chance') return;
    drawn.push({ seat, form: stack(kit.formIds, fixed.bags?.[`${kit.id}/${firstForm.bag}`])[0]! });
  });
  game.result = setUpBoards(ringOf(game, log), drawn);
}
