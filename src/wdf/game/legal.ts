import type { BaseVerdict } from '../../core/engine.js';
import { candidatesOf, type WdfAction } from '../actions/all.js';
import { attempt, type WdfErrorCode } from '../checks/refusals.js';
import { judge, parseAction, type Entry } from '../judge/judge.js';
import type { Offense } from '../model/book.js';
import { isSeat, teamOf, type WdfViewer } from '../model/seats.js';
import type { ActorView } from '../model/view.js';
import { failureFor } from '../text/describe.js';
import { narrowView } from '../view/narrow.js';
import { readView } from '../view/read.js';
import type { WdfView } from '../view/view.js';
import { withRules } from './setup.js';

/**
 * The result of {@link check}. The verdict `offense` means that `apply` would accept the action and give the penalty
 * for `level`.
 */
export type WdfVerdict =
  BaseVerdict<WdfErrorCode> | { readonly verdict: 'offense'; readonly offense: Offense; readonly level: number };

/**
 * Says whether `apply` would accept an action from the viewer, without applying the action. Unlike `apply` with `as`,
 * `check` lets `step` be left out. A bad action never causes an exception.
 *
 * `apply` can be stricter in one case. If a ruling rewinds the duel and also sets values, `apply` checks those values
 * against the earlier duel, which no view shows.
 *
 * @throws A `RulesError` with the code `invalid-view` if `view` is not a whole view of this game.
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
  const judged = readView(view, () => {
    const actorView = withRules(view);
    return attempt(() => judgeByView(actorView, parseAction(actorView, action)));
  });
  if (!judged.ok) return { verdict: 'refused', error: failureFor(judged.cause).error };
  const entry = judged.value;
  if (entry.type !== 'offense') return { verdict: 'legal' };
  return { verdict: 'offense', offense: entry.offense, level: view.teams[teamOf(entry.player)].offenses + 1 };
}

/**
 * Lists the actions that the viewer can take now, each with its `step`: changing phase, ending the turn, tags, the
 * roll, the choice of starting players, Action Cards, and discards for the hand limit. The list has no action that
 * would be an offense, no `concede`, and none of the open-ended actions in the view's `reports`. For summons, Sets and
 * battles, see `legalPlays`.
 *
 * @throws A `RulesError` with the code `invalid-view` if `view` is not a whole view of this game.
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
  return readView(view, () => legalAmong(view, candidatesOf));
}

/**
 * Those of the proposed actions that are legal, each with its `step`. They are the engine's own, and so well-formed.
 */
export function legalAmong(view: WdfView, propose: (view: ActorView) => readonly WdfAction[]): WdfAction[] {
  const actorView = withRules(view);
  return propose(actorView)
    .filter((action) => {
      const judged = attempt(() => judgeByView(actorView, action));
      return judged.ok && judged.value.type !== 'offense';
    })
    .map((action) => ({ ...action, step: view.step }));
}

function judgeByView(view: ActorView, action: WdfAction): Entry {
  const viewOf = (actor: WdfViewer): ActorView =>
    actor !== view.viewer && isSeat(actor) ? narrowView(view, actor) : view;
  return judge(viewOf, action, view.viewer, false);
}
