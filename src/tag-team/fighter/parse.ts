import { createCache } from '../../core/cache.js';
import { isSameJson, seal } from '../../core/frozen.js';
import { copyJson, readJson, type SizeLimits } from '../../core/json.js';
import { fail, RulesError, type Failure } from '../../core/result.js';
import { describeProblem, isObject, joinPath, MAX_PROBLEMS, validate, type Problem } from '../../core/schema.js';
import { migrateFighter } from '../legacy/migrations.js';
import type { PreparedFighter } from '../table/prepared.js';
import { findInconsistencies } from './consistency.js';
import { FIGHTER_FORMAT, type Fighter, type FighterDefinition } from './fighter.js';
import { findIdleEffects } from './idle-effects.js';
import { prepare } from './prepare.js';
import { fighterSchema } from './schema.js';

/** The result of {@link parseFighter}. A failure lists up to 50 `problems`, each with its path. */
export type ParsedFighter =
  | {
      readonly ok: true;
      readonly fighter: Fighter;
      /**
       * Up to 50 warnings, each about an effect that can never do anything where it is written. `defineFighter` refuses
       * a Fighter with such an effect.
       */
      readonly warnings: readonly Problem[];
    }
  | (Failure<'invalid-fighter' | 'invalid-json' | 'too-large' | 'unsupported-version'> & {
      readonly problems: readonly Problem[];
    });

export const FIGHTER_LIMITS: SizeLimits = { characters: 500_000, values: 4000, depth: 24 };
const META_LIMITS: SizeLimits = { characters: 10_000, values: 200, depth: 8 };

// Checking and preparing a Fighter takes longer than playing a game, so each Fighter goes through that only once.
const preparedFighters = /* @__PURE__ */ createCache<PreparedFighter>();

/** The Fighter must be one that `readFighter` returned. */
export const preparedOf = (fighter: Fighter): PreparedFighter => preparedFighters.get(fighter)!;

/**
 * Reads a Fighter from JSON text or a parsed value. `parseFighter` never throws. A failure has the code `invalid-json`,
 * `too-large`, `unsupported-version` or `invalid-fighter`, and lists its `problems`.
 *
 * @example
 * ```ts
 * import { joan } from 'tag-team-rules/fighters';
 * import { parseFighter } from 'tag-team-rules/tag-team';
 *
 * parseFighter(JSON.stringify(joan)); // => { ok: true, fighter: joan, warnings: [] }
 * const broken = parseFighter({ ...joan, power: -1 });
 * !broken.ok && broken.problems.map(({ path }) => path); // => ['power']
 * ```
 */
export function parseFighter(value: unknown): ParsedFighter {
  const read = readFighter(value);
  return read.ok ? { ...read, warnings: findIdleEffects(read.fighter).slice(0, MAX_PROBLEMS) } : read;
}

/** Like {@link parseFighter} without the warnings, which starting or loading a game does not need. */
function readFighter(value: unknown): { ok: true; fighter: Fighter } | Exclude<ParsedFighter, { ok: true }> {
  if (preparedFighters.get(value)) return { ok: true, fighter: value as Fighter };
  const read = readJson(value, FIGHTER_LIMITS);
  if (!read.ok) return refuse(read.code, [{ path: '', message: read.message }]);

  const shaped = validate(fighterSchema(), migrateFighter(read.value), true);
  if (!shaped.ok) {
    const format = isObject(read.value) ? read.value.format : undefined;
    if (typeof format !== 'number' || !(format > FIGHTER_FORMAT)) return refuse('invalid-fighter', shaped.problems);
    const message = `is ${format}, and this release reads up to ${FIGHTER_FORMAT}; upgrade tag-team-rules`;
    return refuse('unsupported-version', [{ path: 'format', message }]);
  }

  const problems: Problem[] = [];
  const { id, cards } = shaped.value;
  const fighter = {
    ...shaped.value,
    cards: cards.map((card, i) => ({
      ...card,
      id: `${id}/${card.id.slice(card.id.indexOf('/') + 1)}`,
      ...metaOf(card, `cards[${i}].meta`, problems),
    })),
    ...metaOf(shaped.value, 'meta', problems),
  };
  const faults = new Map<unknown, Map<string | undefined, string>>();
  const prepared = prepare(fighter, (node, message, field) =>
    faults.set(node, new Map(faults.get(node)).set(field, message)),
  );
  problems.push(...findInconsistencies(fighter), ...(faults.size > 0 ? locate(faults, fighter, '') : []));
  if (problems.length > 0) return refuse('invalid-fighter', problems.slice(0, MAX_PROBLEMS));
  preparedFighters.set(fighter, prepared);
  return { ok: true, fighter: seal(fighter) };
}

/** Copies `meta`. The schema does not copy it, and the library must not freeze or hold on to the app's own object. */
function metaOf({ meta }: { readonly meta?: unknown }, path: string, problems: Problem[]): { meta?: unknown } {
  if (meta === undefined) return {};
  const copy = copyJson(meta, META_LIMITS);
  if (!copy.ok) problems.push({ path, message: copy.message });
  return { meta: copy.ok ? copy.value : null };
}

/** Gives each fault the path of the node that reported it. */
function locate(faults: Map<unknown, Map<string | undefined, string>>, node: unknown, path: string): Problem[] {
  if (typeof node !== 'object' || node === null) return [];
  const own = [...(faults.get(node) ?? [])].map(([field, message]) => ({
    path: field ? joinPath(path, field) : path,
    message,
  }));
  const pathTo = (key: string): string => joinPath(path, Array.isArray(node) ? Number(key) : key);
  return [...own, ...Object.entries(node).flatMap(([key, child]) => locate(faults, child, pathTo(key)))];
}

const MAX_RECENT = 128;
const recent = /* @__PURE__ */ new Map<unknown, Fighter>();

/**
 * Like {@link readFighter}, for a Fighter in a setup, a save or a view. A stateless server gets the same few Fighters
 * in every request, and comparing one with a recent Fighter is much faster than checking and preparing it again.
 */
export function recognizeFighter(value: unknown): ReturnType<typeof readFighter> {
  const known = preparedFighters.get(value) ? (value as Fighter) : findRecent(value);
  if (known) return { ok: true, fighter: known };
  const read = readFighter(value);
  if (read.ok) {
    if (recent.size >= MAX_RECENT) recent.clear();
    recent.set(read.fighter.id, read.fighter);
  }
  return read;
}

/** If reading the value throws, `readFighter` reports the fault. */
function findRecent(value: unknown): Fighter | undefined {
  try {
    const known = isObject(value) ? recent.get(value.id) : undefined;
    return isSameJson(known, value) ? known : undefined;
  } catch {
    return undefined;
  }
}

function refuse(
  code: Exclude<ParsedFighter, { ok: true }>['error']['code'],
  problems: readonly Problem[],
): Exclude<ParsedFighter, { ok: true }> {
  const first = problems[0]!;
  const more = problems.length > 1 ? ` That is the first of ${problems.length} problems.` : '';
  return { ...fail(code, describeProblem('The Fighter', first) + more, first.path), problems };
}

/**
 * Checks a Fighter that is written in code, and returns the Fighter as frozen JSON. The functions that create effects,
 * amounts and conditions only build data and cannot fail, so `defineFighter` is what reports a bad number, an
 * undeclared id, or an effect that can never do anything where it is written.
 *
 * @throws A `RulesError` with the code `invalid-fighter` or `too-large`, naming the first fault.
 * @example
 * ```ts
 * import { attack, block, defineFighter, gainPower } from 'tag-team-rules/tag-team';
 *
 * const boxer = defineFighter({
 *   id: 'boxer',
 *   name: 'The Boxer',
 *   power: 2,
 *   health: { max: 14 },
 *   cards: [
 *     { id: 'jab', name: 'Jab', copies: 6, starting: true, effects: [attack()] },
 *     { id: 'guard', name: 'Guard', copies: 4, effects: [block(gainPower(1))] },
 *   ],
 * });
 * boxer.cards.map(({ id }) => id); // => ['boxer/jab', 'boxer/guard']
 * ```
 */
export function defineFighter(definition: FighterDefinition): Fighter {
  const parsed = parseFighter({ format: FIGHTER_FORMAT, ...definition });
  if (!parsed.ok) throw new RulesError(parsed.error);
  // `parseFighter` accepts these faults, because stored Fighters and games may have them.
  const blankName = parsed.fighter.name.trim() ? [] : [{ path: 'name', message: 'must not be blank' }];
  const problems = [...blankName, ...parsed.warnings];
  if (problems.length > 0) throw new RulesError(refuse('invalid-fighter', problems).error);
  return parsed.fighter;
}
