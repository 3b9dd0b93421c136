import * as v from 'valibot';
import { seal } from '../../core/frozen.js';
import { integer, object, once, pair, seed, type Schema } from '../../core/schema.js';
import { readSetup } from '../../core/setup.js';
import { banlistSchema, type Banlist } from '../../decks/banlist.js';
import { cardsSchema, type Card } from '../../decks/card.js';
import { deckSchema, type Deck } from '../../decks/deck.js';
import { parts } from '../actions/schema.js';
import type { Duel, Table, Terms } from '../duel/duel.js';
import { DEFAULT_RULES, MAX_HOT_TAGS, MAX_LP, OPENING_TURNS, type Rules } from '../duel/rules.js';
import { bySeat, byTeam, seatsOf, teamOf, type Seat, type Team } from '../duel/seats.js';
import { beginTurn } from '../duel/turns.js';
import { dealDecks } from '../field/deal.js';
import { newBook } from '../referee/book.js';
import { admitDecks } from './deck-check.js';
import { STATE_VERSION, type Game, type WdfState } from './state.js';

/** One player. */
export interface PlayerSetup {
  /** The name to show. */
  readonly name: string;
  /** The names of their two Action Cards, which are secret from the other team until used. */
  readonly actionCards: readonly [string, string];
  /** Their deck, as `parseDeck` reads it. All four players have one, or none does. */
  readonly deck?: Deck;
}

/** One team. */
export interface TeamSetup {
  /** The name to show. Default: `Team A` or `Team B`. */
  readonly name?: string;
  /** Seats 1 and 2, who take their opening turns in that order. */
  readonly players: readonly [PlayerSetup, PlayerSetup];
}

/** What {@link createGame} takes. */
export interface WdfSetup {
  /** The two teams. */
  readonly teams: Readonly<Record<Team, TeamSetup>>;
  /** Any string. The same setup and actions give the same duel, so keep it from the players; see `randomSeed`. */
  readonly seed: string;
  /** The team that plays turn 1. Default: `A`. */
  readonly first?: Team;
  /** The settings that differ from the defaults. */
  readonly rules?: Partial<Rules>;
  /** The list that the decks must follow. It is checked here, and not kept in the state. */
  readonly banlist?: Banlist;
  /** Card data, for checking the decks and for Levels, ATK and DEF. The state keeps only the cards in the decks. */
  readonly cards?: readonly Card[];
}

/** A setup as a state keeps it, with its defaults filled in so that a later change to one cannot alter a saved duel. */
export interface KeptSetup extends WdfSetup {
  readonly first: Team;
  readonly rules: Rules;
}

export const rulesSchema = /* @__PURE__ */ once(() =>
  object({
    startingLp: integer(1, MAX_LP),
    firstBattleTurn: integer(2, OPENING_TURNS + 1),
    hotTags: integer(0, MAX_HOT_TAGS),
    hotTagWindow: v.picklist(['own-turn', 'either-turn']),
    illegalTags: v.picklist(['penalize', 'refuse']),
    lpPenalty: v.picklist(['active', 'split']),
    copyLimit: v.picklist(['deck', 'team']),
  }),
);

export const setupSchema = /* @__PURE__ */ once((): Schema<WdfSetup> => {
  const { name, team } = parts();
  const player = object({ name, actionCards: pair(name), deck: v.optional(deckSchema()) });
  return object({
    teams: object(byTeam(() => object({ name: v.optional(name), players: pair(player) }))),
    seed: seed(),
    first: v.optional(team),
    rules: v.optional(v.partial(rulesSchema())),
    banlist: v.optional(banlistSchema()),
    cards: v.optional(cardsSchema()),
  });
});

export function keepSetup(input: unknown): KeptSetup {
  const setup = readSetup(setupSchema(), input);
  const { seed, first = 'A' } = setup;
  const rules = { ...DEFAULT_RULES, ...seal(setup.rules) };
  return seal({ ...admitDecks(setup, rules), seed, first, rules });
}

/**
 * Starts a duel, in the Draw Phase of turn 1. With decks, it shuffles them and deals five cards each.
 *
 * @throws A `RulesError` with the code `invalid-setup`, whose message and `path` name the fault. For an illegal deck,
 * the message names the player and the problems.
 * @example
 * ```ts
 * import { randomSeed } from 'tag-team-rules';
 * import { createGame, view } from 'tag-team-rules/wdf';
 *
 * const player = (name: string) => ({ name, actionCards: ['Chair', 'Ladder'] as const });
 * const A = { players: [player('Ann'), player('Abe')] } as const;
 * const B = { players: [player('Bea'), player('Bo')] } as const;
 * const state = createGame({ teams: { A, B }, seed: randomSeed() });
 *
 * view(state, 'spectator').players.A1.lp; // => 8000
 * ```
 */
export function createGame(setup: WdfSetup): WdfState {
  const kept = keepSetup(setup);
  const { duel, book } = openTable(kept);
  const game: Game = { game: 'wdf', version: STATE_VERSION, setup: kept, history: [], duel, book };
  return game;
}

export const playerSetupOf = ({ teams }: WdfSetup, seat: Seat): PlayerSetup =>
  teams[teamOf(seat)].players[seat.endsWith('1') ? 0 : 1];

export const hasDecks = ({ teams }: KeptSetup): boolean => teams.A.players[0].deck !== undefined;

export function termsOf(setup: KeptSetup): Terms {
  const { seed, rules } = setup;
  return {
    seed,
    rules,
    hasDecks: hasDecks(setup),
    actionCards: bySeat((seat) => playerSetupOf(setup, seat).actionCards),
  };
}

/** The table at step 0. */
export function openTable(setup: KeptSetup): Table {
  const { startingLp: lp, hotTags } = setup.rules;
  const duel: Duel = {
    stage: 'opening',
    turn: 0,
    turnTeam: null,
    phase: null,
    battleAllowed: false,
    normalSummoned: false,
    roll: null,
    teams: byTeam((team) => ({ active: seatsOf(team)[0], hotTags, forcedIn: null, tagBarred: false, battleSkips: 0 })),
    players: bySeat(() => ({ lp, eliminated: false, usedActionCards: [false, false], searching: false })),
    cards: [],
    serial: 0,
    result: null,
  };
  if (hasDecks(setup))
    dealDecks(
      duel,
      setup.seed,
      bySeat((seat) => playerSetupOf(setup, seat).deck!),
      setup.cards,
    );
  const table = { terms: termsOf(setup), duel, book: newBook(), step: 0, log: null };
  beginTurn(table, 1, setup.first);
  return table;
}
