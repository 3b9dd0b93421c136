import * as v from 'valibot';
import { seal } from '../../core/json.js';
import { integer, object, once, pair, seed, type Schema } from '../../core/schema.js';
import { readSetup } from '../../core/setup.js';
import { parts } from '../actions/schema.js';
import type { Duel, Table, Terms } from '../duel/duel.js';
import { DEFAULT_RULES, MAX_HOT_TAGS, MAX_LP, OPENING_TURNS, type Rules } from '../duel/rules.js';
import { bySeat, byTeam, seatsOf, teamOf, type Seat, type Team } from '../duel/seats.js';
import { beginTurn } from '../duel/turns.js';
import { newBook } from '../referee/book.js';
import { STATE_VERSION, type Game, type WdfState } from './state.js';

/** One player. */
export interface PlayerSetup {
  /** The name to show. */
  readonly name: string;
  /** The names of their two Action Cards, which are secret from the other team until used. */
  readonly actionCards: readonly [string, string];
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
  const player = object({ name, actionCards: pair(name) });
  return object({
    teams: object(byTeam(() => object({ name: v.optional(name), players: pair(player) }))),
    seed: seed(),
    first: v.optional(team),
    rules: v.optional(v.partial(rulesSchema())),
  });
});

export function keepSetup(input: unknown): KeptSetup {
  const { teams, seed, first = 'A', rules } = seal(readSetup(setupSchema(), input));
  return { teams, seed, first, rules: { ...DEFAULT_RULES, ...rules } };
}

/**
 * Starts a duel, in the Draw Phase of turn 1.
 *
 * @throws A `RulesError` with the code `invalid-setup`, whose message and `path` name the fault.
 */
export function createGame(setup: WdfSetup): WdfState {
  const kept = keepSetup(setup);
  const { duel, book } = openTable(kept);
  const game: Game = { game: 'wdf', version: STATE_VERSION, setup: kept, history: [], duel, book };
  return game;
}

export const playerSetupOf = ({ teams }: WdfSetup, seat: Seat): PlayerSetup =>
  teams[teamOf(seat)].players[seat.endsWith('1') ? 0 : 1];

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
  const table = { terms: termsOf(setup), duel, book: newBook(), step: 0, log: null };
  beginTurn(table, 1, setup.first);
  return table;
}

export const hasDecks = (_setup: KeptSetup): boolean => false;
