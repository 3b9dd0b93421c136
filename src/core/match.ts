// A match is a state together with the record that leads to it.
import { createCache } from './cache.js';
import { readSender } from './contract.js';
import type { ApplyOptions, Engine, GameTypes, LogEntry } from './engine.js';
import { isSameJson, seal } from './frozen.js';
import { kindOf, wrongKind } from './mix-up.js';
import {
  addEntry,
  makeEntry,
  playRecord,
  readRecord,
  rulesNamedIn,
  type MatchRecord,
  type RecordEntry,
  type ReplayFailure,
} from './record.js';
import { orThrow, RulesError, type Failure } from './result.js';
import { quote } from './text.js';

/** A game's current state together with its record. A match is plain, frozen JSON, and holds the game's secrets. */
export interface Match<Game extends GameTypes = GameTypes> {
  /** The setup and every accepted action so far. */
  readonly record: MatchRecord<Game>;
  /** The current state of the game. */
  readonly state: Game['state'];
}

/** The options of {@link play}. */
export interface PlayOptions<Viewer> extends ApplyOptions<Viewer> {
  /**
   * The app's own JSON to store with the action, such as a timestamp. The value is stored as `JSON.stringify` writes
   * it, and may take up to 100,000 characters.
   */
  readonly meta?: unknown;
}

/**
 * One action of a match, with the events that it caused. A frame's `action` and `meta` may be secret, such as a Build
 * that the other player has not seen, so send players the {@link publicLog} and never a frame.
 */
export interface Frame<Game extends GameTypes = GameTypes> extends RecordEntry<Game> {
  /** The step at which the action was sent. */
  readonly step: number;
  /** The events that the action caused. */
  readonly events: readonly Game['event'][];
}

/**
 * The result of {@link play}. `frame` is the frame that `replay` would return for this action, for an app that keeps
 * its own log.
 */
export type Played<Game extends GameTypes = GameTypes> =
  | {
      readonly ok: true;
      readonly match: Match<Game>;
      readonly events: readonly Game['event'][];
      readonly frame: Frame<Game>;
    }
  | Failure<Game['errorCode'] | 'invalid-action' | 'invalid-options' | 'not-allowed' | 'invalid-meta' | 'record-full'>;

/**
 * The result of {@link replay}. `olderRules` is `true` if a rule has been corrected since the game began. Such a game
 * still follows the rules that it began with.
 */
export type Replayed<Game extends GameTypes = GameTypes> =
  | {
      readonly ok: true;
      readonly match: Match<Game>;
      readonly frames: readonly Frame<Game>[];
      readonly olderRules: boolean;
    }
  | ReplayFailure;

/**
 * Starts a match: a game that records its setup and actions, for saving, undo and replay.
 *
 * @throws A `RulesError` with the code `invalid-setup`, as `createGame` does.
 * @example
 * ```ts
 * import { startMatch } from 'tag-team-rules';
 * import { baseSet } from 'tag-team-rules/fighters';
 * import { engine } from 'tag-team-rules/tag-team';
 *
 * const match = startMatch(engine, { draft: { roster: baseSet } });
 * engine.view(match.state, 0).stage; // => 'draft'
 * match.record.entries; // => []
 * ```
 */
export function startMatch<Game extends GameTypes>(engine: Engine<Game>, setup: Game['setup']): Match<Game> {
  const kept = engine.keepSetup(setup);
  const rulesVersion = rulesNamedIn(setup) ?? engine.rulesVersion;
  return matchOf({ game: engine.game, rulesVersion, setup: kept, entries: [] }, engine.createGame(kept));
}

/**
 * Applies an action to a match, and adds the action to the record if it is accepted. `play` fails as `apply` does, and
 * also as `invalid-meta` if `meta` is too large or cannot be written as JSON, or as `record-full`. Whatever `play`
 * accepts, `replay` can open as the same game.
 *
 * @throws A `RulesError` if `match` is not a whole match of the engine's game: `invalid-state` or `invalid-record` for
 * a damaged part, and `invalid-match` for another kind of value or a state that its record does not lead to.
 * @example
 * ```ts
 * import { play, startMatch } from 'tag-team-rules';
 * import { baseSet } from 'tag-team-rules/fighters';
 * import { engine } from 'tag-team-rules/tag-team';
 *
 * const match = startMatch(engine, { draft: { roster: baseSet }, seed: 'example' });
 * const action = engine.legalActions(engine.view(match.state, 0))[0]!;
 * const played = play(engine, match, action, { as: 0, meta: { seconds: 12 } });
 * played.ok && played.match.record.entries; // => [{ action, meta: { seconds: 12 } }]
 * ```
 */
export function play<Game extends GameTypes>(
  engine: Engine<Game>,
  match: Match<Game>,
  action: Game['action'],
  options?: PlayOptions<Game['viewer']>,
): Played<Game> {
  const { record, state } = openMatch(engine, match);
  const read = readSender(options, ['as', 'meta']);
  if (!read.ok) return read;
  const sender = read.sender === undefined ? undefined : { as: read.sender as Game['viewer'] };

  const made = makeEntry<Game>(action, options?.meta);
  // Copying can hide a fault, as when NaN becomes null, and the action's own fault is the one to report.
  if (!made.ok || !isSameJson(made.entry.action, action)) {
    const judged = engine.apply(state, action, sender);
    if (!judged.ok) return judged;
  }
  if (!made.ok) return made;
  // The copy is what will be replayed, so it is what counts.
  const applied = engine.apply(state, made.entry.action, sender);
  if (!applied.ok) return applied;
  // The cache is faster for an object that is not frozen yet.
  const entry = { ...made.entry };
  const added = addEntry(record, entry);
  if (!added.ok) return added;
  const { events } = applied;
  saveOutcome(engine, state, entry, events);
  Object.freeze(entry);
  return { ok: true, match: matchOf(added.record, applied.state), events, frame: frameOf(entry) };
}

/**
 * Takes back the last `count` actions (default: 1), offenses included, as if they had never been sent. A count larger
 * than the record goes back to the start. Use `undo` only for play on one device: step numbers are used again
 * afterwards, so a late message from the network could be accepted.
 *
 * @throws A `RulesError` with the code `invalid-count` for a count that is not a whole number from 0 up, and as
 * {@link play} does for a damaged match.
 * @example
 * ```ts
 * import { play, startMatch, undo } from 'tag-team-rules';
 * import { baseSet } from 'tag-team-rules/fighters';
 * import { engine } from 'tag-team-rules/tag-team';
 *
 * const match = startMatch(engine, { draft: { roster: baseSet }, seed: 'example' });
 * const played = play(engine, match, { type: 'concede', player: 0 });
 * played.ok && undo(engine, played.match); // => match
 * ```
 */
export function undo<Game extends GameTypes>(engine: Engine<Game>, match: Match<Game>, count = 1): Match<Game> {
  if (!Number.isInteger(count) || count < 0) {
    throw new RulesError({
      code: 'invalid-count',
      message: `The count must be a whole number from 0 up, not ${quote(count)}.`,
    });
  }
  const { record, state } = openMatch(engine, match);
  if (count === 0 || record.entries.length === 0) return match;
  const kept = { ...record, entries: record.entries.slice(0, -count) };
  return matchOf(
    kept,
    engine.history?.stateAfter(state, kept.entries.length) ?? orThrow(playRecord(engine, kept)).state,
  );
}

/**
 * Replays a record, given as JSON text or as a parsed value, and returns the match with a frame for each action. To
 * load a saved match, pass its `record`. `replay` never throws: it fails as `invalid-json`, `too-large`, `wrong-game`,
 * `unsupported-version` or `invalid-record`, and the error says which entry is at fault and why.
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
  const read = readRecord(engine, record);
  if (!read.ok) return read;
  const played = playAndSaveOutcomes(engine, read.record);
  if (!played.ok) return played;
  const frames = read.record.entries.map(frameOf);
  const olderRules = read.record.rulesVersion < engine.rulesVersion;
  return { ok: true, match: matchOf(read.record, played.state), frames, olderRules };
}

/**
 * Returns every event of a match, oldest first, without the actions or their `meta`. The log is safe to send to anyone,
 * such as a client that reconnects.
 *
 * A match from `play`, `undo` or `replay` caches its events, so `publicLog` is fast enough to call after every action.
 * A copy of a match, such as one read from JSON, is replayed on each call.
 *
 * @throws A `RulesError` with the code `invalid-match` for another kind of value, or `invalid-record` for a damaged
 * record.
 * @example
 * ```ts
 * import { publicLog, startMatch } from 'tag-team-rules';
 * import { bodvar, golem, joan, wildBunch } from 'tag-team-rules/fighters';
 * import { engine } from 'tag-team-rules/tag-team';
 *
 * const match = startMatch(engine, { teams: [[joan, wildBunch], [bodvar, golem]], seed: 'example' });
 * publicLog(engine, match).map(({ event }) => event.type); // => ['game-started', 'power-changed']
 * ```
 */
export function publicLog<Game extends GameTypes>(engine: Engine<Game>, match: Match<Game>): LogEntry<Game['event']>[] {
  const record = isOwnMatch(engine, match) ? match.record : copyRecord(engine, match);
  if (!record.entries.every((entry) => outcomes.get(entry))) orThrow(playAndSaveOutcomes(engine, record));
  const log: LogEntry<Game['event']>[] = [];
  for (const entry of record.entries) {
    const { step, events } = outcomes.get(entry)!;
    for (const event of events) log.push({ step, event, standing: true });
  }
  return engine.completeLog(log, record.setup);
}

/** The step at which an entry was played, and its events. */
type Outcome = Pick<Frame, 'step' | 'events'>;

// An entry is made for one place in one game, so every match that has the entry can share its outcome.
const outcomes = /* @__PURE__ */ createCache<Outcome>();

/** The events are frozen, because the caller, frames and logs all share them. */
function saveOutcome<Game extends GameTypes>(
  engine: Engine<Game>,
  before: Game['state'],
  entry: RecordEntry<Game>,
  events: readonly Game['event'][],
): void {
  if (outcomes.get(entry)) return;
  outcomes.set(entry, { step: engine.view(before, engine.players[0]!).step, events: events.map(seal) });
}

const playAndSaveOutcomes = <Game extends GameTypes>(
  engine: Engine<Game>,
  record: MatchRecord<Game>,
): ReturnType<typeof playRecord<Game>> =>
  playRecord(engine, record, (before, entry, events) => {
    saveOutcome(engine, before, entry, events);
  });

function frameOf<Game extends GameTypes>(entry: RecordEntry<Game>): Frame<Game> {
  const { step, events } = outcomes.get(entry)!;
  return { step, ...entry, events: [...events] };
}

// The state that each record made here leads to. Such a pair is frozen and known to agree, so it needs no check.
const statesByRecord = /* @__PURE__ */ createCache<GameTypes['state']>();

/** The setup, each entry and the state are frozen already. */
function matchOf<Game extends GameTypes>(record: MatchRecord<Game>, state: Game['state']): Match<Game> {
  statesByRecord.set(record, state);
  Object.freeze(record.entries);
  return Object.freeze({ record: Object.freeze(record), state });
}

function isOwnMatch<Game extends GameTypes>(engine: Engine<Game>, match: Match<Game>): boolean {
  const state = kindOf(match) === 'match' ? statesByRecord.get(match.record) : undefined;
  return state?.game === engine.game && state === match.state;
}

function copyRecord<Game extends GameTypes>(engine: Engine<Game>, match: Match<Game>): MatchRecord<Game> {
  if (kindOf(match) !== 'match') throw new RulesError(wrongKind(match, 'match', engine.game));
  return orThrow(readRecord(engine, match.record)).record;
}

/** A match that the app has stored or put together is checked, because only its record will be replayed. */
function openMatch<Game extends GameTypes>(engine: Engine<Game>, match: Match<Game>): Match<Game> {
  if (isOwnMatch(engine, match)) return match;
  const record = copyRecord(engine, match);
  const actions = record.entries.map(({ action }) => action);
  const opened = engine.history?.open(match.state, record.setup, actions);
  if (opened) return { record, state: opened };
  const { state } = orThrow(playAndSaveOutcomes(engine, record));
  if (looksTheSame(engine, state, match.state)) return { record, state };
  throw new RulesError({
    code: 'invalid-match',
    message:
      "The match's state is not the one that its record leads to. Send every action through play, and not through " +
      'apply. To go on from the record, pass it to replay.',
    path: 'state',
  });
}

function looksTheSame<Game extends GameTypes>(
  engine: Engine<Game>,
  replayed: Game['state'],
  stored: Game['state'],
): boolean {
  if (isSameJson(replayed, stored)) return true;
  const viewsOf = (viewer: Game['viewer']): [Game['view'], Game['view']] => [
    engine.view(replayed, viewer),
    engine.view(stored, viewer),
  ];
  const [expected, found] = viewsOf(engine.players[0]!);
  if (!(['step', 'waitingFor', 'result'] as const).every((field) => isSameJson(expected[field], found[field])))
    return false;
  // A state of an older format may hold events with fewer fields than today's, so its views cannot be compared whole.
  return stored.version !== replayed.version || engine.viewers.every((viewer) => isSameJson(...viewsOf(viewer)));
}
