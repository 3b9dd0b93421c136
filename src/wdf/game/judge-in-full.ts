import { judgeRewoundRuling } from '../actions/ruling.js';
import { judge, type Entry } from '../judge/judge.js';
import type { Recall } from '../referee/rewind.js';
import { tableAt, type Standing } from './game.js';
import type { Basis } from './setup.js';
import { visibleDuel } from './view.js';

/** Judges by the actor's view, as `check` does, and then by the one thing that no view shows: the duel behind a rewind. */
export function judgeInFull(
  basis: Basis,
  standing: Standing,
  recall: Recall,
  action: unknown,
  sender?: unknown,
): Entry {
  const entry = judge((viewer) => visibleDuel(basis, standing, viewer), action, sender, sender !== undefined);
  if (entry.type === 'ruling') judgeRewoundRuling(tableAt(basis, standing, null), entry, recall);
  return entry;
}
