// Between what is stored, which is frozen, and what the engine computes with.
import { frozenCopy, seal } from '../../core/frozen.js';
import { hidden } from '../../core/hidden.js';
import { trustSave, versionOf } from '../../core/save.js';
import { correctionsOf } from '../corrections.js';
import { preparedOf, recognizeFighter } from '../fighter/parse.js';
import type { Decks, Game } from '../game/game.js';
import type { PreparedCard } from '../table/prepared.js';
import { newTable, ownerOf, type Pieces, type Table } from '../table/table.js';
import type { Player } from '../board/board.js';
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
const games = /* @__PURE__ */ hidden<Game>();

/** The game in a state. Copy it before playing on. */
export function openGame(state: TagTeamState): Game {
  const known = games.get(state);
  if (known) return known;
  const { fighters, ...rest } = trustSave(GAME_FORMAT, state) as unknown as SavedGame;
  return gameOf({ ...frozenCopy(rest), fighters: fighters.map(recognizeFighter) });
}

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

function decksOf({ fighters }: Table, { fightDeck, seenDeck, buildDeck, removed }: SavedDecks): Decks {
  const cards = (deck: readonly number[]): PreparedCard[] =>
    deck.map((number) => fighters[Math.floor(number / CARD_NUMBERS)]!.rules.cards[number % CARD_NUMBERS]!);
  return { fightDeck: cards(fightDeck), seenDeck: cards(seenDeck), buildDeck: cards(buildDeck), removed };
}

/**
 * The state of a game, which nobody may play on in place from now on. While a question stands, only its answers can
 * change, so the pieces and decks are shared with the state that came `before`.
 */
export function storeGame(game: Game, before?: TagTeamState): TagTeamState {
  const same = games.get(before)?.step === game.step ? (before as SavedGame) : undefined;
  const { rulesVersion, step, stage, round, turn, table, answers } = game;
  const saved: SavedGame = {
    game: 'tag-team',
    version: versionOf(GAME_FORMAT),
    rulesVersion,
    step,
    stage,
    round,
    turn,
    removedTurns: freeze(game.removedTurns),
    fighters: freeze(game.definitions),
    draft: seal(game.draft),
    corners: same?.corners ?? storePieces(table),
    doubled: freeze([table.doubled[0], table.doubled[1]] as const),
    decks: same?.decks ?? freeze([storeDecks(game, 0), storeDecks(game, 1)] as const),
    answers: freeze([seal(answers[0]), seal(answers[1])] as const),
    lastFight: seal(game.lastFight),
    result: seal(game.result),
  };
  games.put(saved, game);
  return freeze(saved);
}

export const storePieces = ({ fighters }: Table): readonly SavedPieces[] => freeze(fighters.map(savedPieces));

function savedPieces({ hp, power, form, knockedOut, counts, retired, turned, bags }: Pieces): SavedPieces {
  return freeze({
    hp,
    power,
    form,
    knockedOut,
    counts: freeze([...counts]),
    retired: freeze(retired),
    turned: freeze(turned),
    bags: seal(bags),
  });
}

function storeDecks({ table, decks }: Game, player: Player): SavedDecks {
  const { fightDeck, seenDeck, buildDeck, removed } = decks[player];
  const numbers = (deck: readonly PreparedCard[]): readonly number[] =>
    freeze(deck.map((card) => CARD_NUMBERS * ownerOf(table, player, card).index + card.number));
  return freeze({
    fightDeck: numbers(fightDeck),
    seenDeck: numbers(seenDeck),
    buildDeck: numbers(buildDeck),
    removed: freeze(removed),
  });
}
