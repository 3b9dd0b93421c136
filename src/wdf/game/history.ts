// Adds entries to a duel's history, and finds the table at an earlier step for a rewind or an undo.
import { createCache } from '../../core/cache.js';
import { object, once } from '../../core/schema.js';
import { definitionOf, type WdfAction } from '../actions/all.js';
import { judgeRewoundRuling } from '../actions/ruling.js';
import { actionOf, judge, type Entry } from '../judge/judge.js';
import { placeUnseenCard } from '../judge/unseen.js';
import { copyDuel, newTable, type Table } from '../model/duel.js';
import { teamOf, type WdfViewer } from '../model/seats.js';
import type { DuelConfig } from '../model/setup.js';
import type { ActorView } from '../model/view.js';
import { givePenalty } from '../referee/penalties.js';
import { actorView } from '../view/view.js';
import { historySchema, readStored } from './format.js';
import { firstTable, fullSetupSchema } from './setup.js';

/** A table, with the entries that led to it. */
export interface Game {
  readonly table: Table;
  readonly history: readonly Entry[];
}

/**
 * Checks an action against the actor's view, as `check` does. A ruling that rewinds is also checked against the
 * restored state, which no view shows.
 */
export function judgeAt({ table, history }: Game, action: WdfAction, sender?: unknown): Entry {
  const viewOf = (viewer: WdfViewer): ActorView => actorView(table, viewer);
  const entry = judge(viewOf, action, sender, sender !== undefined);
  if (entry.type === 'ruling') judgeRewoundRuling(table, entry, (step) => tableAt(table, history, step).duel);
  return entry.type === 'offense' ? entry : placeUnseenCard(table, viewOf, entry);
}

/** Carries out the entry of `history` that belongs to the table's step, and counts the step. */
export function playEntry(table: Table, history: readonly Entry[]): void {
  const entry = history[table.step]!;
  if (entry.type === 'offense') {
    const { player, offense } = entry;
    givePenalty(table, { team: teamOf(player), player, offense, reason: null, rewindTo: null });
  } else {
    definitionOf(table, entry.type).perform(table, actionOf(entry), (step) => tableAt(table, history, step).duel);
  }
  table.step++;
  // With a checkpoint after every rewind, playing on from a checkpoint never has to rewind again.
  if (table.step % CHECKPOINT_SPACING === 0 || 'rewindTo' in entry) saveCheckpoint(table, history);
}

/** A table for every step would take too much memory, so there is one every so many steps. */
const CHECKPOINT_SPACING = 16;

// The table after an entry, so that going back does not replay the whole duel. An entry belongs to one line of play,
// so every state that has it can share its checkpoint. The table at step 0 is kept beside the setup.
const checkpoints = /* @__PURE__ */ createCache<Pick<Table, 'duel' | 'book'>>();

const keyOf = ({ setup }: DuelConfig, history: readonly Entry[], step: number): object => history[step - 1] ?? setup;

function saveCheckpoint(table: Table, history: readonly Entry[]): void {
  const key = keyOf(table, history, table.step);
  // The notes are left out, because a list of them in every checkpoint would take quadratic memory.
  if (!checkpoints.get(key)) checkpoints.set(key, { duel: copyDuel(table.duel), book: { ...table.book, notes: [] } });
}

/** The table as it was at an earlier step than `now`'s. It is played on from the nearest checkpoint. */
export function tableAt(now: Table, history: readonly Entry[], step: number): Table {
  let from = step;
  while (from > 0 && !checkpoints.get(history[from - 1])) from--;
  const checkpoint = checkpoints.get(keyOf(now, history, from));
  const table = checkpoint ? newTable({ ...now, ...checkpoint, step: from }, null) : startOver(now, history);
  while (table.step < step) playEntry(table, history);
  saveCheckpoint(table, history);
  return table;
}

const replayableSchema = /* @__PURE__ */ once(() => object({ setup: fullSetupSchema(), history: historySchema() }));

/**
 * A stored state is opened from its snapshot, so its decks and history are first checked here, when they are needed.
 */
function startOver(config: DuelConfig, history: readonly Entry[]): Table {
  readStored(replayableSchema(), { setup: config.setup, history });
  const table = firstTable(config);
  saveCheckpoint(table, history);
  return table;
}
