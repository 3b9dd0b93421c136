import * as v from 'valibot';
import { readSetup, reject } from '../../core/contract.js';
import { seal } from '../../core/frozen.js';
import { randomSeed } from '../../core/random.js';
import { choice, either, integer, list, object, once, pair, seed, type Schema } from '../../core/schema.js';
import { banlistSchema, type Banlist } from '../../decks/banlist.js';
import { cardsSchema, type Card } from '../../decks/card.js';
import { deckSchema, type Deck } from '../../decks/deck.js';
import { catalogOf } from '../../decks/legality/catalog.js';
import { correctionsOf, RULES_VERSION } from '../corrections.js';
import { beginTurn } from '../duel/turns.js';
import { dealDecks } from '../field/deal.js';
import { takeCards } from '../field/fixed-decks.js';
import { EMPTY_BOOK } from '../model/book.js';
import type { Duel, Table, Terms } from '../model/duel.js';
import { DEFAULT_RULES, MAX_HOT_TAGS, MAX_LP, OPENING_TURNS, type Rules } from '../model/rules.js';
import { parts } from '../model/schema.js';
import { bySeat, byTeam, SEATS, seatsOf, teamOf, type Seat, type Team } from '../model/seats.js';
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
  /**
   * Any string. Default: a new `randomSeed()`, which is right for every real duel. Pass one only to get the same duel
   * again, as in a test: a player who knows or guesses it can work out every hidden card.
   */
  readonly seed?: string;
  /** The team that plays turn 1. Default: `A`. */
  readonly first?: Team;
  /** The settings that differ from the defaults. */
  readonly rules?: Partial<Rules>;
  /** The list that the decks must follow. It needs decks, and `cards` too if they name cards by name. It is not kept in the state. */
  readonly banlist?: Banlist;
  /** Card data, for checking the decks and for Levels, ATK and DEF. It needs decks, and the state keeps only their cards. */
  readonly cards?: readonly Card[];
  /** Settles what the seed would, for a test, a puzzle or a lesson. */
  readonly fixed?: {
    /** Cards of a player's Main Deck, by passcode or name: the first on top, so five make the hand. The rest is shuffled beneath. */
    readonly decks?: Readonly<Partial<Record<Seat, readonly (number | string)[]>>>;
  };
  /** The rules to play under, from 1 to `engine.rulesVersion`. Default: the newest. */
  readonly rulesVersion?: number;
}

/** A setup as a state keeps it, with its defaults filled in so that a later change to one cannot alter a saved duel. */
export interface KeptSetup extends Omit<WdfSetup, 'banlist' | 'rulesVersion'> {
  readonly seed: string;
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
    hotTagWindow: choice(['own-turn', 'either-turn']),
    illegalTags: choice(['penalize', 'refuse']),
    lpPenalty: choice(['active', 'split']),
    copyLimit: choice(['deck', 'team']),
  }),
);

const setupFields = /* @__PURE__ */ once(() => {
  const { name, team } = parts();
  const entry = either([integer(0, 2 ** 32 - 1), name]);
  const player = object({ name, actionCards: pair(name), deck: v.optional(deckSchema()) });
  return {
    teams: object(byTeam(() => object({ name: v.optional(name), players: pair(player) }))),
    seed: v.optional(seed()),
    first: v.optional(team),
    rules: v.optional(v.partial(rulesSchema())),
    banlist: v.optional(banlistSchema()),
    cards: v.optional(cardsSchema()),
    fixed: v.optional(object({ decks: v.optional(object(bySeat(() => v.optional(list(entry, 0, 60))))) })),
    rulesVersion: v.optional(integer(1, Number.MAX_SAFE_INTEGER)),
  };
});

export const setupSchema = /* @__PURE__ */ once((): Schema<WdfSetup> => object(setupFields()));

/** A stored setup must spell out what a new one may leave to a default, or it would open as another duel. */
export const keptSetupSchema = /* @__PURE__ */ once(() =>
  object({ setup: object({ ...setupFields(), seed: seed(), first: parts().team, rules: rulesSchema() }) }),
);

export function readBasis(input: unknown): Basis {
  const setup = readSetup(setupSchema(), input);
  const { seed = randomSeed(), first = 'A', rulesVersion = RULES_VERSION } = setup;
  if (rulesVersion > RULES_VERSION) {
    reject('rulesVersion', `is ${rulesVersion}, and this release has ${RULES_VERSION}; upgrade tag-team-rules`);
  }
  const rules = { ...DEFAULT_RULES, ...seal(setup.rules) };
  const kept = seal({ ...admitDecks(setup, rules), seed, first, rules, fixed: setup.fixed });
  needFixedCards(kept);
  return { rulesVersion, setup: kept };
}

function needFixedCards(setup: KeptSetup): void {
  for (const seat of SEATS) {
    const wanted = setup.fixed?.decks?.[seat];
    if (!wanted) continue;
    const { deck } = playerSetupOf(setup, seat);
    if (!deck) reject(`fixed.decks.${seat}`, 'needs a duel with decks');
    const { length } = takeCards(deck.main, wanted, catalogOf(setup.cards ?? [])).taken;
    if (length < wanted.length) {
      reject(`fixed.decks.${seat}[${length}]`, `is not in ${seat}'s Main Deck, or not that many times`);
    }
  }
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
    hotTagged: false,
    normalSummoned: false,
    roll: null,
    teams: byTeam((team) => ({ active: seatsOf(team)[0], hotTags, forcedIn: null, tagBarred: false, battleSkips: 0 })),
    players: bySeat(() => ({ lp, eliminated: false, usedActionCards: [false, false], searching: false, shown: [] })),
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
      setup.fixed?.decks,
    );
  const table = { terms: termsOf(basis), duel, book: EMPTY_BOOK, step: 0, log: null };
  beginTurn(table, 1, setup.first);
  return table;
}
