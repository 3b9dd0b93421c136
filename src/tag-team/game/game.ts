import type { Board, CardId, Result } from '../board/board.js';
import type { TagTeamEvent } from '../board/events.js';
import type { Fighter } from '../fighter/fighter.js';
import type { PreparedCard } from '../table/prepared.js';
import { copyTable, newTable, type Table } from '../table/table.js';
import type { Answer } from './actions.js';
import type { Draft } from './draft.js';
import { overridesOf } from './versions.js';

/**
 * The kind of action that the game is waiting for, or `over`. A Fight step is not a stage, because it needs no
 * decision.
 */
export type Stage = 'draft' | 'choose' | 'lead' | 'build' | 'over';

/** The most recent Fight step, for a UI to replay. */
export interface LastFight {
  /** The board before the first of the events. */
  readonly before: Board;
  /** Every event since the previous Build step: Instant Bonuses, turns and choices of form. */
  readonly events: readonly TagTeamEvent[];
}

export const CARDS_DRAWN = 3;

/** One player's cards. Its lists are replaced and never changed, so a shallow copy is enough. */
export interface Decks {
  /** The Fight Deck as it was when the last Fight step began; see {@link cardsInPlay}. */
  fightDeck: readonly PreparedCard[];
  /** The Fight Deck before the last insertion, which the other player has seen. */
  previousDeck: readonly PreparedCard[];
  /** Top first. Drawn cards stay on top until both players have built. */
  buildDeck: readonly PreparedCard[];
  removed: readonly CardId[];
}

/** A game in the mutable form that the engine plays on. */
export interface Game {
  readonly rulesVersion: number;
  step: number;
  stage: Stage;
  round: number;
  /** How many Build steps have been played. */
  builds: number;
  /** How many cards each player has revealed in this round's Fight step. */
  turn: number;
  /** The turns of this round, counted from 0, whose cards have left the game. */
  removedTurns: readonly number[];
  /** In setup order; during a draft, the roster. */
  definitions: readonly Fighter[];
  draft: Draft | null;
  table: Table;
  readonly decks: [Decks, Decks];
  /** Kept secret until both players have answered. */
  answers: [Answer | null, Answer | null];
  lastFight: LastFight | null;
  result: Result | null;
}

const noDecks = (): Decks => ({ fightDeck: [], previousDeck: [], buildDeck: [], removed: [] });

export function newGame(definitions: readonly Fighter[], draft: Draft | null, rulesVersion: number): Game {
  return {
    rulesVersion,
    step: 0,
    stage: draft ? 'draft' : 'lead',
    round: 0,
    builds: 0,
    turn: 0,
    removedTurns: [],
    definitions,
    draft,
    table: newTable(overridesOf(rulesVersion), []),
    decks: [noDecks(), noDecks()],
    answers: [null, null],
    lastFight: null,
    result: null,
  };
}

/** A private copy that can be played on in place, with events off. */
export function copyGame(game: Game): Game {
  const {
    rulesVersion,
    step,
    stage,
    round,
    turn,
    removedTurns,
    definitions,
    draft,
    decks,
    answers,
    lastFight,
    result,
  } = game;
  return {
    rulesVersion,
    step,
    stage,
    round,
    builds: game.builds,
    turn,
    removedTurns,
    definitions,
    draft,
    table: copyTable(game.table),
    decks: [copyDecks(decks[0]), copyDecks(decks[1])],
    answers: [answers[0], answers[1]],
    lastFight,
    result,
  };
}

const copyDecks = ({ fightDeck, previousDeck, buildDeck, removed }: Decks): Decks => ({
  fightDeck,
  previousDeck,
  buildDeck,
  removed,
});

/** A Fight Deck without the cards that have left the game in this round. */
export function cardsInPlay({ removedTurns }: Game, { fightDeck }: Decks): readonly PreparedCard[] {
  return removedTurns.length === 0 ? fightDeck : fightDeck.filter((_, turn) => !removedTurns.includes(turn));
}
