import { createRandom, keyOf, shuffled } from '../../core/random.js';
import { byPlayer, PLAYERS, rivalOf, type FighterId, type Pair, type Player } from '../board/board.js';
import type { Fighter } from '../fighter/fighter.js';
import type { DraftAction } from './actions.js';
import { deal, DEAL_STREAM, DRAFT_STREAM } from './deal.js';
import type { Game } from './game.js';

export interface Draft {
  /** The state holds the seed only until the teams are known and the cards can be shuffled. */
  readonly seed: string;
  readonly bags: Readonly<Record<string, readonly string[]>>;
  readonly competitive: boolean;
  /** What each player was dealt. */
  readonly dealt: Pair<readonly FighterId[]>;
  /** `null` until the first picks are revealed. */
  readonly picks: Pair<FighterId> | null;
  readonly discards: Pair<FighterId | null>;
}

export function dealDraft(roster: readonly Fighter[], seed: string, competitive: boolean, bags: Draft['bags']): Draft {
  const ids = shuffled(roster, createRandom(keyOf(seed), DRAFT_STREAM)).map(({ id }) => id);
  const half = Math.floor(ids.length / 2);
  const dealt = byPlayer((player) => ids.slice(player * half, (player + 1) * half));
  return { seed, bags, competitive, dealt, picks: null, discards: [null, null] };
}

/** The Fighters that a player picks from: first those dealt to them, and then those that the other player left. */
export function handOf({ dealt, picks, discards }: Draft, player: Player): readonly FighterId[] {
  const rival = rivalOf(player);
  return picks ? dealt[rival].filter((id) => id !== picks[rival] && id !== discards[rival]) : dealt[player].slice();
}

/** Reveals both picks. The second pair completes the teams, and the game is dealt. */
export function revealPicks(game: Game, answers: Pair<DraftAction>): void {
  const draft = game.draft!;
  const picks = byPlayer((player) => answers[player].fighter);
  game.table.log?.push({ type: 'drafted', fighters: picks });
  const firstPicks = draft.picks;
  if (!firstPicks) {
    game.draft = { ...draft, picks, discards: byPlayer((player) => answers[player].discard ?? null) };
    return;
  }
  const roster = game.definitions;
  const ids = PLAYERS.flatMap((player) => [firstPicks[player], picks[player]]);
  game.definitions = ids.map((id) => roster.find((fighter) => fighter.id === id)!);
  game.draft = null;
  deal(game, createRandom(keyOf(draft.seed), DEAL_STREAM), { bags: draft.bags });
}
