// Turns the engine's own values into a frozen state, and a state back into them.
import * as v from 'valibot';
import { createCache } from '../../core/cache.js';
import type { ParsedState } from '../../core/engine.js';
import { frozenCopy, isSameJson, seal } from '../../core/frozen.js';
import { orThrow } from '../../core/result.js';
import { readSave, trustSave, versionOf } from '../../core/save.js';
import { integer, isObject, once, pair } from '../../core/schema.js';
import type { WdfAction } from '../actions/all.js';
import type { Entry } from '../judge/judge.js';
import { copyDuel, type Table } from '../model/duel.js';
import { RULES_VERSION } from '../model/rules.js';
import { parts } from '../model/schema.js';
import { byTeam } from '../model/seats.js';
import type { FullSetup, WdfSetup } from '../model/setup.js';
import {
  damaged,
  FORMAT,
  hasUsableSnapshot,
  readStored,
  SNAPSHOT_LAYOUT,
  snapshotSchema,
  type StoredDuel,
  type WdfState,
} from './format.js';
import { tableAt, type Game } from './history.js';
import { rebuild, savedSchema } from './rebuild.js';
import { configOf, rulesSchema } from './setup.js';

// A state that was made here is frozen and needs no check, so the game that it was made from is used as it is.
const games = /* @__PURE__ */ createCache<Game>();

/**
 * Builds a frozen state from a game, whose table must not be changed afterwards. The setup and the history entries are
 * frozen already.
 */
export function stateOf(game: Game): WdfState {
  const { rulesVersion, setup, duel, book, step } = game.table;
  // The engine keeps its own list of cards unfrozen, because V8 searches a frozen array several times more slowly.
  const snapshot = seal({ layout: SNAPSHOT_LAYOUT, step, duel: copyDuel(duel), book });
  const history = Object.freeze(game.history);
  const state: StoredDuel = { game: 'wdf', version: versionOf(FORMAT), rulesVersion, setup, history, snapshot };
  games.set(state, game);
  return Object.freeze(state);
}

/** Runs `read` on the table of a state. The time that this takes does not depend on the length of the history. */
export function withTable<Value>(state: WdfState, read: (table: Table) => Value): Value {
  const own = games.get(state);
  return own ? read(own.table) : reportingCorruption(() => read(openCopy(state).table));
}

/**
 * Runs `play` on the game in a state. What it is given holds none of the app's objects, so it can go into a new state.
 */
export function withGame<Value>(state: WdfState, play: (game: Game) => Value): Value {
  const own = games.get(state);
  if (own) return play(own);
  return reportingCorruption(() => {
    const { table, history } = openCopy(state);
    return play({ table: { ...table, setup: frozenCopy(table.setup) }, history: history.map(frozenCopy) });
  });
}

/**
 * Reports a TypeError as a damaged save. The parts of a stored state can each be valid yet disagree, as when a card is
 * missing.
 */
function reportingCorruption<Value>(run: () => Value): Value {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw damaged({ path: '', message: `is damaged (${error.message}); parseState rebuilds it from its history` });
  }
}

/** Validates the fields of a stored state that every call needs. The rest is not checked until a rewind needs it. */
const storedTableSchema = /* @__PURE__ */ once(() => {
  const player = v.object({ name: v.string(), actionCards: pair(v.string()), deck: v.optional(v.unknown()) });
  const team = v.object({ name: v.optional(v.string()), players: pair(player) });
  const rest = v.optional(v.unknown());
  return v.object({
    rulesVersion: integer(1, RULES_VERSION),
    setup: v.object({
      teams: v.object(byTeam(() => team)),
      cards: rest,
      seed: v.string(),
      first: parts().team,
      rules: rulesSchema(),
      deal: v.optional(v.boolean()),
      fixed: rest,
    }),
    snapshot: snapshotSchema(),
  });
});

/**
 * Opens a state that is not the engine's own, such as parsed JSON or a store's proxy. Its decks and history stay the
 * app's.
 */
function openCopy(state: WdfState): Game {
  const stored = trustSave(FORMAT, state);
  if (!hasUsableSnapshot(stored)) {
    // An app may keep fields of its own beside these.
    const { game, version, rulesVersion, setup, history } = stored;
    const rebuilt = orThrow(rebuild(readStored(savedSchema(), { game, version, rulesVersion, setup, history }))).game;
    return games.get(stateOf(rebuilt))!;
  }
  const { rulesVersion, setup, snapshot } = readStored(storedTableSchema(), stored);
  const { duel, book, step } = snapshot;
  const { history } = stored;
  if (!Array.isArray(history) || history.length !== step) {
    throw damaged({ path: 'history', message: `must be a list of ${step} entries, one for each step` });
  }
  const table = { ...configOf(rulesVersion, setup as FullSetup), duel, book, step, log: null };
  // Views share these parts with the table.
  seal([setup.rules, duel.roll, duel.result]);
  return { table, history: history as readonly Entry[] };
}

/**
 * Reads a saved duel from JSON text or a parsed value. `parseState` rebuilds the duel by checking and replaying its
 * history, and trusts nothing else in the save. It never throws, and any state that it accepts can be viewed and
 * played. A failure has the code `invalid-json`, `too-large`, `wrong-game`, `unsupported-version` or `invalid-state`,
 * and the `path` of the fault.
 *
 * @example
 * ```ts
 * import { createGame, parseState } from 'tag-team-rules/wdf';
 *
 * const player = (name: string) => ({ name, actionCards: ['Chair', 'Ladder'] as const });
 * const A = { players: [player('Ann'), player('Abe')] } as const;
 * const B = { players: [player('Bea'), player('Bo')] } as const;
 * const state = createGame({ teams: { A, B }, seed: 'example' });
 *
 * parseState(JSON.stringify(state)); // => { ok: true, state }
 * const cut = parseState('{"game":');
 * !cut.ok && cut.error.code; // => 'invalid-json'
 * ```
 */
export function parseState(value: unknown): ParsedState<WdfState> {
  const read = readSave(FORMAT, savedSchema(), value);
  if (!read.ok) return read;
  const rebuilt = rebuild(read.value);
  return rebuilt.ok ? { ok: true, state: stateOf(rebuilt.game) } : rebuilt;
}

/** See `Engine.history.open`. */
export function openIfHistoryMatches(
  state: WdfState,
  setup: WdfSetup,
  actions: readonly WdfAction[],
): WdfState | undefined {
  return withGame(state, (game) => {
    const { table, history } = game;
    const isSame =
      isSameJson(setup, { ...table.setup, rulesVersion: table.rulesVersion }) &&
      actions.length === history.length &&
      history.every((entry, step) => isEntryOf(actions[step], entry, step));
    return isSame ? stateOf(game) : undefined;
  });
}

function isEntryOf(action: unknown, entry: Entry, step: number): boolean {
  if (!isObject(action) || (action.step !== undefined && action.step !== step)) return false;
  const sent = entry.type === 'offense' ? entry.action : entry;
  return sent !== undefined && isSameJson(action, { ...sent, step: action.step, decided: undefined });
}

/** See `Engine.history.stateAfter`. Each accepted action is one step, so nothing has to be judged again. */
export function stateAfter(state: WdfState, count: number): WdfState {
  return withGame(state, ({ table, history }) => {
    const earlier = tableAt(table, history, count);
    earlier.book = { ...earlier.book, notes: table.book.notes.filter(({ step }) => step < count) };
    return stateOf({ table: earlier, history: history.slice(0, count) });
  });
}
