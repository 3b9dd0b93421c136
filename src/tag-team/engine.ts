import type { Engine } from '../core/engine.js';
import type { TagTeamEvent } from './board/events.js';
import { apply, reducer } from './contract/apply.js';
import { completeLog, createGame, keepSetup } from './contract/create.js';
import { check, legalActions, type TagTeamVerdict } from './contract/legal.js';
import { view, VIEWERS, type TagTeamView, type TagTeamViewer } from './contract/view.js';
import type { TagTeamAction, TagTeamErrorCode } from './game/actions.js';
import type { TagTeamSetup } from './game/setup.js';
import { RULES_VERSION } from './game/versions.js';
import type { TagTeamState } from './saves/format.js';
import { parseState } from './saves/load.js';
import { describeAction } from './text/action.js';
import { describeEvent } from './text/event.js';
import { describeRefusal } from './text/refusal.js';

/** Tag Team's types, for use as the type parameter of `Engine` and `Match`. */
export interface TagTeam {
  /** The setup that `createGame` takes. */
  readonly setup: TagTeamSetup;
  /** A whole game. */
  readonly state: TagTeamState;
  /** What a player or the host sends. */
  readonly action: TagTeamAction;
  /** An event: a public fact about what happened. */
  readonly event: TagTeamEvent;
  /** A view: everything that one viewer may know. */
  readonly view: TagTeamView;
  /** Who can look at a game. */
  readonly viewer: TagTeamViewer;
  /** The verdict that `check` returns. */
  readonly verdict: TagTeamVerdict;
  /** The codes with which an action is refused. */
  readonly errorCode: TagTeamErrorCode;
}

/**
 * All of Tag Team's main functions in one object, for code that can host either game. Each function fails in the same
 * way as the export of the same name, and `keepSetup` fails as `createGame` does.
 *
 * @example
 * ```ts
 * import { baseSet } from 'tag-team-rules/fighters';
 * import { engine } from 'tag-team-rules/tag-team';
 *
 * const state = engine.createGame({ draft: { roster: baseSet }, seed: 'example' });
 * engine.players.map((player) => engine.view(state, player).stage); // => ['draft', 'draft']
 * ```
 */
export const engine: Engine<TagTeam> = {
  game: 'tag-team',
  rulesVersion: RULES_VERSION,
  players: /* @__PURE__ */ Object.freeze([0, 1] as const),
  viewers: /* @__PURE__ */ Object.freeze(VIEWERS),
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
  completeLog,
};
