import { definitionOf } from '../actions/all.js';
import type { Entry } from '../judge/judge.js';
import type { Table } from '../model/duel.js';
import { teamOf } from '../model/seats.js';
import { givePenalty } from '../referee/penalties.js';
import type { Recall } from '../referee/rewind.js';

/** Carries out one entry of the history, and counts the step. */
export function perform(table: Table, entry: Entry, recall: Recall): void {
  if (entry.type === 'offense') {
    const { player, offense } = entry;
    givePenalty(table, { team: teamOf(player), player, offense, reason: null, rewindTo: null });
  } else {
    definitionOf(entry.type).perform(table, entry, recall);
  }
  table.step++;
}
