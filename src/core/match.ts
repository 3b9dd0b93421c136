import type { ApplyOptions, Engine, GameTypes } from './engine.js';
import { frozenCopy, isSameJson, seal } from './frozen.js';
import { copyJson, type SizeLimits } from './json.js';
import { fail, RulesError, type Failure } from './result.js';
import { isObject } from './schema.js';
import { takeBackOf } from './take-back.js';
import { quote } from './text.js';

/** One accepted action in a record. */
export interface RecordEntry<Game extends GameTypes = GameTypes> {
  /** The action as it was sent. */
  readonly action: Game['action'];
  /** The app's own JSON, if it gave any. */
  readonly meta?: unknown;
}

/** All that is needed to play a game again. It holds the seed, so keep it from the players until the game is over. */
export interface MatchRecord<Game extends GameTypes = GameTypes> {
  /** Which game it is of. */
  readonly game: Game['state']['game'];
  /** The `rulesVersion` that the game began under, and is played to its end under. */
  readonly rulesVersion: number;
  /** The setup as a state keeps it: with its `rulesVersion`, and without a banlist or a card database. */
  readonly setup: Game['setup'];
  /** Every accepted action, in order. */
  readonly entries: readonly RecordEntry<Game>[];
}

/** A game with its history. It is plain, frozen JSON, and holds secrets. */
export interface Match<Game extends GameTypes = GameTypes> {
  /** How it got here. */
  readonly record: MatchRecord<Game>;
  /** Where it stands. */
  readonly state: Game['state'];
}

/** How an action is played in a match. */
export interface PlayOptions<Viewer> extends ApplyOptions<Viewer> {
  /** The app's own JSON to keep with the action, such as a timestamp. It is kept as `JSON.stringify` writes it, up to 100,000 characters. */
  readonly meta?: unknown;
}

/**
 * One action of a match, and what came of it. Its `action` and `meta` may be secret, such as a Build that the other
 * player has not seen: send players the {@link publicLog}, and never a frame.
 */
export interface Frame<Game extends GameTypes = GameTypes> extends RecordEntry<Game> {
  /** The step at which the action was sent. */
  readonly step: number;
  /** What happened. */
  readonly events: readonly Game['event'][];
}

/** What {@link play} returns. `frame` is what `replay` would give for this action, for an app that keeps a log. */
export type Played<Game extends GameTypes = GameTypes> =
  | {
      readonly ok: true;
      readonly match: Match<Game>;
      readonly events: readonly Game['event'][];
      readonly frame: Frame<Game>;
    }
  | Failure<Game['errorCode'] | 'invalid-action' | 'invalid-meta'>;

export const ENTRY_LIMITS: SizeLimits = { characters: 100_000, values: 10_000, depth: 16 };

/**
 * Starts a game that keeps a record of itself.
 *
 * @throws A `RulesError` with the code `invalid-setup`, as `createGame` does.
 * @example
 * ```ts
 * import { startMatch } from 'tag-team-rules';
 * import { baseSet } from 'tag-team-rules/fighters';
 * import { engine } from 'tag-team-rules/tag-team';
 *
 * const match = startMatch(engine, { draft: { roster: baseSet }, seed: 'example' });
 * engine.view(match.state, 0).stage; // => 'draft'
 * match.record.entries; // => []
 * ```
 */
export function startMatch<Game extends GameTypes>(engine: Engine<Game>, setup: Game['setup']): Match<Game> {
  const kept = engine.keepSetup(setup);
  const rulesVersion = rulesNamedIn(setup) ?? engine.rulesVersion;
  return matchOf({ game: engine.game, rulesVersion, setup: kept, entries: [] }, engine.createGame(kept));
}

// These are frozen through and through, so they need no copy when they come back.
const ownRecords = /* @__PURE__ */ new WeakSet<MatchRecord>();

export function matchOf<Game extends GameTypes>(record: MatchRecord<Game>, state: Game['state']): Match<Game> {
  Object.freeze(record.entries);
  ownRecords.add(Object.freeze(record));
  return Object.freeze({ record, state });
}

export function openRecord<Game extends GameTypes>(engine: Engine<Game>, record: MatchRecord<Game>): MatchRecord<Game> {
  return ownRecords.has(record) ? record : frozenCopy({ ...record, setup: setupOf(engine, record) });
}

const rulesNamedIn = (setup: unknown): number | undefined =>
  isObject(setup) && typeof setup.rulesVersion === 'number' ? setup.rulesVersion : undefined;

/** The setup that begins a record's game. An older record names its rules only beside the setup. */
export function setupOf<Game extends GameTypes>(
  engine: Engine<Game>,
  { setup, rulesVersion = 1 }: { readonly setup: Game['setup']; readonly rulesVersion?: number },
): Game['setup'] {
  if (rulesVersion === engine.rulesVersion || rulesNamedIn(setup) !== undefined) return setup;
  // An app's own engine may have only one set of rules, and no such field.
  const takesVersion = rulesNamedIn(engine.keepSetup(setup)) !== undefined;
  return takesVersion ? { ...(setup as object), rulesVersion: Math.max(1, rulesVersion) } : setup;
}

/**
 * `apply` for a match: an accepted action joins the record. It fails as `apply` does, or as `invalid-meta` if `meta` is
 * too large or cannot be written as JSON.
 *
 * @throws A `RulesError` with the code `invalid-state` if the match's `state` is not a state of the engine's game.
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
  { record, state }: Match<Game>,
  action: Game['action'],
  options?: PlayOptions<Game['viewer']>,
): Played<Game> {
  const made = makeEntry<Game>(action, options?.meta);
  // Copying can hide a fault, as when NaN becomes null, and the action's own fault is the one to report.
  if (!made.ok || !isSameJson(made.entry.action, action)) {
    const judged = engine.apply(state, action, options);
    if (!judged.ok) return judged;
  }
  if (!made.ok) return made;
  // The copy is what will be replayed, so it is what counts.
  const applied = engine.apply(state, made.entry.action, options);
  if (!applied.ok) return applied;
  const opened = openRecord(engine, record);
  const match = matchOf({ ...opened, entries: [...opened.entries, made.entry] }, applied.state);
  return { ok: true, match, events: applied.events, frame: frameOf(engine, state, made.entry, applied.events) };
}

export const stepOf = <Game extends GameTypes>(engine: Engine<Game>, state: Game['state']): number =>
  engine.view(state, engine.players[0]!).step;

export function frameOf<Game extends GameTypes>(
  engine: Engine<Game>,
  before: Game['state'],
  entry: RecordEntry<Game>,
  events: readonly Game['event'][],
): Frame<Game> {
  return { step: stepOf(engine, before), ...entry, events };
}

/** Copies, so that the app can go on using its own objects. */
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

/**
 * Takes back the last actions as if they had never been sent, offenses too. A count past the start goes back to the
 * start. It is for play on one device: steps are used again, so a late message from the network could be accepted.
 *
 * @throws A `RulesError` with the code `invalid-count` for a count that is not a whole number from 0 up, or
 * `invalid-record` or `invalid-setup` if the match's record has been damaged.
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
  if (count === 0 || match.record.entries.length === 0) return match;
  const record = openRecord(engine, match.record);
  const kept = { ...record, entries: record.entries.slice(0, -count) };
  const shortCut = takeBackOf(engine)?.(match.state, record.entries, kept.entries.length);
  return matchOf(kept, shortCut ?? playAgain(engine, kept));
}

/** Returns the last state. `onAction` is told of each action's events, and of the state before it. */
export function playAgain<Game extends GameTypes>(
  engine: Engine<Game>,
  { setup, entries }: MatchRecord<Game>,
  onAction?: (before: Game['state'], events: readonly Game['event'][]) => void,
): Game['state'] {
  return entries.reduce((before, { action }, i) => {
    const applied = engine.apply(before, action);
    if (!applied.ok) {
      const message = `Entry ${i} of the record is refused: ${applied.error.message}`;
      throw new RulesError({ code: 'invalid-record', message });
    }
    onAction?.(before, applied.events);
    return applied.state;
  }, engine.createGame(setup));
}
