import type { BaseVerdict } from '../../core/engine.js';
import type { Offense, WdfAction, WdfErrorCode } from '../actions/actions.js';
import { PHASES } from '../duel/duel.js';
import { HAND_LIMIT } from '../duel/rules.js';
import { isSeat, seatsOf, teamOf, type Seat } from '../duel/seats.js';
import { judge } from '../judge/judge.js';
import { unusedActionCards } from '../judge/life.js';
import type { WdfView } from './view-types.js';

/** What {@link check} says of an action. An `offense` would be accepted and penalized at `level`. */
export type WdfVerdict =
  BaseVerdict<WdfErrorCode> | { readonly verdict: 'offense'; readonly offense: Offense; readonly level: number };

/**
 * What `apply` would say of an action sent by the view's owner, except that `step` may be left out. `apply` knows more
 * in one case: it can refuse what a ruling sets after a rewind, since a view does not show the duel behind it. It never
 * throws because of the action.
 *
 * @example
 * ```ts
 * import { check, createGame, view } from 'tag-team-rules/wdf';
 *
 * const player = (name: string) => ({ name, actionCards: ['Chair', 'Ladder'] as const });
 * const A = { players: [player('Ann'), player('Abe')] } as const;
 * const B = { players: [player('Bea'), player('Bo')] } as const;
 * const state = createGame({ teams: { A, B }, seed: 'example' });
 *
 * check(view(state, 'A1'), { type: 'end-turn', player: 'A1' }); // => { verdict: 'legal' }
 * check(view(state, 'B1'), { type: 'end-turn', player: 'B1' }).verdict; // => 'refused'
 * ```
 */
export function check(view: WdfView, action: WdfAction): WdfVerdict {
  const judged = judge(() => view, action, view.viewer, false);
  if (!judged.ok) return { verdict: 'refused', error: judged.error };
  const { entry } = judged;
  if (entry.type !== 'offense') return { verdict: 'legal' };
  return { verdict: 'offense', offense: entry.offense, level: view.teams[teamOf(entry.player)].offenses + 1 };
}

/**
 * What the view's owner can do now, each with its `step`: phases, the turn's end, tags, the roll and the choices,
 * Action Cards, and discards for the hand limit. It lists no offense, no `concede`, and none of the view's free-form
 * `reports`. Given a view, it cannot fail.
 *
 * @example
 * ```ts
 * import { createGame, legalActions, view } from 'tag-team-rules/wdf';
 *
 * const player = (name: string) => ({ name, actionCards: ['Chair', 'Ladder'] as const });
 * const A = { players: [player('Ann'), player('Abe')] } as const;
 * const B = { players: [player('Bea'), player('Bo')] } as const;
 * const state = createGame({ teams: { A, B }, seed: 'example' });
 *
 * const actions = legalActions(view(state, 'A1'));
 * actions.find(({ type }) => type === 'end-turn'); // => { type: 'end-turn', player: 'A1', step: 0 }
 * ```
 */
export function legalActions(view: WdfView): WdfAction[] {
  const { viewer, step } = view;
  const candidates: WdfAction[] = [{ type: 'roll' }, ...(isSeat(viewer) ? candidatesOf(view, viewer) : [])];
  return candidates.map((action) => ({ ...action, step })).filter((action) => check(view, action).verdict === 'legal');
}

function candidatesOf(view: WdfView, player: Seat): WdfAction[] {
  if (view.stage === 'choose-start') {
    return seatsOf(teamOf(player)).flatMap((starter): WdfAction[] => [
      { type: 'choose-start', player, starter },
      { type: 'choose-start', player, starter, first: 'A' },
      { type: 'choose-start', player, starter, first: 'B' },
    ]);
  }
  const { hand } = view.players[player];
  const excess = hand.count > HAND_LIMIT ? hand.cards : [];
  return [
    ...PHASES.map((phase): WdfAction => ({ type: 'enter-phase', player, phase })),
    { type: 'end-turn', player },
    ...excess.map(({ id }): WdfAction => ({ type: 'discard', player, card: id })),
    { type: 'tag', player },
    { type: 'hot-tag', player },
    ...[...new Set(unusedActionCards(view, player))].map((card): WdfAction => ({ type: 'action-card', player, card })),
  ];
}
