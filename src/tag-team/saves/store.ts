// Converts between frozen states and Positions and the mutable objects that the engine plays on.
import { createCache } from '../../core/cache.js';
import { seal } from '../../core/frozen.js';
import { versionOf } from '../../core/save.js';
import { byPlayer, type Player } from '../board/board.js';
import type { TagTeamEvent } from '../board/events.js';
import { preparedOf } from '../fighter/parse.js';
import type { Decks, Game, LastFight } from '../game/game.js';
import { overridesOf } from '../game/versions.js';
import { countsFromList, countsToList } from '../table/counts.js';
import type { PreparedCard } from '../table/prepared.js';
import { frozenFlags, frozenList } from '../table/show.js';
import { newTable, ownerOf, type Pieces, type Table } from '../table/table.js';
import {
  CARD_NUMBERS,
  GAME_FORMAT,
  MAX_PLAYED,
  POSITION_FORMAT,
  type CardHistory,
  type SavedDecks,
  type SavedGame,
  type SavedPieces,
  type SavedPosition,
  type SavedTable,
  type TagTeamState,
} from './format.js';

const { freeze } = Object;

/** Events share objects with states, Fighters and each other, so an app must not be able to change them. */
export function freezeEvents(events: TagTeamEvent[]): TagTeamEvent[] {
  for (const event of events) {
    // Other events hold only causes and what `show.ts` made, which are frozen already. Walking them all would make
    // `apply` about a quarter slower.
    const { type } = event;
    if (type === 'drafted' || type === 'choice-asked' || type === 'game-started' || type === 'game-ended') seal(event);
    else freeze(event);
    if (type === 'marker-moved') freeze(event.sources).forEach(freeze);
  }
  return events;
}

// Checking and unpacking a state takes longer than a move. A state that the engine made is frozen, so its game is
// cached.
const games = /* @__PURE__ */ createCache<Game>();

/** The game in a state that {@link storeGame} made. */
export const storedGame = (state: unknown): Game | undefined => games.get(state);

export function gameOf(saved: SavedGame): Game {
  const { rulesVersion, step, stage, round, turn, removedTurns, fighters, draft, answers, lastFight, result } = saved;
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

export const tableOf = ({ rulesVersion, fighters, pieces, doubled }: SavedTable): Table =>
  newTable(overridesOf(rulesVersion), fighters.map(preparedOf), pieces.map(piecesOf), doubled);

const piecesOf = (saved: SavedPieces): Pieces => ({ ...saved, counts: countsFromList(saved.counts) });

export const cardsOf = ({ fighters }: Table, numbers: readonly number[]): PreparedCard[] =>
  numbers.map((number) => fighters[Math.floor(number / CARD_NUMBERS)]!.rules.cards[number % CARD_NUMBERS]!);

const numbersOf = (table: Table, player: Player, cards: readonly PreparedCard[]): readonly number[] =>
  freeze(cards.map((card) => CARD_NUMBERS * ownerOf(table, player, card).index + card.number));

function decksOf(table: Table, { fightDeck, previousDeck, buildDeck, removed }: SavedDecks): Decks {
  return {
    fightDeck: cardsOf(table, fightDeck),
    previousDeck: cardsOf(table, previousDeck),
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
 * Returns a frozen state. The caller must not change `game` afterwards. To save time, the state shares unchanged parts
 * with the state `before` it. Within one step, only the answers change.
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
    pieces: same?.pieces ?? storePieces(table, last),
    doubled: frozenFlags(table.doubled[0], table.doubled[1]),
    decks: same?.decks ?? freeze([storeDecks(game, 0, last), storeDecks(game, 1, last)] as const),
    answers: answers[0] || answers[1] ? freeze([seal(answers[0]), seal(answers[1])] as const) : NO_ANSWERS,
    lastFight:
      game.lastFight === earlier?.lastFight ? game.lastFight : storeLastFight(game.lastFight, before !== undefined),
    result: seal(game.result),
  };
  games.set(saved, game);
  return freeze(saved);
}

/** If the game was played on from an earlier state, the board and each event in `lastFight` are frozen already. */
function storeLastFight(lastFight: LastFight | null, followsState: boolean): LastFight | null {
  if (!lastFight || !followsState) return seal(lastFight);
  freeze(lastFight.events);
  return freeze(lastFight);
}

const storePieces = ({ fighters }: Table, last?: Stored): readonly SavedPieces[] =>
  freeze(fighters.map((fighter, i) => savedPieces(fighter, last?.game.table.fighters[i], last?.saved.pieces[i])));

/** `old` and `saved` are the same Fighter's pieces in the previous game and state, for sharing what has not changed. */
function savedPieces(pieces: Pieces, old?: Pieces, saved?: SavedPieces): SavedPieces {
  const { hp, power, form, knockedOut, counts, retired, turned, bags } = pieces;
  return freeze({
    hp,
    power,
    form,
    knockedOut,
    counts: saved && counts === old?.counts ? saved.counts : frozenList([...countsToList(counts)]),
    retired: frozenList(retired),
    turned: frozenList(turned),
    bags: bags === saved?.bags ? bags : seal(bags),
  });
}

function storeDecks({ table, decks }: Game, player: Player, last?: Stored): SavedDecks {
  const { fightDeck, previousDeck, buildDeck, removed } = decks[player];
  return freeze({
    fightDeck: numbersOf(table, player, fightDeck),
    previousDeck:
      previousDeck === last?.game.decks[player].fightDeck
        ? last.saved.decks[player].fightDeck
        : numbersOf(table, player, previousDeck),
    buildDeck: numbersOf(table, player, buildDeck),
    removed: frozenList(removed),
  });
}

// A Position that the engine made is frozen, so it does not have to be checked again when an app passes it back.
const positions = /* @__PURE__ */ createCache<true>();

export const isStoredPosition = (value: unknown): value is SavedPosition => positions.get(value) === true;

export function storePosition(
  table: Table,
  { rulesVersion, fighters, result }: Pick<SavedPosition, 'rulesVersion' | 'fighters' | 'result'>,
  { played, removedTurns, seenDecks, hasBuilt, removed }: CardHistory<PreparedCard>,
): SavedPosition {
  const dropped = Math.max(0, played[0].length - MAX_PLAYED);
  return freezePosition({
    game: 'tag-team-position',
    version: versionOf(POSITION_FORMAT),
    rulesVersion,
    fighters,
    pieces: storePieces(table),
    doubled: table.doubled,
    played: byPlayer((player) => numbersOf(table, player, played[player].slice(dropped))),
    removedTurns: removedTurns.map((turn) => turn - dropped).filter((turn) => turn >= 0),
    seenDecks: byPlayer((player) => numbersOf(table, player, seenDecks[player])),
    hasBuilt,
    removed: byPlayer((player) => [...removed[player]]),
    result,
  });
}

/** For a Position that the engine has just made or checked. */
export function freezePosition(position: SavedPosition): SavedPosition {
  positions.set(position, true);
  return seal(position);
}

/** For a saved game that has just been checked. Views share parts of the game, so those are frozen. */
export const frozenGameOf = (saved: SavedGame): Game => gameOf(seal(saved));
