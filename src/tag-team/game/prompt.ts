import type { Player } from '../board/board.js';
import { idsOf } from '../board/cards.js';
import type { Lineup } from '../board/lineup.js';
import { firstSeatOf, PLAYERS, seatsOf, type Seat } from '../board/seats.js';
import type { CardId, FighterId } from '../fighter/fighter.js';
import { kitOf } from '../prepare/kit.js';
import { lineupOf } from '../prepare/lineup.js';
import { formsLeft, needsForm } from '../turn/forms.js';
import { handOf } from './draft.js';
import { CARDS_DRAWN, type Game } from './state.js';

/**
 * The question put to one player; its `type` is that of the action that answers it.
 *
 * - `draft`: pick one of `options`, and discard another if `discard` is set.
 * - `lead`: name the Fighter whose Starting Card goes on top.
 * - `choose`: pick one of `options` for `fighter`'s board.
 * - `build`: insert one of `drawn` at a position from 0 to `deckSize`.
 */
export type Prompt =
  | { readonly type: 'draft'; readonly options: readonly FighterId[]; readonly discard: boolean }
  | { readonly type: 'lead'; readonly options: readonly FighterId[] }
  | { readonly type: 'choose'; readonly fighter: FighterId; readonly options: readonly string[] }
  | { readonly type: 'build'; readonly drawn: readonly CardId[]; readonly deckSize: number };

/** The first of a player's Fighters who is waiting for a form. */
export function choosingSeat({ kits }: Lineup, { corners }: Game, player: Player): Seat | undefined {
  const first = firstSeatOf(player);
  if (needsForm(kits[first]!, corners[first]!)) return first;
  return needsForm(kits[first + 1]!, corners[first + 1]!) ? first + 1 : undefined;
}

export const optionsAt = (game: Game, seat: Seat): string[] =>
  formsLeft(kitOf(game.fighters[seat]!), game.corners[seat]!).slice();

/** Whether a player's board has a choice with more than one option. */
export function hasChoice(game: Game, player: Player): boolean {
  const lineup = lineupOf(game.fighters);
  const seat = choosingSeat(lineup, game, player);
  return seat !== undefined && lineup.kits[seat]!.forms.length - game.corners[seat]!.retired.length > 1;
}

export function isAwaited(game: Game, player: Player): boolean {
  return game.stage !== 'over' && !game.answers[player] && (game.stage !== 'choose' || hasChoice(game, player));
}

export const awaitedPlayers = (game: Game): Player[] => PLAYERS.filter((player) => isAwaited(game, player));

/** `null` if the game is not waiting for this player. */
export function promptFor(game: Game, player: Player): Prompt | null {
  if (!isAwaited(game, player)) return null;
  switch (game.stage) {
    case 'draft': {
      const draft = game.draft!;
      return { type: 'draft', options: handOf(draft, player), discard: draft.competitive && !draft.picks };
    }
    case 'lead':
      return { type: 'lead', options: seatsOf(player).map((seat) => game.fighters[seat]!.id) };
    case 'choose': {
      const seat = choosingSeat(lineupOf(game.fighters), game, player)!;
      return { type: 'choose', fighter: game.fighters[seat]!.id, options: optionsAt(game, seat) };
    }
    default: {
      const decks = game.decks[player];
      return {
        type: 'build',
        drawn: idsOf(lineupOf(game.fighters), decks.buildDeck, 0, CARDS_DRAWN),
        deckSize: decks.fightDeck.length - game.removedTurns.length,
      };
    }
  }
}
