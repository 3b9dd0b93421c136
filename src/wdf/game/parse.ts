import { reject, SetupError } from '../../core/contract.js';
import type { ParsedState } from '../../core/engine.js';
import { isSameJson, seal } from '../../core/frozen.js';
import { invalidSave, readSave } from '../../core/save.js';
import { validate } from '../../core/schema.js';
import { attempt } from '../checks/refuse.js';
import type { Entry } from '../judge/judge.js';
import type { Table } from '../model/duel.js';
import type { Recall } from '../referee/rewind.js';
import { replayHistory } from './history.js';
import { judgeInFull } from './judge-in-full.js';
import { stateOf } from './open.js';
import { keptSetupSchema, readBasis, type Basis } from './setup.js';
import { FORMAT, storedSchema, type WdfState } from './state.js';

// A save spells out every default, so that a later change to one cannot alter it.
const NOT_AS_KEPT = 'is not as a duel keeps it: a field has been added or left out';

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
  const read = readSave(FORMAT, storedSchema(), value);
  if (!read.ok) return read;
  const { rulesVersion, setup, history } = read.value;
  const whole = validate(keptSetupSchema(), { setup });
  if (!whole.ok) return invalidSave(FORMAT.subject, whole.problems[0]);
  let within = 'setup';
  try {
    const basis = { ...readBasis(setup), rulesVersion };
    if (!isSameJson(basis.setup, setup)) reject('', NOT_AS_KEPT);
    within = '';
    const game = replayHistory(basis, history.map(seal), (table, entry, recall) => {
      admit(basis, table, entry, recall);
    });
    return { ok: true, state: stateOf(game) };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const { path, message } = error.problem;
    return invalidSave(FORMAT.subject, { path: [within, path].filter(Boolean).join('.'), message });
  }
}

function admit(basis: Basis, table: Table, entry: Entry, recall: Recall): void {
  const path = `history[${table.step}]`;
  if (entry.type === 'offense') {
    const { result, players } = table.duel;
    if (result || players[entry.player].eliminated || basis.setup.rules.illegalTags === 'refuse') {
      reject(path, 'is an offense by a player who could not act, or in a duel that refuses offenses');
    }
    return;
  }
  const judged = attempt(() => judgeInFull(basis, table, recall, entry));
  if (!judged.ok) reject(path, `cannot have been accepted: ${judged.error.message.slice(0, -1)}`);
  if (judged.value.type === 'offense') reject(path, `cannot have stood: it is a ${judged.value.offense}`);
  if (!isSameJson(judged.value, entry)) reject(path, NOT_AS_KEPT);
}
