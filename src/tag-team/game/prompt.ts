import { PLAYERS, type CardId, type FighterId, type Player } from '../board/board.js';
import { idsOf } from '../table/lists.js';
import { teamOf } from '../table/table.js';
import { choiceOf } from '../turn/between-turns.js';
import { handOf } from './draft.js';
import type { Decks, Game } from './game.js';

/**
 * The question that the game is asking one player. The prompt's `type` is the type of the action that answers it.
 *
 * - `draft`: pick one of `options`, and discard another if `discard` is `true`.
 * - `lead`: name the Fighter whose Starting Card goes on top.
 * - `choose`: pick one of `options` as the form that `fighter` enters.
 * - `build`: insert one of `drawn` at a position from 0 to `deckSize`.
 */
export type Prompt =
  | { readonly type: 'draft'; readonly options: readonly FighterId[]; readonly discard: boolean }
  | { readonly type: 'lead'; readonly options: readonly FighterId[] }
  | { readonly type: 'choose'; readonly fighter: FighterId; readonly options: readonly string[] }
  | { readonly type: 'build'; readonly drawn: readonly CardId[]; readonly deckSize: number };

/** Whether a player's board has a choice with more than one option. */
export const hasChoice = ({ table }: Game, player: Player): boolean =>
  (choiceOf(table, player)?.options.length ?? 0) > 1;

export function isAwaited(game: Game, player: Player): boolean {
  return game.stage !== 'over' && !game.answers[player] && (game.stage !== 'choose' || hasChoice(game, player));
}

export const awaitedPlayers = (game: Game): Player[] => PLAYERS.filter((player) => isAwaited(game, player));

/** The top three cards of a Build Deck. */
export const drawnBy = ({ buildDeck }: Decks): CardId[] => [buildDeck[0]!.id, buildDeck[1]!.id, buildDeck[2]!.id];

/** `null` if the game is not waiting for this player. */
export function promptFor(game: Game, player: Player): Prompt | null {
  if (!isAwaited(game, player)) return null;
  switch (game.stage) {
    case 'draft': {
      const draft = game.draft!;
      return { type: 'draft', options: handOf(draft, player), discard: draft.competitive && !draft.picks };
    }
    case 'lead':
      return { type: 'lead', options: idsOf(teamOf(game.table, player)) };
    case 'choose': {
      const { fighter, options } = choiceOf(game.table, player)!;
      return { type: 'choose', fighter: fighter.id, options };
    }
    default: {
      const decks = game.decks[player];
      const deckSize = decks.fightDeck.length - game.removedTurns.length;
      return { type: 'build', drawn: drawnBy(decks), deckSize };
    }
  }
}
