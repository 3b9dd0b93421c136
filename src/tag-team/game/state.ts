import type { Board, Pair, Result } from '../board/board.js';
import type { CardNumber } from '../board/cards.js';
import { copyCorners, type Pieces } from '../board/ring.js';
import type { TagTeamEvent } from '../events.js';
import type { CardId, Fighter, FighterId } from '../fighter/fighter.js';
import type { Answer } from './actions.js';

/** A whole game, secrets included. It is plain, frozen JSON: save it with `JSON.stringify`, and read it through `view`. */
export interface TagTeamState {
  /** Names the game. */
  readonly game: 'tag-team';
  /** The version of the save format. */
  readonly version: number;
  /** The rules that this game is played to its end under. Absent means 1. */
  readonly rulesVersion?: number;
}

/** What the game is waiting for. A Fight step is no stage, since it plays through by itself. */
export type Stage = 'draft' | 'choose' | 'lead' | 'build' | 'over';

/** The most recent Fight step, for a UI to replay. */
export interface LastFight {
  /** The board before the first of the events. */
  readonly before: Board;
  /** Everything since the Build step before it: Instant Bonuses, turns and boards' choices. */
  readonly events: readonly TagTeamEvent[];
}

export const CARDS_DRAWN = 3;

/** One player's cards. Its lists are replaced, never changed, so a shallow copy is a whole one. */
export interface Decks {
  /** As the last Fight step began; see {@link cardsInPlay}. */
  fightDeck: readonly CardNumber[];
  /** The Fight Deck before the last insertion, which the other player has seen. */
  seenDeck: readonly CardNumber[];
  /** Top first. Drawn cards stay on top until both players have built. */
  buildDeck: readonly CardNumber[];
  removed: readonly CardId[];
}

export interface Draft {
  /** Kept only until the teams are known and the cards can be shuffled. */
  readonly seed: string;
  readonly bags: Readonly<Record<string, readonly string[]>>;
  readonly competitive: boolean;
  /** What each player was dealt. */
  readonly dealt: Pair<readonly FighterId[]>;
  /** `null` until the first picks are revealed. */
  readonly picks: Pair<FighterId> | null;
  readonly discards: Pair<FighterId | null>;
}

/** A game as the engine plays on it, in place. */
export interface Game extends Pieces {
  readonly rulesVersion: number;
  step: number;
  stage: Stage;
  round: number;
  /** How many cards each player has revealed in this round's Fight step. */
  turn: number;
  /** The turns of this round, counted from 0, whose cards have left the game. */
  removedTurns: readonly number[];
  /** By seat; during a draft, the roster. */
  fighters: readonly Fighter[];
  draft: Draft | null;
  readonly decks: [Decks, Decks];
  /** Kept secret until both players have answered. */
  readonly answers: [Answer | null, Answer | null];
  lastFight: LastFight | null;
  result: Result | null;
}

export const noDecks = (): Decks => ({ fightDeck: [], seenDeck: [], buildDeck: [], removed: [] });

export function newGame(fighters: readonly Fighter[], draft: Draft | null, rulesVersion: number): Game {
  return {
    rulesVersion,
    step: 0,
    stage: draft ? 'draft' : 'lead',
    round: 0,
    turn: 0,
    removedTurns: [],
    fighters,
    draft,
    corners: [],
    doubled: [false, false],
    decks: [noDecks(), noDecks()],
    answers: [null, null],
    lastFight: null,
    result: null,
  };
}

const copyDecks = ({ fightDeck, seenDeck, buildDeck, removed }: Decks): Decks => ({
  fightDeck,
  seenDeck,
  buildDeck,
  removed,
});

/** A private copy that can be played on in place. */
export function copyGame(game: Game): Game {
  const { rulesVersion, step, stage, round, turn, removedTurns, fighters, draft, doubled, decks, answers } = game;
  return {
    rulesVersion,
    step,
    stage,
    round,
    turn,
    removedTurns,
    fighters,
    draft,
    corners: draft ? [] : copyCorners(game.corners),
    doubled: [doubled[0], doubled[1]],
    decks: [copyDecks(decks[0]), copyDecks(decks[1])],
    answers: [answers[0], answers[1]],
    lastFight: game.lastFight,
    result: game.result,
  };
}

/** A Fight Deck without the cards that have left the game in this round. */
export function cardsInPlay({ removedTurns }: Game, { fightDeck }: Decks): readonly CardNumber[] {
  return removedTurns.length === 0 ? fightDeck : fightDeck.filter((_, turn) => !removedTurns.includes(turn));
}
