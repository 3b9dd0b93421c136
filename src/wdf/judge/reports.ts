import type { WdfAction } from '../actions/actions.js';
import { CLOSING_STEPS, MAX_STEPS } from '../duel/rules.js';
import { isSeat, teamOf } from '../duel/seats.js';
import type { WdfView } from '../game/view-types.js';

const EFFECTS: readonly WdfAction['type'][] = [
  'life',
  'activate',
  'set-card',
  'special-summon',
  'make-token',
  'change-position',
  'change-control',
  'change-stats',
  'move',
  'attach',
  'detach',
  'reveal',
  'draw',
  'shuffle',
  'search',
];

/** The kinds of report whose timing is right for the view's owner. What a report says can still be refused. */
export function reportsOf(view: Omit<WdfView, 'reports'>): WdfAction['type'][] {
  const { viewer, result, stage, step, phase } = view;
  if (step >= MAX_STEPS) return viewer === 'referee' && step < MAX_STEPS + CLOSING_STEPS ? ['ruling'] : [];
  if (viewer === 'referee') {
    if (result) return ['penalize', 'ruling'];
    return stage === 'roll' ? ['life', 'roll', 'penalize', 'ruling'] : ['life', 'penalize', 'ruling'];
  }
  if (result || !isSeat(viewer) || view.teams[teamOf(viewer)].active !== viewer) return [];
  if (phase === null || phase === 'tag-window') return [];
  if (view.turnTeam !== teamOf(viewer)) return [...EFFECTS];
  return phase === 'battle' ? [...EFFECTS, 'normal-summon', 'attack', 'battle'] : [...EFFECTS, 'normal-summon'];
}
