// Rebuilds a saved duel by judging and playing its whole history again. The snapshot is not read.
import * as v from 'valibot';
import { reject, SetupError } from '../../core/contract.js';
import { isSameJson, seal } from '../../core/frozen.js';
import type { Failure } from '../../core/result.js';
import { invalidSave, versionOf } from '../../core/save.js';
import { integer, object, once } from '../../core/schema.js';
import type { WdfAction } from '../actions/all.js';
import { attempt } from '../checks/refusals.js';
import { actionOf, withDecisions, type Entry } from '../judge/judge.js';
import { RULES_VERSION } from '../model/rules.js';
import { failureFor } from '../text/describe.js';
import { FORMAT, historySchema, type StoredDuel } from './format.js';
import { judgeAt, playEntry, type Game } from './history.js';
import { checkSetup, firstTable, fullSetupSchema } from './setup.js';

export const savedSchema = /* @__PURE__ */ once(() =>
  object({
    game: v.literal('wdf'),
    version: v.literal(versionOf(FORMAT)),
    rulesVersion: integer(1, RULES_VERSION),
    setup: fullSetupSchema(),
    history: historySchema(),
    snapshot: v.optional(v.unknown()),
  }),
);

/** Takes what {@link savedSchema} returned. */
export function rebuild(saved: Omit<StoredDuel, 'snapshot'>): { ok: true; game: Game } | Failure<'invalid-state'> {
  let part = 'setup';
  try {
    const config = checkSetup({ ...saved.setup, rulesVersion: saved.rulesVersion });
    if (!isSameJson(config.setup, saved.setup)) reject('', 'has been edited: its decks and card data do not agree');
    const history: Entry[] = [];
    const game = { table: firstTable(config), history };
    for (const entry of saved.history) {
      part = `history[${history.length}]`;
      history.push(seal(judgeAgain(game, seal(entry))));
      playEntry(game.table, history);
    }
    return { ok: true, game };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const { path, message } = error.problem;
    return invalidSave(FORMAT.subject, { path: path ? `${part}.${path}` : part, message });
  }
}

/**
 * Checks a history entry again, treating the fields that the engine chose as if the player had sent them. An entry in
 * an older format gains any such fields that it lacks.
 */
function judgeAgain(game: Game, entry: Entry): Entry {
  if (entry.type !== 'offense') {
    const judged = judgeOrReject(game, actionOf(entry));
    if (judged.type === 'offense')
      reject('', `cannot have been carried out, because it is the offense ${judged.offense}`);
    const { decided: _, ...sent } = entry;
    return withDecisions(sent, actionOf(judged));
  }
  const { duel, setup } = game.table;
  if (duel.result || duel.players[entry.player].eliminated) reject('', 'is an offense by a player who could not act');
  if (setup.rules.illegalTags === 'refuse') reject('', 'is an offense in a duel that refuses offenses');
  if (entry.action && !isSameJson(entry, judgeOrReject(game, entry.action)))
    reject('action', `would not have been the offense ${entry.offense}`);
  return entry;
}

function judgeOrReject(game: Game, action: WdfAction): Entry {
  const judged = attempt(() => judgeAt(game, action));
  if (!judged.ok) reject('', `cannot have been accepted: ${failureFor(judged.cause).error.message.slice(0, -1)}`);
  return judged.value;
}
