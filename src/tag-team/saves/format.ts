// The stored shape of a game and of a Position. Any change to a released format needs a migration in `legacy/`.
import type { SizeLimits } from '../../core/json.js';
import type { Format } from '../../core/save.js';
import type { CardId, Pair, Result } from '../board/board.js';
import type { Fighter } from '../fighter/fighter.js';
import type { Answer } from '../game/actions.js';
import type { Draft } from '../game/draft.js';
import type { LastFight, Stage } from '../game/game.js';
import { GAME_MIGRATIONS, POSITION_MIGRATIONS, RULES_VERSION } from '../game/versions.js';

/**
 * A whole game, secrets included. It is plain, frozen JSON: save it with `JSON.stringify`, and read it through `view`.
 */
export interface TagTeamState {
  /** The name of the game. */
  readonly game: 'tag-team';
  /** The version of the save format. */
  readonly version: number;
  /** The rules version that the game began with. The game follows this version to its end. */
  readonly rulesVersion: number;
}

/**
 * The four Fighters and their pieces between two turns, without decks. A Position is plain, frozen JSON whose other
 * fields are private: read the board from the {@link Outcome} that returned the Position.
 */
export interface Position {
  /** Marks the value as a Position. */
  readonly game: 'tag-team-position';
  /** The version of the save format. */
  readonly version: number;
  /** The rules version that the Position follows. */
  readonly rulesVersion: number;
}

/** One Fighter's pieces. */
export interface SavedPieces {
  readonly hp: number;
  readonly power: number;
  readonly form: string | null;
  readonly knockedOut: boolean;
  /** The Fighter's counters and who carries their tokens, packed as `table/counts.ts` describes. */
  readonly counts: readonly number[];
  readonly retired: readonly string[];
  readonly turned: readonly CardId[];
  readonly bags: Readonly<Record<string, readonly string[]>>;
}

export const CARD_NUMBERS = 16;

/**
 * Decks are stored as card numbers. A card's number is 16 times its Fighter's index, plus 0 for the starred copy or
 * else its position in `cards`, counted from 1.
 */
export interface SavedDecks {
  readonly fightDeck: readonly number[];
  readonly previousDeck: readonly number[];
  readonly buildDeck: readonly number[];
  readonly removed: readonly CardId[];
}

/** What a game and a Position both store. */
export interface SavedTable {
  readonly rulesVersion: number;
  /** In setup order; during a draft, the roster. */
  readonly fighters: readonly Fighter[];
  readonly pieces: readonly SavedPieces[];
  readonly doubled: Pair<boolean>;
  readonly result: Result | null;
}

export interface SavedGame extends TagTeamState, SavedTable {
  readonly step: number;
  readonly stage: Stage;
  readonly round: number;
  readonly builds: number;
  readonly turn: number;
  readonly removedTurns: readonly number[];
  readonly draft: Draft | null;
  readonly decks: Pair<SavedDecks>;
  readonly answers: Pair<Answer | null>;
  readonly lastFight: LastFight | null;
}

/** What a Position remembers of the players' cards. */
export interface CardHistory<Card> {
  /** Each player's cards since `resolveBonuses` was last called, or since the Position began. */
  played: Pair<readonly Card[]>;
  /** The turns in `played`, counted from 0, whose cards have left the game. */
  removedTurns: readonly number[];
  /** Each player's whole Fight Deck as it was before the cards in `played`. Both are empty if they are not known. */
  seenDecks: Pair<readonly Card[]>;
  /** Whether `played` begins right after a Build step. */
  hasBuilt: boolean;
  /** Each player's cards that have left the game. */
  removed: Pair<readonly CardId[]>;
}

/** Cards are stored as numbers, as in {@link SavedDecks}. */
export interface SavedPosition extends Position, SavedTable, Readonly<CardHistory<number>> {}

/** A Position stores only this many of the latest turns, which is more than a whole game has. */
export const MAX_PLAYED = 200;

/**
 * A state stores the events of its last Fight step, so these limits allow the longest one that any rules version can
 * play.
 */
const LIMITS: SizeLimits = {
  characters: 400_000_000,
  values: 10_000_000,
  depth: 32,
  containers: 3_000_000,
  distinctKeys: 750_000,
};

export const GAME_FORMAT: Format = {
  subject: 'The saved game',
  game: 'tag-team',
  migrations: GAME_MIGRATIONS,
  rulesVersion: RULES_VERSION,
  limits: LIMITS,
};

export const POSITION_FORMAT: Format = {
  subject: 'The Position',
  game: 'tag-team-position',
  kind: 'position',
  migrations: POSITION_MIGRATIONS,
  rulesVersion: RULES_VERSION,
  limits: LIMITS,
};
