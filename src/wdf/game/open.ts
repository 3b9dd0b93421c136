// From a state to the Game behind it, and back.
import { createCache } from '../../core/cache.js';
import { frozenCopy, seal } from '../../core/frozen.js';
import { RulesError } from '../../core/result.js';
import { invalidSave, trustSave } from '../../core/save.js';
import { validate } from '../../core/schema.js';
import type { Entry } from '../judge/judge.js';
import { DEFAULT_RULES } from '../model/rules.js';
import type { Game } from './game.js';
import { replayHistory } from './history.js';
import { keptSetupSchema, type Basis, type KeptSetup } from './setup.js';
import { FORMAT, storedDuel, storedSchema, type WdfState } from './state.js';

// Only for states that were made here. They are frozen, so a Game cannot go stale.
const games = /* @__PURE__ */ createCache<Game>();

export function stateOf(game: Game): WdfState {
  const state = storedDuel(game.rulesVersion, game.setup, game.history);
  games.set(state, game);
  return Object.freeze(state);
}

/** Any other state is the app's, such as parsed JSON or a store's draft. It is copied and replayed, without judging. */
export function gameOf(state: WdfState): Game {
  const own = games.get(state);
  if (own) return own;
  const copy = copyStored(state);
  try {
    return replayHistory(copy, copy.history);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    const message = 'cannot be played; parseState says which entry is at fault';
    throw new RulesError(invalidSave(FORMAT.subject, { path: 'history', message }).error);
  }
}

/**
 * A store may have reordered the keys, whose order shows in views and counts in a search under the first rules. The
 * schema's copy has them as they were when each action was sent.
 */
function copyStored(state: WdfState): Basis & { readonly history: readonly Entry[] } {
  // An app may keep fields of its own beside these.
  const { game, version, rulesVersion, setup, history } = trustSave(FORMAT, state);
  const read = validate(storedSchema(), { game, version, rulesVersion, setup, history });
  if (!read.ok) throw new RulesError(invalidSave(FORMAT.subject, read.problems[0]).error);
  const checked = validate(keptSetupSchema(), { setup });
  if (!checked.ok) throw new RulesError(invalidSave(FORMAT.subject, checked.problems[0]).error);
  const kept = setup as KeptSetup;
  return {
    rulesVersion: read.value.rulesVersion,
    setup: frozenCopy({ ...kept, rules: { ...DEFAULT_RULES, ...kept.rules } }),
    history: read.value.history.map(seal),
  };
}
