import { requireViewer } from '../../core/contract.js';
import type { Board, DeckCard, FighterStatus, Pair, Player, Result } from '../board/board.js';
import { idsOf, showCards } from '../board/cards.js';
import type { Lineup } from '../board/lineup.js';
import { without } from '../board/lists.js';
import { newCorner, showBoard, showFighter } from '../board/ring.js';
import { byPlayer, firstSeatOf } from '../board/seats.js';
import { CARDS_PER_FIGHTER, type CardId, type Fighter, type FighterId } from '../fighter/fighter.js';
import { kitOf } from '../prepare/kit.js';
import { lineupOf } from '../prepare/lineup.js';
import { openGame } from '../saves/store.js';
import type { ConcedeAction, TagTeamAction } from './actions.js';
import { handOf } from './draft.js';
import { awaitedPlayers, promptFor, type Prompt } from './prompt.js';
import {
  CARDS_DRAWN,
  cardsInPlay,
  type Draft,
  type Game,
  type LastFight,
  type Stage,
  type TagTeamState,
} from './state.js';

/** Who can look at a game. */
export type TagTeamViewer = Player | 'spectator';

/** What everyone knows of one player's cards. */
export interface PlayerView {
  /** Their cards of the last Fight step in order, as far as it has got. */
  readonly played: readonly DeckCard[];
  /** Their Fight Deck as it was last seen whole. During a Fight step it lacks the newly inserted card. */
  readonly seenDeck: readonly DeckCard[];
  /** Their Fight Deck before the last insertion; none in the first round. */
  readonly previousDeck: readonly DeckCard[];
  /** How many cards their Fight Deck has. */
  readonly fightDeckSize: number;
  /** How many cards their Build Deck has, counting any that are drawn. */
  readonly buildDeckSize: number;
  /** Their cards that have left the game. */
  readonly removed: readonly CardId[];
  /** Their cards that have turned over. */
  readonly turned: readonly CardId[];
  /** Whether their next card resolves twice. */
  readonly doubled: boolean;
}

/** What only one player knows. */
export interface OwnView {
  /** The question put to them; `null` if the game is not waiting for them. */
  readonly prompt: Prompt | null;
  /** What they have answered, while the other player has not. */
  readonly answer: Exclude<TagTeamAction, ConcedeAction> | null;
  /** Their Fight Deck, top first. */
  readonly fightDeck: readonly DeckCard[];
  /** The three cards drawn in this Build step; none in other stages. */
  readonly drawn: readonly CardId[];
  /** The cards that they put under their Build Deck and have not drawn again; the last is lowest. */
  readonly underneath: readonly CardId[];
  /** During a draft: what they were dealt, what they now pick from, and what they discarded. */
  readonly draft: {
    readonly dealt: readonly FighterId[];
    readonly hand: readonly FighterId[];
    readonly discard: FighterId | null;
  } | null;
}

/** All that a viewer with a perfect memory knows, and all that a UI needs. */
export interface TagTeamView {
  /** Names the game. */
  readonly game: 'tag-team';
  /** The rules that this game follows. Absent means 1. */
  readonly rulesVersion?: number;
  /** Whose view it is. */
  readonly viewer: TagTeamViewer;
  /** What the game is waiting for. */
  readonly stage: Stage;
  /** Grows whenever the question changes. Both answers to one question share a step. */
  readonly step: number;
  /** The round, counted from 1; 0 before the first Fight step. A round ends with its Build step. */
  readonly round: number;
  /** The players who have yet to answer. */
  readonly waitingFor: readonly Player[];
  /** The four Fighters as they stand. */
  readonly fighters: Board;
  /** The definitions of the Fighters, in setup order; during a draft, the whole roster. */
  readonly definitions: readonly Fighter[];
  /** What everyone knows of each player's cards. */
  readonly players: Pair<PlayerView>;
  /** The tokens unleashed so far, by `<fighter id>/<bag id>`, in the order of the definition. */
  readonly revealed: Readonly<Record<string, readonly string[]>>;
  /** The viewer's secrets; `null` for a spectator. */
  readonly own: OwnView | null;
  /** The most recent Fight step; it has no events before the first. */
  readonly lastFight: LastFight;
  /** How the game ended; `null` while it goes on. */
  readonly result: Result | null;
}

export const VIEWERS: readonly TagTeamViewer[] = /* @__PURE__ */ Object.freeze([0, 1, 'spectator'] as const);
const BUILD_DECK_SIZE = 2 * (CARDS_PER_FIGHTER - 1);

/**
 * All that one viewer may know. It is safe to send to them.
 *
 * @throws A `RulesError` with the code `invalid-viewer` for anyone but `0`, `1` or `'spectator'`, or `invalid-state` if
 * `state` is not a state of this game.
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
/** The same for any viewer. A spectator's `own` is `null`. */
export function view(state: TagTeamState, viewer: TagTeamViewer): TagTeamView;
export function view(state: TagTeamState, viewer: TagTeamViewer): TagTeamView {
  const game = openGame(state);
  requireViewer(viewer, VIEWERS);
  const lineup = lineupOf(game.fighters);
  const fighters = game.draft ? draftBoard(game, game.draft) : showBoard(lineup, game.corners);
  return {
    game: 'tag-team',
    rulesVersion: game.rulesVersion,
    viewer,
    stage: game.stage,
    step: game.step,
    round: game.round,
    waitingFor: awaitedPlayers(game),
    fighters,
    // Lists are copied, since UIs sort and reverse them in place.
    definitions: game.fighters.slice(),
    players: [playerView(game, lineup, 0), playerView(game, lineup, 1)],
    revealed: revealedTokens(game, lineup),
    own: viewer === 'spectator' ? null : ownView(game, lineup, viewer),
    lastFight: { before: game.lastFight?.before ?? fighters, events: game.lastFight?.events.slice() ?? [] },
    result: game.result,
  };
}

function playerView(game: Game, lineup: Lineup, player: Player): PlayerView {
  const decks = game.decks[player];
  const inPlay = cardsInPlay(game, decks);
  const first = firstSeatOf(player);
  return {
    played: showCards(lineup, decks.fightDeck, 0, game.turn),
    seenDeck: showCards(lineup, game.turn === decks.fightDeck.length ? inPlay : decks.seenDeck),
    previousDeck: showCards(lineup, decks.seenDeck),
    fightDeckSize: inPlay.length,
    buildDeckSize: decks.buildDeck.length,
    removed: decks.removed.slice(),
    turned: game.draft ? [] : [...game.corners[first]!.turned, ...game.corners[first + 1]!.turned],
    doubled: game.doubled[player],
  };
}

function ownView(game: Game, lineup: Lineup, player: Player): OwnView {
  const { draft } = game;
  const decks = game.decks[player];
  const { buildDeck } = decks;
  const drawn = game.stage === 'build' ? CARDS_DRAWN : 0;
  const neverDrawn = BUILD_DECK_SIZE - CARDS_DRAWN * (BUILD_DECK_SIZE - buildDeck.length);
  return {
    prompt: promptFor(game, player),
    answer: game.answers[player],
    fightDeck: showCards(lineup, cardsInPlay(game, decks)),
    drawn: idsOf(lineup, buildDeck, 0, drawn),
    underneath: idsOf(lineup, buildDeck, Math.max(drawn, neverDrawn)),
    draft: draft && {
      dealt: draft.dealt[player].slice(),
      hand: handOf(draft, player),
      discard: draft.discards[player],
    },
  };
}

function revealedTokens({ corners }: Game, { kits }: Lineup): Record<string, readonly string[]> {
  const revealed: Record<string, readonly string[]> = {};
  corners.forEach(({ bags }, seat) => {
    for (const { id, key, contents } of kits[seat]!.bags) revealed[key] = without(contents, bags[id]!);
  });
  return revealed;
}

function draftBoard({ fighters }: Game, { picks }: Draft): Board {
  const empty: FighterStatus = { id: '', hp: 0, maxHp: 0, power: 0, counters: {}, form: null, retired: [], ko: false };
  return byPlayer((player) => {
    const picked = fighters.find(({ id }) => id === picks?.[player]);
    return [picked ? showFighter(lineupOf([picked]), [newCorner(kitOf(picked), 0, {})], 0) : empty, empty] as const;
  });
}
