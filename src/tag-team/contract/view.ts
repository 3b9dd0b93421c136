import { requireViewer } from '../../core/contract.js';
import {
  byPlayer,
  type Board,
  type CardId,
  type DeckCard,
  type FighterId,
  type Pair,
  type Player,
  type Result,
} from '../board/board.js';
import type { Fighter } from '../fighter/fighter.js';
import type { ConcedeAction, EndAction, TagTeamAction } from '../game/actions.js';
import { handOf, type Draft } from '../game/draft.js';
import { CARDS_DRAWN, cardsInPlay, type Game, type LastFight, type Stage } from '../game/game.js';
import { awaitedPlayers, drawnBy, promptFor, type Prompt } from '../game/prompt.js';
import type { TagTeamState } from '../saves/format.js';
import { openGame } from '../saves/load.js';
import { idsOf, without } from '../table/lists.js';
import type { PreparedCard } from '../table/prepared.js';
import { showBoard, showRevealed, showTurned } from '../table/show.js';
import { boardOfFirstPicks } from './board-after.js';

/** Who can look at a game. */
export type TagTeamViewer = Player | 'spectator';

/** What everyone knows about one player's cards. */
export interface PlayerView {
  /** The cards that the player has revealed in the current or most recent Fight step, in order. */
  readonly played: readonly DeckCard[];
  /**
   * The player's Fight Deck as it was when it was last seen in full. During a Fight step, the list lacks the newly
   * inserted card.
   */
  readonly seenDeck: readonly DeckCard[];
  /** The player's Fight Deck before the last insertion. The list is empty in the first round. */
  readonly previousDeck: readonly DeckCard[];
  /** How many cards the player's Fight Deck has. */
  readonly fightDeckSize: number;
  /** How many cards the player's Build Deck has, including any that are drawn. */
  readonly buildDeckSize: number;
  /** The player's cards that have left the game. */
  readonly removed: readonly CardId[];
  /**
   * The Starting Cards in `removed` whose starred copy is still in the game and has never been revealed. The field is
   * present only if there are any, which can happen only if a `start` left a starred card in the Build Deck.
   */
  readonly starredNotRemoved?: readonly CardId[];
  /** The player's cards that have turned over. */
  readonly turned: readonly CardId[];
  /** Whether the player's next card resolves twice. */
  readonly doubled: boolean;
}

/** What only one player knows. */
export interface OwnView {
  /** The question that the game is asking this player; `null` if the game is not waiting for them. */
  readonly prompt: Prompt | null;
  /** The action that this player has sent, while the game still waits for the other player. */
  readonly answer: Exclude<TagTeamAction, ConcedeAction | EndAction> | null;
  /** The player's Fight Deck, top first. */
  readonly fightDeck: readonly DeckCard[];
  /** The three cards drawn in this Build step. The list is empty in other stages. */
  readonly drawn: readonly CardId[];
  /** The cards that the player put under their Build Deck and has not drawn again; the last is lowest. */
  readonly underneath: readonly CardId[];
  /**
   * The indexes of the starred cards in `[...drawn, ...underneath]`. The field is present only if there are any, which
   * can happen only if a `start` left a starred card in the Build Deck.
   */
  readonly starredAt?: readonly number[];
  /**
   * During a draft: the Fighters that the player was dealt, those that they can pick from now, and the one that they
   * discarded.
   */
  readonly draft: {
    readonly dealt: readonly FighterId[];
    readonly hand: readonly FighterId[];
    readonly discard: FighterId | null;
  } | null;
}

/** Everything that a viewer with a perfect memory knows about a game, which is all that a UI needs. */
export interface TagTeamView {
  /** The name of the game. */
  readonly game: 'tag-team';
  /** The rules version that this game follows. */
  readonly rulesVersion: number;
  /** The viewer for whom this view was made. */
  readonly viewer: TagTeamViewer;
  /** What the game is waiting for. */
  readonly stage: Stage;
  /**
   * A counter that grows whenever the game asks something new. Both players' answers to one question carry the same
   * step.
   */
  readonly step: number;
  /** The round, counted from 1; 0 before the first Fight step. A round ends with its Build step. */
  readonly round: number;
  /** The players who have yet to answer. */
  readonly waitingFor: readonly Player[];
  /** The four Fighters' current HP, Power, counters and forms. */
  readonly fighters: Board;
  /** The definitions of the Fighters, in setup order; during a draft, the whole roster. */
  readonly definitions: readonly Fighter[];
  /** What everyone knows about each player's cards. */
  readonly players: Pair<PlayerView>;
  /** The tokens unleashed so far, by `<fighter id>/<bag id>`, in the order of the bag's definition. */
  readonly revealed: Readonly<Record<string, readonly string[]>>;
  /** The viewer's secrets; `null` for a spectator. */
  readonly own: OwnView | null;
  /** The most recent Fight step. It has no events before the game's first Fight step, or in a view from `viewOf`. */
  readonly lastFight: LastFight;
  /** How the game ended; `null` while it goes on. */
  readonly result: Result | null;
}

export const VIEWERS: readonly TagTeamViewer[] = [0, 1, 'spectator'];

/**
 * Returns everything that one viewer may know about a game. The view is safe to send to that viewer.
 *
 * @throws A `RulesError` with the code `invalid-viewer` for anyone but `0`, `1` or `'spectator'`, or `invalid-state` if
 * `state` is damaged or is not a state of this game.
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createGame, view } from 'tag-team-rules/tag-team';
 *
 * const state = createGame({ teams: [[joan, golem], [bodvar, shango]], seed: 'example' });
 * view(state, 0).fighters[0][0].hp; // => 18
 * view(state, 0).own.prompt?.type; // => 'lead'
 * view(state, 'spectator').own; // => null
 * ```
 */
export function view(state: TagTeamState, viewer: Player): TagTeamView & { readonly own: OwnView };
/** Returns the view of a player or a spectator. A spectator's `own` is `null`. */
export function view(state: TagTeamState, viewer: TagTeamViewer): TagTeamView;
export function view(state: TagTeamState, viewer: TagTeamViewer): TagTeamView {
  const game = openGame(state);
  requireViewer(viewer, VIEWERS);
  // `fighters` and `lastFight.before` must be different objects, because a UI's store may update a view in place.
  const board = (): Board => (game.draft ? draftBoard(game, game.draft) : showBoard(game.table));
  return {
    game: 'tag-team',
    rulesVersion: game.rulesVersion,
    viewer,
    stage: game.stage,
    step: game.step,
    round: game.round,
    waitingFor: awaitedPlayers(game),
    fighters: board(),
    // Lists are copied, since UIs sort and reverse them in place.
    definitions: [...game.definitions],
    players: [playerView(game, 0), playerView(game, 1)],
    revealed: showRevealed(game.table),
    own: viewer === 'spectator' ? null : ownView(game, viewer),
    lastFight: { before: game.lastFight?.before ?? board(), events: [...(game.lastFight?.events ?? [])] },
    result: game.result,
  };
}

function playerView(game: Game, player: Player): PlayerView {
  const decks = game.decks[player];
  const inPlay = cardsInPlay(game, decks);
  const shown: PlayerView = {
    played: showCards(decks.fightDeck, game.turn),
    seenDeck: showCards(game.turn === decks.fightDeck.length ? inPlay : decks.previousDeck),
    previousDeck: showCards(decks.previousDeck),
    fightDeckSize: inPlay.length,
    buildDeckSize: decks.buildDeck.length,
    removed: [...decks.removed],
    turned: game.draft ? [] : showTurned(game.table, player),
    doubled: game.table.doubled[player],
  };
  if (decks.removed.length === 0) return shown;
  // The Build Deck and the face-down cards are searched together, so that this does not show what was inserted.
  const unseen = without([...decks.buildDeck, ...decks.fightDeck.slice(game.turn)], decks.previousDeck);
  const starredNotRemoved = idsOf(unseen.filter(({ id, starred }) => starred && decks.removed.includes(id))).sort();
  return starredNotRemoved.length > 0 ? { ...shown, starredNotRemoved } : shown;
}

function ownView(game: Game, player: Player): OwnView {
  const { draft } = game;
  const decks = game.decks[player];
  const { buildDeck } = decks;
  const drawn = game.stage === 'build' ? CARDS_DRAWN : 0;
  const neverDrawn = buildDeck.length - (CARDS_DRAWN - 1) * game.builds;
  const underneath = buildDeck.slice(Math.max(drawn, neverDrawn));
  const own: OwnView = {
    prompt: promptFor(game, player),
    answer: game.answers[player],
    fightDeck: showCards(cardsInPlay(game, decks)),
    drawn: drawn > 0 ? drawnBy(decks) : [],
    underneath: idsOf(underneath),
    draft: draft && {
      dealt: draft.dealt[player].slice(),
      hand: handOf(draft, player),
      discard: draft.discards[player],
    },
  };
  if (!buildDeck.some(({ starred }) => starred)) return own;
  const starredAt = [...buildDeck.slice(0, drawn), ...underneath].flatMap(({ starred }, i) => (starred ? i : []));
  return starredAt.length > 0 ? { ...own, starredAt } : own;
}

/** The top `count` cards. */
function showCards(cards: readonly PreparedCard[], count = cards.length): DeckCard[] {
  const shown = new Array<DeckCard>(Math.min(count, cards.length));
  for (let i = 0; i < shown.length; i++) shown[i] = cards[i]!.shown;
  return shown;
}

const draftBoard = ({ definitions }: Game, { picks }: Draft): Board =>
  boardOfFirstPicks(byPlayer((player) => definitions.find(({ id }) => id === picks?.[player])));
