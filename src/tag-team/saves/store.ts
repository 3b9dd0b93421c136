// Between what is stored, which is frozen, and what the engine computes with.
import { createCache } from '../../core/cache.js';
import { seal } from '../../core/frozen.js';
import { versionOf } from '../../core/save.js';
import type { Player } from '../board/board.js';
import { correctionsOf } from '../corrections.js';
import { preparedOf } from '../fighter/parse.js';
import type { Decks, Game } from '../game/game.js';
import { frozenFlags, frozenList } from '../table/lists.js';
import type { PreparedCard } from '../table/prepared.js';
import { newTable, ownerOf, type Pieces, type Table } from '../table/table.js';
import {
  CARD_NUMBERS,
  GAME_FORMAT,
  type SavedDecks,
  type SavedGame,
  type SavedPieces,
  type SavedTable,
  type TagTeamState,
} from './format.js';

const { freeze } = Object;

// Only for states that were made here, since only those are sure never to change.
const games = /* @__PURE__ */ createCache<Game>();

/** The game in a state that {@link storeGame} made. */
export const storedGame = (state: unknown): Game | undefined => games.get(state);

export function gameOf(saved: SavedGame): Game {
  const {
    rulesVersion = 1,
    step,
    stage,
    round,
    turn,
    removedTurns,
    fighters,
    draft,
    answers,
    lastFight,
    result,
  } = saved;
  const table = tableOf(draft ? { ...saved, fighters: [] } : saved);
  return {
    rulesVersion,
    step,
    stage,
    round,
    builds: saved.builds,
    turn,
    removedTurns,
    definitions: fighters,
    draft,
    table,
    decks: [decksOf(table, saved.decks[0]), decksOf(table, saved.decks[1])],
    answers: [answers[0], answers[1]],
    lastFight,
    result,
  };
}

export const tableOf = ({ rulesVersion = 1, fighters, corners, doubled }: SavedTable): Table =>
  newTable(correctionsOf(rulesVersion), fighters.map(preparedOf), corners, doubled);

export const cardsOf = ({ fighters }: Table, numbers: readonly number[]): PreparedCard[] =>
  numbers.map((number) => fighters[Math.floor(number / CARD_NUMBERS)]!.rules.cards[number % CARD_NUMBERS]!);

export const numbersOf = (table: Table, player: Player, cards: readonly PreparedCard[]): readonly number[] =>
  freeze(cards.map((card) => CARD_NUMBERS * ownerOf(table, player, card).index + card.number));

function decksOf(table: Table, { fightDeck, seenDeck, buildDeck, removed }: SavedDecks): Decks {
  return {
    fightDeck: cardsOf(table, fightDeck),
    seenDeck: cardsOf(table, seenDeck),
    buildDeck: cardsOf(table, buildDeck),
    removed,
  };
}

/** A game with the state that it was stored as. */
interface Stored {
  readonly game: Game;
  readonly saved: SavedGame;
}

const NO_ANSWERS = /* @__PURE__ */ Object.freeze([null, null] as const);

/**
 * The state of a game, which nobody may play on in place from now on. It shares what has not changed with the state
 * that came `before`: while a question stands, that is all but the answers.
 */
export function storeGame(game: Game, before?: TagTeamState): TagTeamState {
  const earlier = games.get(before);
  const last = earlier && { game: earlier, saved: before as SavedGame };
  const same = earlier?.step === game.step ? last?.saved : undefined;
  const { rulesVersion, step, stage, round, turn, table, definitions, answers } = game;
  const saved: SavedGame = {
    game: 'tag-team',
    version: versionOf(GAME_FORMAT),
    rulesVersion,
    step,
    stage,
    round,
    builds: game.builds,
    turn,
    removedTurns: frozenList(game.removedTurns),
    fighters: definitions === earlier?.definitions ? definitions : freeze(definitions),
    draft: seal(game.draft),
    corners: same?.corners ?? storePieces(table, last),
    doubled: frozenFlags(table.doubled[0], table.doubled[1]),
    decks: same?.decks ?? freeze([storeDecks(game, 0, last), storeDecks(game, 1, last)] as const),
    answers: answers[0] || answers[1] ? freeze([seal(answers[0]), seal(answers[1])] as const) : NO_ANSWERS,
    lastFight: game.lastFight === earlier?.lastFight ? game.lastFight : seal(game.lastFight),
    result: seal(game.result),
  };
  games.set(saved, game);
  return freeze(saved);
}

export const storePieces = ({ fighters }: Table, last?: Stored): readonly SavedPieces[] =>
  freeze(fighters.map((fighter, i) => savedPieces(fighter, last?.game.table.fighters[i], last?.saved.corners[i])));

/** `old` is what was stored as `saved`. */
function savedPieces(pieces: Pieces, old?: Pieces, saved?: SavedPieces): SavedPieces {
  const { hp, power, form, knockedOut, counts, retired, turned, bags } = pieces;
  return freeze({
    hp,
    power,
    form,
    knockedOut,
    counts: saved && counts === old?.counts ? saved.counts : frozenList([...counts]),
    retired: frozenList(retired),
    turned: frozenList(turned),
    bags: bags === saved?.bags ? bags : seal(bags),
  });
}

function storeDecks({ table, decks }: Game, player: Player, last?: Stored): SavedDecks {
  const { fightDeck, seenDeck, buildDeck, removed } = decks[player];
  return freeze({
    fightDeck: numbersOf(table, player, fightDeck),
    seenDeck:
      seenDeck === last?.game.decks[player].fightDeck
        ? last.saved.decks[player].fightDeck
        : numbersOf(table, player, seenDeck),
    buildDeck: numbersOf(table, player, buildDeck),
    removed: frozenList(removed),
  });
}
