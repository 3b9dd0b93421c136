import * as v from 'valibot';
import type { Engine, GameTypes, ReadErrorCode } from './engine.js';
import type { SizeLimits } from './json.js';
import { frameOf, makeEntry, matchOf, setupOf, startMatch, type Frame, type Match, type RecordEntry } from './match.js';
import { fail, RulesError, type Failure, type Refusal } from './result.js';
import { readSave } from './save.js';
import { integer, list, object, once } from './schema.js';

/** Why a record could not be replayed. */
export interface ReplayFailure {
  /** Tells a failure from a success. */
  readonly ok: false;
  /** The cause. `entry` is the index of the entry at fault, if one is. */
  readonly error: Refusal<ReadErrorCode | 'invalid-record'> & { readonly entry?: number };
}

/** What {@link replay} returns. `olderRules` says that a rule has been corrected since; the game still follows its own. */
export type Replayed<Game extends GameTypes = GameTypes> =
  | {
      readonly ok: true;
      readonly match: Match<Game>;
      readonly frames: readonly Frame<Game>[];
      readonly olderRules: boolean;
    }
  | ReplayFailure;

const LIMITS: SizeLimits = { characters: 100_000_000, values: 5_000_000, depth: 40 };
const MAX_ENTRIES = 20_000;

const recordSchema = /* @__PURE__ */ once(() =>
  object({
    game: v.string(),
    rulesVersion: v.optional(integer(0, Number.MAX_SAFE_INTEGER), 1),
    setup: v.unknown(),
    entries: list(object({ action: v.unknown(), meta: v.optional(v.unknown()) }), 0, MAX_ENTRIES),
  }),
);

/**
 * Plays a record again, from JSON text or the value parsed from it. It is also how to load a saved match: pass its
 * `record`. It never throws: it fails as `invalid-json`, `too-large`, `wrong-game`, `unsupported-version` or
 * `invalid-record`, and says at which entry and why.
 *
 * @example
 * ```ts
 * import { replay, startMatch } from 'tag-team-rules';
 * import { baseSet } from 'tag-team-rules/fighters';
 * import { engine } from 'tag-team-rules/tag-team';
 *
 * const match = startMatch(engine, { draft: { roster: baseSet }, seed: 'example' });
 * const loaded = replay(engine, JSON.stringify(match.record));
 * loaded.ok && loaded.match; // => match
 * ```
 */
export function replay<Game extends GameTypes>(engine: Engine<Game>, record: unknown): Replayed<Game> {
  // A record of this first format has no `version` field; a later format will.
  const format = { subject: 'The record', game: engine.game, migrations: [], rulesVersion: engine.rulesVersion };
  const read = readSave({ ...format, kind: 'record', limits: LIMITS, hallmark: 'entries' }, recordSchema(), record);
  if (!read.ok) {
    const { code, message, path, details } = read.error;
    return fail(code === 'invalid-state' ? 'invalid-record' : code, message, path, details);
  }
  const { rulesVersion } = read.value;
  const started = start(engine, read.value);
  if (!started.ok) return started;

  const olderRules = rulesVersion < engine.rulesVersion;
  const entries: RecordEntry<Game>[] = [];
  const frames: Frame<Game>[] = [];
  let { state } = started.match;
  for (const [index, { action, meta }] of read.value.entries.entries()) {
    const made = makeEntry<Game>(action, meta);
    if (!made.ok) return refuseEntry(index, made, olderRules);
    const applied = engine.apply(state, made.entry.action);
    if (!applied.ok) return refuseEntry(index, applied, olderRules);
    entries.push(made.entry);
    frames.push(frameOf(engine, state, made.entry, applied.events));
    state = applied.state;
  }
  return { ok: true, match: matchOf({ ...started.match.record, rulesVersion, entries }, state), frames, olderRules };
}

function start<Game extends GameTypes>(
  engine: Engine<Game>,
  record: { readonly setup: unknown; readonly rulesVersion: number },
): { ok: true; match: Match<Game> } | ReplayFailure {
  try {
    return { ok: true, match: startMatch(engine, setupOf(engine, record)) };
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return fail(
      'invalid-record',
      `The record cannot be replayed. ${error.message}`,
      error.path ? `setup.${error.path}` : 'setup',
    );
  }
}

function refuseEntry(entry: number, { error }: Failure, olderRules: boolean): ReplayFailure {
  const note = olderRules ? ' The record follows older rules, which may be why.' : '';
  const message = `The record cannot be replayed at entries[${entry}]. ${error.message}${note}`;
  const details = { reason: 'refused-entry', entry };
  return { ok: false, error: { code: 'invalid-record', message, path: `entries[${entry}]`, entry, details } };
}
