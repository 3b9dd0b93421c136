import * as v from 'valibot';
import { seal } from '../../core/frozen.js';
import { integer, object, once, pair, seed, type Schema } from '../../core/schema.js';
import { readSetup, reject } from '../../core/setup.js';
import { banlistSchema, type Banlist } from '../../decks/banlist.js';
import { cardsSchema, type Card } from '../../decks/card.js';
import { deckSchema, type Deck } from '../../decks/deck.js';
import { correctionsOf, RULES_VERSION } from '../corrections.js';
import { beginTurn } from '../duel/turns.js';
import { dealDecks } from '../field/deal.js';
import { EMPTY_BOOK } from '../model/book.js';
import type { Duel, Table, Terms } from '../model/duel.js';
import { DEFAULT_RULES, MAX_HOT_TAGS, MAX_LP, OPENING_TURNS, type Rules } from '../model/rules.js';
import { parts } from '../model/schema.js';
import { bySeat, byTeam, seatsOf, teamOf, type Seat, type Team } from '../model/seats.js';
import { admitDecks } from './deck-check.js';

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
  /** The rules to play under, from 1 to `engine.rulesVersion`. Default: the newest. */
  readonly rulesVersion?: number;
}

/** A setup as a state keeps it, with its defaults filled in so that a later change to one cannot alter a saved duel. */
export interface KeptSetup extends Omit<WdfSetup, 'banlist' | 'rulesVersion'> {
  readonly first: Team;
  readonly rules: Rules;
}

/** All that is settled before a duel's first action. */
export interface Basis {
  readonly rulesVersion: number;
  readonly setup: KeptSetup;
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
    rulesVersion: v.optional(integer(1, Number.MAX_SAFE_INTEGER)),
  });
});

export function readBasis(input: unknown): Basis {
  const setup = readSetup(setupSchema(), input);
  const { seed, first = 'A', rulesVersion = RULES_VERSION } = setup;
  if (rulesVersion > RULES_VERSION) {
    reject('rulesVersion', `is ${rulesVersion}, and this release has ${RULES_VERSION}; upgrade tag-team-rules`);
  }
  const rules = { ...DEFAULT_RULES, ...seal(setup.rules) };
  return { rulesVersion, setup: seal({ ...admitDecks(setup, rules), seed, first, rules }) };
}

export function keepSetup(input: WdfSetup): WdfSetup {
  const { setup, rulesVersion } = readBasis(input);
  return Object.freeze({ ...setup, rulesVersion });
}

export const playerSetupOf = ({ teams }: WdfSetup, seat: Seat): PlayerSetup =>
  teams[teamOf(seat)].players[seat.endsWith('1') ? 0 : 1];

export const hasDecks = ({ teams }: KeptSetup): boolean => teams.A.players[0].deck !== undefined;

export function termsOf({ setup, rulesVersion }: Basis): Terms {
  const { seed, rules } = setup;
  return {
    seed,
    rules,
    corrections: correctionsOf(rulesVersion),
    hasDecks: hasDecks(setup),
    actionCards: bySeat((seat) => playerSetupOf(setup, seat).actionCards),
  };
}

/** The table at step 0. */
export function openTable(basis: Basis): Table {
  const { setup } = basis;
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
  const table = { terms: termsOf(basis), duel, book: EMPTY_BOOK, step: 0, log: null };
  beginTurn(table, 1, setup.first);
  return table;
}
