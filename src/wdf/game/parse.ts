import * as v from 'valibot';
import type { ParsedState } from '../../core/engine.js';
import { seal } from '../../core/frozen.js';
import { findDifference, type SizeLimits } from '../../core/json.js';
import { invalidSave, readSave } from '../../core/save.js';
import { kind, list, object, once, type Schema } from '../../core/schema.js';
import { reject, SetupError } from '../../core/setup.js';
import { actionSchema, parts } from '../actions/schema.js';
import type { Table } from '../duel/duel.js';
import { CLOSING_STEPS, MAX_STEPS } from '../duel/rules.js';
import { judge } from '../judge/judge.js';
import { judgeRewoundRuling } from '../judge/referee.js';
import type { Recall } from '../referee/rulings.js';
import { replayHistory } from './history.js';
import { keepSetup, type KeptSetup } from './setup.js';
import { STATE_VERSION, type Entry, type Game, type WdfState } from './state.js';
import { viewOf } from './view.js';

const SUBJECT = 'The saved duel';
const LIMITS: SizeLimits = { characters: 100_000_000, values: 5_000_000, depth: 16 };

const stateSchema = /* @__PURE__ */ once(() => {
  const { seat, offense } = parts();
  const offending = kind('offense', { player: seat, offense });
  const entry: Schema<Entry> = v.lazy((input) =>
    (input as Entry | null)?.type === 'offense' ? offending : actionSchema(),
  );
  return object({
    game: v.literal('wdf'),
    version: v.literal(STATE_VERSION),
    setup: v.unknown(),
    history: list(entry, 0, MAX_STEPS + CLOSING_STEPS),
    duel: v.unknown(),
    book: v.unknown(),
  });
});

/**
 * Reads a saved duel from JSON text or the value parsed from it, by playing its history again. It never throws, and
 * whatever it accepts can be viewed and played. A failure has the code `invalid-json`, `too-large`, `wrong-game`,
 * `unsupported-version` or `invalid-state`, and the `path` of the fault.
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
  const format = { subject: SUBJECT, game: 'wdf', migrations: [], rulesVersion: 1, limits: LIMITS };
  const read = readSave(format, stateSchema(), value);
  if (!read.ok) return read;
  let within = 'setup';
  try {
    const setup = keepSetup(read.value.setup);
    within = '';
    const history: Entry[] = [];
    const { duel, book } = replayHistory(setup, read.value.history, (table, entry, recall) => {
      history.push(admit(setup, table, seal(entry), recall));
      return history.at(-1)!;
    });
    const state: Game = { game: 'wdf', version: STATE_VERSION, setup, history, duel, book };
    const path = findDifference(state, read.value);
    return path === undefined ? { ok: true, state } : reject(path, 'does not follow from the setup and the history');
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const { path, message } = error.problem;
    return invalidSave(SUBJECT, { path: [within, path].filter(Boolean).join('.'), message });
  }
}

function admit(setup: KeptSetup, table: Table, entry: Entry, recall: Recall): Entry {
  const path = `history[${table.step}]`;
  if (entry.type === 'offense') {
    const { result, players } = table.duel;
    return result || players[entry.player].eliminated || setup.rules.illegalTags === 'refuse'
      ? reject(path, 'is an offense by a player who could not act, or in a duel that refuses offenses')
      : entry;
  }
  const judged = judge((viewer) => viewOf(setup, table, viewer), entry, undefined, false);
  const outcome = (judged.ok ? judgeRewoundRuling(table, judged.entry, recall) : undefined) ?? judged;
  if (!outcome.ok) reject(path, `cannot have been accepted: ${outcome.error.message.slice(0, -1)}`);
  return outcome.entry.type === 'offense'
    ? reject(path, `cannot have stood: it is a ${outcome.entry.offense}`)
    : outcome.entry;
}
