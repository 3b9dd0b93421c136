import * as v from 'valibot';
import { readSetup, reject } from '../../core/contract.js';
import { seal } from '../../core/frozen.js';
import { randomSeed } from '../../core/random.js';
import { choice, either, integer, list, object, once, pair, seed, type Schema } from '../../core/schema.js';
import { banlistSchema } from '../../decks/banlist.js';
import { cardsSchema } from '../../decks/card.js';
import { catalogOf } from '../../decks/catalog.js';
import { deckSchema } from '../../decks/deck.js';
import { admitDecks } from '../checks/decks.js';
import { beginTurn } from '../duel/turns.js';
import { dealDecks, takeCards } from '../field/deal.js';
import { overridesOf } from '../legacy/index.js';
import { EMPTY_BOOK } from '../model/book.js';
import { newTable, type Duel, type Table } from '../model/duel.js';
import { DEFAULT_RULES, MAX_HOT_TAGS, MAX_LP, OPENING_TURNS, RULES_VERSION } from '../model/rules.js';
import { parts } from '../model/schema.js';
import { bySeat, byTeam, SEATS, seatsOf } from '../model/seats.js';
import { hasDecks, playerSetupOf, type DuelConfig, type FullSetup, type WdfSetup } from '../model/setup.js';
import type { ActorView, VisibleDuel } from '../model/view.js';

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
    deal: v.optional(v.boolean()),
    banlist: v.optional(banlistSchema()),
    cards: v.optional(cardsSchema()),
    fixed: v.optional(object({ decks: v.optional(object(bySeat(() => v.optional(list(entry, 0, 60))))) })),
    rulesVersion: v.optional(integer(1, Number.MAX_SAFE_INTEGER)),
  };
});

export const setupSchema = /* @__PURE__ */ once((): Schema<WdfSetup> => object(setupFields()));

/** A stored setup must spell out what a new one may leave to a default, or it could open as another duel. */
export const fullSetupSchema = /* @__PURE__ */ once((): Schema<FullSetup> => {
  const { teams, cards, deal, fixed } = setupFields();
  return object({ teams, cards, seed: seed(), first: parts().team, rules: rulesSchema(), deal, fixed });
});

export const configOf = (rulesVersion: number, setup: FullSetup): DuelConfig => ({
  rulesVersion,
  setup,
  overrides: overridesOf(rulesVersion),
});

/** A view that an app passed in, with the rules of the version that it names. */
export const withRules = (view: VisibleDuel): ActorView => ({ ...view, overrides: overridesOf(view.rulesVersion) });

export function checkSetup(input: unknown): DuelConfig {
  const setup = readSetup(setupSchema(), input);
  const { seed = randomSeed(), first = 'A', rulesVersion = RULES_VERSION } = setup;
  if (rulesVersion > RULES_VERSION) {
    reject('rulesVersion', `is ${rulesVersion}, and this release has ${RULES_VERSION}; upgrade tag-team-rules`);
  }
  // Sealing drops the settings that are `undefined`.
  const rules = { ...DEFAULT_RULES, ...seal(setup.rules) };
  const admitted = admitDecks({ overrides: overridesOf(rulesVersion) }, setup, rules);
  const full = seal({ ...admitted, seed, first, rules, deal: setup.deal, fixed: setup.fixed });
  needFixedCards(full);
  return configOf(rulesVersion, full);
}

function needFixedCards(setup: FullSetup): void {
  for (const seat of SEATS) {
    const wanted = setup.fixed?.decks?.[seat];
    if (!wanted) continue;
    const { deck } = playerSetupOf(setup, seat);
    if (!deck || !hasDecks(setup)) reject(`fixed.decks.${seat}`, 'needs a duel with decks that the engine deals');
    const { length } = takeCards(deck.main, wanted, catalogOf(setup.cards ?? [])).taken;
    if (length < wanted.length) {
      reject(`fixed.decks.${seat}[${length}]`, `is not in ${seat}'s Main Deck, or not that many times`);
    }
  }
}

export function keepSetup(input: WdfSetup): WdfSetup {
  const { setup, rulesVersion } = checkSetup(input);
  return Object.freeze({ ...setup, rulesVersion });
}

/** The table at step 0. */
export function firstTable(config: DuelConfig): Table {
  const { setup } = config;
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
    players: bySeat(() => ({
      lp,
      eliminated: false,
      forfeited: false,
      usedActionCards: [false, false],
      searching: false,
      shown: [],
    })),
    cards: [],
    penalties: [],
    serial: 0,
    result: null,
  };
  if (hasDecks(setup)) dealDecks(duel, setup);
  const table = newTable({ ...config, duel, book: EMPTY_BOOK, step: 0 }, null);
  beginTurn(table, 1, setup.first);
  return table;
}
