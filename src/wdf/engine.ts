import type { Engine } from '../core/engine.js';
import type { WdfAction } from './actions/all.js';
import type { WdfErrorCode } from './checks/refusals.js';
import type { WdfState } from './game/format.js';
import { check, legalActions, type WdfVerdict } from './game/legal.js';
import { apply, createGame, reducer, view } from './game/play.js';
import { keepSetup } from './game/setup.js';
import { openIfHistoryMatches, parseState, stateAfter } from './game/state.js';
import type { WdfEvent } from './model/events.js';
import { RULES_VERSION } from './model/rules.js';
import { SEATS, VIEWERS, type WdfViewer } from './model/seats.js';
import type { WdfSetup } from './model/setup.js';
import { markStanding } from './referee/log.js';
import { describeAction, describeEvent, describeRefusal } from './text/describe.js';
import type { WdfView } from './view/view.js';

/** WDF Tag Match's types, for use as the type parameter of `Engine` and `Match`. */
export interface Wdf {
  /** The setup that `createGame` takes. */
  readonly setup: WdfSetup;
  /** A whole duel. */
  readonly state: WdfState;
  /** An action that `apply` takes. */
  readonly action: WdfAction;
  /** An event: a public fact about what happened. */
  readonly event: WdfEvent;
  /** A view: everything that one viewer may know. */
  readonly view: WdfView;
  /** Who can look at a duel. */
  readonly viewer: WdfViewer;
  /** The verdict that `check` returns. */
  readonly verdict: WdfVerdict;
  /** The codes with which an action is refused. */
  readonly errorCode: WdfErrorCode;
}

/**
 * All of WDF Tag Match's main functions in one object, for code that can host either game. Each function fails in the
 * same way as the export of the same name, and `keepSetup` fails as `createGame` does.
 *
 * @example
 * ```ts
 * import { engine } from 'tag-team-rules/wdf';
 *
 * const player = (name: string) => ({ name, actionCards: ['Chair', 'Ladder'] as const });
 * const A = { players: [player('Ann'), player('Abe')] } as const;
 * const B = { players: [player('Bea'), player('Bo')] } as const;
 * const state = engine.createGame({ teams: { A, B }, seed: 'example' });
 *
 * engine.players; // => ['A1', 'A2', 'B1', 'B2']
 * engine.view(state, 'spectator').turn; // => 1
 * ```
 */
export const engine: Engine<Wdf> = {
  game: 'wdf',
  rulesVersion: RULES_VERSION,
  players: SEATS,
  viewers: VIEWERS,
  createGame,
  keepSetup,
  apply,
  reducer,
  view,
  legalActions,
  check,
  describeEvent,
  describeAction,
  describeRefusal,
  parseState,
  completeLog: markStanding,
  history: { open: openIfHistoryMatches, stateAfter },
};
