// A match's record: what it holds, how large it may be, and how it is read and played again. `play` and `replay` both
// go through this file, so a record that one of them makes is a record that the other opens.
import * as v from 'valibot';
import { createCache } from './cache.js';
import type { Engine, GameTypes, ReadErrorCode } from './engine.js';
import { seal } from './frozen.js';
import { copyJson, sizeOf, type SizeLimits } from './json.js';
import { fail, RulesError, type Failure, type Refusal } from './result.js';
import { readSave } from './save.js';
import { integer, isObject, list, object, once } from './schema.js';

/** One accepted action in a record. */
export interface RecordEntry<Game extends GameTypes = GameTypes> {
  /** The action as it was sent. */
  readonly action: Game['action'];
  /** The JSON that the app passed to `play` as `meta`, if any. */
  readonly meta?: unknown;
}

/**
 * Everything that is needed to replay a game. A record holds the seed, so hide it from the players until the game is
 * over.
 */
export interface MatchRecord<Game extends GameTypes = GameTypes> {
  /** The name of the game, such as `tag-team` or `wdf`. */
  readonly game: Game['state']['game'];
  /** The rules version that the game began with. The game follows this version to its end. */
  readonly rulesVersion: number;
  /** The setup, with its `seed` and `rulesVersion`, and without a banlist or a card database. */
  readonly setup: Game['setup'];
  /** Every accepted action, in order. */
  readonly entries: readonly RecordEntry<Game>[];
}

/** The failure that {@link replay} returns for a record that cannot be replayed. */
export interface ReplayFailure {
  /** Always `false` in a failure. Check `ok` before reading the other fields. */
  readonly ok: false;
  /** The cause. If one entry is at fault, `entry` is the index of that entry. */
  readonly error: Refusal<ReadErrorCode | 'invalid-record'> & { readonly entry?: number };
}

const ENTRY_LIMITS: SizeLimits = { characters: 100_000, values: 10_000, depth: 16 };
const RECORD_LIMITS: SizeLimits = { characters: 100_000_000, values: 5_000_000, depth: 40 };
const MAX_ENTRIES = 20_000;
/**
 * The last tenth of a record is reserved for actions, so that a game can go on when there is no more room for `meta`.
 */
const SHARE_FOR_META = 0.9;

/** Copies an action and its `meta`, so that the app can go on using its own objects. */
export function makeEntry<Game extends GameTypes>(
  sent: unknown,
  meta: unknown,
): { ok: true; entry: RecordEntry<Game> } | Failure<'invalid-action' | 'invalid-meta'> {
  const action = copyJson(sent, ENTRY_LIMITS);
  if (!action.ok) return fail('invalid-action', `The action ${action.message}.`);
  const entry = { action: action.value as Game['action'] };
  if (meta === undefined) return { ok: true, entry: seal(entry) };
  const copy = copyJson(meta, ENTRY_LIMITS);
  return copy.ok
    ? { ok: true, entry: seal({ ...entry, meta: copy.value }) }
    : fail('invalid-meta', `The meta ${copy.message}.`);
}

// Measuring the whole record again for every action would make a long match quadratic.
const sizes = /* @__PURE__ */ createCache<ReturnType<typeof sizeOf>>();

/** The record with one more entry, unless that would make it too large to be read again. */
export function addEntry<Game extends GameTypes>(
  record: MatchRecord<Game>,
  entry: RecordEntry<Game>,
): { ok: true; record: MatchRecord<Game> } | Failure<'invalid-meta' | 'record-full'> {
  const before = sizes.get(record) ?? sizeOf(record);
  const added = sizeOf(entry);
  // The entry is itself a value, and a comma goes before it.
  const size = { characters: before.characters + added.characters + 1, values: before.values + added.values + 1 };
  const used = Math.max(size.characters / RECORD_LIMITS.characters, size.values / RECORD_LIMITS.values);
  if ('meta' in entry && used > SHARE_FOR_META) {
    return fail('invalid-meta', 'The record has no room for more meta; play the action without it.');
  }
  if (used > 1 || record.entries.length >= MAX_ENTRIES) {
    return fail('record-full', 'The record is full: with this action it would be too large to replay.');
  }
  const longer = { ...record, entries: [...record.entries, entry] };
  sizes.set(longer, size);
  return { ok: true, record: longer };
}

const recordSchema = /* @__PURE__ */ once(() =>
  object({
    game: v.string(),
    rulesVersion: v.optional(integer(0, Number.MAX_SAFE_INTEGER), 1),
    setup: v.unknown(),
    entries: list(object({ action: v.unknown(), meta: v.optional(v.unknown()) }), 0, MAX_ENTRIES),
  }),
);

/** Checks a record's shape, size and setup, and returns a copy. Its actions are not judged here. */
export function readRecord<Game extends GameTypes>(
  engine: Engine<Game>,
  input: unknown,
): { ok: true; record: MatchRecord<Game> } | ReplayFailure {
  // A record of this first format has no `version` field; a later format will.
  const format = { subject: 'The record', game: engine.game, migrations: [], rulesVersion: engine.rulesVersion };
  const read = readSave(
    { ...format, kind: 'record', limits: RECORD_LIMITS, requiredField: 'entries' },
    recordSchema(),
    input,
  );
  if (!read.ok) {
    const { code, message, path, details } = read.error;
    return fail(code === 'invalid-state' ? 'invalid-record' : code, message, path, details);
  }
  const { rulesVersion } = read.value;
  const kept = readSetup(engine, read.value);
  if (!kept.ok) return kept;

  const entries: RecordEntry<Game>[] = [];
  for (const { action, meta } of read.value.entries) {
    const made = makeEntry<Game>(action, meta);
    if (!made.ok) return refuseEntry(entries.length, made, rulesVersion < engine.rulesVersion);
    entries.push(made.entry);
  }
  return { ok: true, record: { game: engine.game, rulesVersion, setup: kept.setup, entries } };
}

function readSetup<Game extends GameTypes>(
  engine: Engine<Game>,
  record: { readonly setup: unknown; readonly rulesVersion: number },
): { ok: true; setup: Game['setup'] } | ReplayFailure {
  try {
    const setup = engine.keepSetup(setupOf(engine, record));
    // A setup without a seed is given a new one, which would replay as another game.
    if (hasSeed(record.setup) || !hasSeed(setup)) return { ok: true, setup };
    return fail('invalid-record', 'The record cannot be replayed, because its setup has no seed.', 'setup.seed');
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return refuseSetup(error);
  }
}

const hasSeed = (setup: unknown): boolean => isObject(setup) && setup.seed !== undefined;

export const rulesNamedIn = (setup: unknown): number | undefined =>
  isObject(setup) && typeof setup.rulesVersion === 'number' ? setup.rulesVersion : undefined;

/**
 * Returns the setup that starts a record's game. Release 1.0.0 stored `rulesVersion` only on the record, not in its
 * setup.
 */
function setupOf<Game extends GameTypes>(
  engine: Engine<Game>,
  { setup, rulesVersion }: { readonly setup: unknown; readonly rulesVersion: number },
): unknown {
  if (rulesVersion === engine.rulesVersion || !isObject(setup) || rulesNamedIn(setup) !== undefined) return setup;
  return { ...setup, rulesVersion: Math.max(1, rulesVersion) };
}

/**
 * Plays a record from the start, and returns its last state. `onEntry` is told of each entry and the state before it.
 */
export function playRecord<Game extends GameTypes>(
  engine: Engine<Game>,
  { setup, entries, rulesVersion }: MatchRecord<Game>,
  onEntry?: (before: Game['state'], entry: RecordEntry<Game>, events: readonly Game['event'][]) => void,
): { ok: true; state: Game['state'] } | ReplayFailure {
  let state: Game['state'];
  try {
    state = engine.createGame(setup);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return refuseSetup(error);
  }
  for (const [index, entry] of entries.entries()) {
    const applied = engine.apply(state, entry.action);
    if (!applied.ok) return refuseEntry(index, applied, rulesVersion < engine.rulesVersion);
    onEntry?.(state, entry, applied.events);
    state = applied.state;
  }
  return { ok: true, state };
}

function refuseSetup({ message, path }: RulesError): ReplayFailure {
  return fail('invalid-record', `The record cannot be replayed. ${message}`, path ? `setup.${path}` : 'setup');
}

function refuseEntry(entry: number, { error }: Failure, olderRules: boolean): ReplayFailure {
  const note = olderRules ? ' The record follows older rules, which may be why.' : '';
  const message = `The record cannot be replayed at entries[${entry}]. ${error.message}${note}`;
  const details = { reason: 'refused-entry', entry };
  return { ok: false, error: { code: 'invalid-record', message, path: `entries[${entry}]`, entry, details } };
}
