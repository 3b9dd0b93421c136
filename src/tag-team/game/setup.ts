import * as v from 'valibot';
import { seal } from '../../core/frozen.js';
import type { Random } from '../../core/random.js';
import { joinPath, list, object, once, pair, record, seed, text, type Schema } from '../../core/schema.js';
import { readSetup, reject } from '../../core/setup.js';
import { oneOf, quote } from '../../core/text.js';
import type { Pair } from '../board/board.js';
import { RULES_VERSION, rulesVersionSchema } from '../corrections.js';
import type { Fighter } from '../fighter/fighter.js';
import { parseFighter, preparedOf } from '../fighter/parse.js';
import { idsOf, without } from '../table/lists.js';
import { deal, type Fixed } from './deal.js';
import { playOn } from './flow.js';
import { newGame, type Game } from './game.js';

/** A game between teams that are already chosen. */
export interface TeamsSetup {
  /** Each player's two Fighters. A Fighter is in a game at most once. */
  readonly teams: Pair<Pair<Fighter>>;
  /** Any string. The same setup and actions give the same game, so keep it from the players; see `randomSeed`. */
  readonly seed: string;
  /** Stands in for chance. */
  readonly fixed?: Fixed;
  /** The rules to play under, from 1 to the engine's `rulesVersion`. Default: the newest. */
  readonly rulesVersion?: number;
}

/** A game that begins with a draft. */
export interface DraftSetup {
  /** The Fighters to deal out: 4 to 64, and at least 6 for a `competitive` draft. The default mode is `standard`. */
  readonly draft: { readonly roster: readonly Fighter[]; readonly mode?: 'standard' | 'competitive' };
  /** Any string. The same setup and actions give the same game, so keep it from the players; see `randomSeed`. */
  readonly seed: string;
  /** Stands in for chance. Build Decks cannot be fixed before the teams are known. */
  readonly fixed?: Pick<Fixed, 'bags'>;
  /** The rules to play under, from 1 to the engine's `rulesVersion`. Default: the newest. */
  readonly rulesVersion?: number;
}

/** What {@link createGame} takes. */
export type TagTeamSetup = TeamsSetup | DraftSetup;

export const MAX_ROSTER = 64;

/** The two forms of a setup, around a given schema for a Fighter. */
export function setupSchemas<Entry>(fighter: Schema<Entry>): {
  teams: Schema<Omit<TeamsSetup, 'teams'> & { teams: Pair<Pair<Entry>> }>;
  draft: Schema<Omit<DraftSetup, 'draft'> & { draft: { roster: Entry[]; mode?: 'standard' | 'competitive' } }>;
} {
  const ids = list(text(1, 200), 0, 200);
  const bags = v.optional(record(v.string(), ids));
  return {
    teams: object({
      teams: pair(pair(fighter)),
      seed: seed(),
      fixed: v.optional(object({ buildDecks: v.optional(pair(ids)), bags })),
      rulesVersion: rulesVersionSchema(),
    }),
    draft: object({
      draft: object({
        roster: list(fighter, 4, MAX_ROSTER),
        mode: v.optional(v.picklist(['standard', 'competitive'])),
      }),
      seed: seed(),
      fixed: v.optional(object({ bags })),
      rulesVersion: rulesVersionSchema(),
    }),
  };
}

// Fighters are left to parseFighter, which knows those that it has already checked.
const outlines = /* @__PURE__ */ once(() => setupSchemas(v.unknown()));

/** Deals a game between four checked Fighters, and plays up to its first question. */
export function startGame(
  fighters: readonly Fighter[],
  random: Random,
  fixed: Fixed,
  rulesVersion = RULES_VERSION,
): Game {
  const game = newGame(fighters, null, rulesVersion);
  deal(game, random, fixed);
  playOn(game);
  return game;
}

export function keepSetup(input: unknown): TagTeamSetup {
  const setup = checkSetup(input);
  return seal({ ...setup, rulesVersion: setup.rulesVersion ?? RULES_VERSION });
}

export function checkSetup(input: unknown): TagTeamSetup {
  if (draftIn(input) === undefined) {
    const setup = readSetup(outlines().teams, input);
    const fighters = readFighters([...setup.teams[0], ...setup.teams[1]], teamPath);
    checkFixed(fighters, setup.fixed ?? {});
    return {
      ...setup,
      teams: [
        [fighters[0]!, fighters[1]!],
        [fighters[2]!, fighters[3]!],
      ],
    };
  }
  const setup = readSetup(outlines().draft, input);
  const roster = readFighters(setup.draft.roster, (i) => `draft.roster[${i}]`);
  if (setup.draft.mode === 'competitive' && roster.length < 6) {
    reject('draft.roster', 'must have at least 6 Fighters for a competitive draft');
  }
  checkFixed(roster, setup.fixed ?? {});
  return { ...setup, draft: { ...setup.draft, roster } };
}

/** A setup that cannot be read is left for the schema to describe. */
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
    const parsed = parseFighter(entry);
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

export function checkFixed(fighters: readonly Fighter[], { buildDecks, bags }: Fixed, parent = 'fixed'): void {
  buildDecks?.forEach((top, player) => {
    const team = fighters.slice(2 * player, 2 * player + 2);
    checkStack(`fixed.buildDecks[${player}]`, top, idsOf(team.flatMap((fighter) => preparedOf(fighter).buildCards)));
  });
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

function checkStack(path: string, top: readonly string[], all: readonly string[]): void {
  const [extra] = without(top, all);
  if (extra === undefined) return;
  const copies = all.filter((id) => id === extra).length;
  if (copies > 0) reject(path, `has too many of ${quote(extra)}; it can have ${copies}`);
  reject(path, `has ${quote(extra)}, which does not belong there; use ${oneOf(all)}`);
}
