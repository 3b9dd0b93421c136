import * as v from 'valibot';
import { readSetup, reject } from '../../core/contract.js';
import { createRandom, keyOf, randomSeed, type Random } from '../../core/random.js';
import { choice, joinPath, list, object, once, pair, record, seed, text, type Schema } from '../../core/schema.js';
import { oneOf, quote } from '../../core/text.js';
import { PLAYERS, type Pair } from '../board/board.js';
import type { TagTeamEvent } from '../board/events.js';
import { checkStack, editsSchema } from '../edit/edits.js';
import type { Fighter } from '../fighter/fighter.js';
import { preparedOf, recognizeFighter } from '../fighter/parse.js';
import { idsOf, without } from '../table/lists.js';
import { deal, DEAL_STREAM, MAX_START, skipToBuildStep, type Fixed, type Start } from './deal.js';
import { dealDraft } from './draft.js';
import { playOn } from './flow.js';
import { newGame, type Game } from './game.js';
import { RULES_VERSION, rulesVersionSchema } from './versions.js';

/** The setup of a game whose teams are already chosen. */
export interface TeamsSetup {
  /** Each player's two Fighters. A Fighter can be in a game only once. */
  readonly teams: Pair<Pair<Fighter>>;
  /**
   * Any string. Default: a new `randomSeed()`, which is right for every real game. Pass a seed only to get the same
   * game again, as in a test, because a player who knows or guesses the seed can work out every hidden card.
   */
  readonly seed?: string;
  /** Fixes the order of Build Decks and bags. */
  readonly fixed?: Fixed;
  /** Begins the game in the middle. */
  readonly start?: Start;
  /** The rules version to play under, from 1 to the engine's `rulesVersion`. Default: the newest. */
  readonly rulesVersion?: number;
}

/** The setup of a game that begins with a draft. */
export interface DraftSetup {
  /**
   * `roster` lists the Fighters to deal out: 4 to 64, and at least 6 for a `competitive` draft. The default `mode` is
   * `standard`.
   */
  readonly draft: { readonly roster: readonly Fighter[]; readonly mode?: 'standard' | 'competitive' };
  /**
   * Any string. Default: a new `randomSeed()`, which is right for every real game. Pass a seed only to get the same
   * game again, as in a test, because a player who knows or guesses the seed can work out every hidden card.
   */
  readonly seed?: string;
  /** Fixes the order of bags. Build Decks cannot be fixed before the teams are known. */
  readonly fixed?: Pick<Fixed, 'bags'>;
  /** The rules version to play under, from 1 to the engine's `rulesVersion`. Default: the newest. */
  readonly rulesVersion?: number;
}

/** The setup that {@link createGame} takes. */
export type TagTeamSetup = TeamsSetup | DraftSetup;

/** A setup that has been checked, and given a seed if it had none. */
export type CheckedSetup = TagTeamSetup & { readonly seed: string };

export const MAX_ROSTER = 64;

/** The schemas of the two kinds of setup, given the schema to use for a Fighter. */
export function setupSchemas<Entry>(fighter: Schema<Entry>): {
  teams: Schema<Omit<TeamsSetup, 'teams'> & { teams: Pair<Pair<Entry>> }>;
  draft: Schema<Omit<DraftSetup, 'draft'> & { draft: { roster: Entry[]; mode?: 'standard' | 'competitive' } }>;
} {
  const ids = list(text(1, 200), 0, 200);
  const bags = v.optional(record(v.string(), ids));
  return {
    teams: object({
      teams: pair(pair(fighter)),
      seed: v.optional(seed()),
      fixed: v.optional(object({ buildDecks: v.optional(pair(ids)), bags })),
      start: v.optional(
        object({ fightDecks: pair(list(text(1, 200), 2, MAX_START)), fighters: v.optional(editsSchema()) }),
      ),
      rulesVersion: v.optional(rulesVersionSchema()),
    }),
    draft: object({
      draft: object({
        roster: list(fighter, 4, MAX_ROSTER),
        mode: v.optional(choice(['standard', 'competitive'])),
      }),
      seed: v.optional(seed()),
      fixed: v.optional(object({ bags })),
      rulesVersion: v.optional(rulesVersionSchema()),
    }),
  };
}

// The schemas accept any value as a Fighter, because `readFighter` checks each one later and skips those that it has
// seen.
const setupShapes = /* @__PURE__ */ once(() => setupSchemas(v.unknown()));

/** Deals a game between four checked Fighters, and plays up to its first question. */
export function startGame(
  fighters: readonly Fighter[],
  random: Random,
  { fixed = {}, start, rulesVersion = RULES_VERSION }: Omit<TeamsSetup, 'teams' | 'seed'>,
  log: TagTeamEvent[] | null = null,
): Game {
  const game = newGame(fighters, null, rulesVersion);
  game.table.log = log;
  deal(game, random, fixed, start);
  if (start) skipToBuildStep(game, start);
  playOn(game);
  return game;
}

/** Starts the game of a checked setup. The events of the boards' setup effects are added to `log`. */
export function beginGame(setup: CheckedSetup, log: TagTeamEvent[] | null = null): Game {
  const { seed, fixed = {}, rulesVersion = RULES_VERSION } = setup;
  if ('draft' in setup) {
    const { roster, mode } = setup.draft;
    return newGame(roster, dealDraft(roster, seed, mode === 'competitive', fixed.bags ?? {}), rulesVersion);
  }
  const [first, second] = setup.teams;
  return startGame([...first, ...second], createRandom(keyOf(seed), DEAL_STREAM), setup, log);
}

export function checkSetup(input: unknown): CheckedSetup {
  if (draftIn(input) === undefined) {
    const setup = readSetup(setupShapes().teams, input);
    const fighters = readFighters([...setup.teams[0], ...setup.teams[1]], teamPath);
    checkDecks(fighters, setup);
    checkBags(fighters, setup.fixed?.bags);
    return {
      ...setup,
      seed: setup.seed ?? randomSeed(),
      teams: [
        [fighters[0]!, fighters[1]!],
        [fighters[2]!, fighters[3]!],
      ],
    };
  }
  const setup = readSetup(setupShapes().draft, input);
  const roster = readFighters(setup.draft.roster, (i) => `draft.roster[${i}]`);
  if (setup.draft.mode === 'competitive' && roster.length < 6) {
    reject('draft.roster', 'must have at least 6 Fighters for a competitive draft');
  }
  checkBags(roster, setup.fixed?.bags);
  return { ...setup, seed: setup.seed ?? randomSeed(), draft: { ...setup.draft, roster } };
}

/** If reading the field throws, the schema reports the fault later. */
function draftIn(input: unknown): unknown {
  try {
    return (input as Partial<DraftSetup>).draft;
  } catch {
    return undefined;
  }
}

export const teamPath = (index: number): string => `teams[${Math.floor(index / 2)}][${index % 2}]`;

export function readFighters(entries: readonly unknown[], pathOf: (index: number) => string): Fighter[] {
  const fighters: Fighter[] = [];
  entries.forEach((entry, i) => {
    if (typeof entry !== 'object') {
      reject(pathOf(i), `must be a Fighter, such as one from "tag-team-rules/fighters", not ${quote(entry)}`);
    }
    const parsed = recognizeFighter(entry);
    if (!parsed.ok) {
      const { path, message } = parsed.problems[0]!;
      reject(path ? `${pathOf(i)}.${path}` : pathOf(i), message);
    }
    const { id } = parsed.fighter;
    if (fighters.some((other) => other.id === id)) reject(pathOf(i), `is ${quote(id)} again; use each Fighter once`);
    fighters.push(parsed.fighter);
  });
  return fighters;
}

function checkDecks(fighters: readonly Fighter[], { fixed, start }: Pick<TeamsSetup, 'fixed' | 'start'>): void {
  if (!start && !fixed?.buildDecks) return;
  for (const player of PLAYERS) {
    const team = fighters.slice(2 * player, 2 * player + 2).map(preparedOf);
    const all = team.flatMap(({ cards, buildCards }) => idsOf(start ? [cards[0]!, ...buildCards] : buildCards));
    const fightDeck = start?.fightDecks[player] ?? [];
    checkStack(`start.fightDecks[${player}]`, fightDeck, all);
    checkStack(`fixed.buildDecks[${player}]`, fixed?.buildDecks?.[player] ?? [], without(all, fightDeck));
  }
  if (start && start.fightDecks[0].length !== start.fightDecks[1].length)
    reject('start.fightDecks', 'must be equally long');
}

export function checkBags(fighters: readonly Fighter[], bags: Fixed['bags'], parent = 'fixed'): void {
  if (!bags) return;
  const known = new Map<string, readonly string[]>();
  for (const { id, bags, firstForm, forms } of fighters.map(preparedOf)) {
    for (const { key, contents } of bags) known.set(key, contents);
    if (firstForm?.by === 'chance') known.set(`${id}/${firstForm.bag}`, idsOf(forms));
  }
  for (const [id, top] of Object.entries(bags)) {
    const path = joinPath(`${parent}.bags`, id);
    const advice = known.size > 0 ? `use ${oneOf([...known.keys()])}` : 'these Fighters have none';
    checkStack(path, top, known.get(id) ?? reject(path, `is not a bag in this game; ${advice}`));
  }
}
