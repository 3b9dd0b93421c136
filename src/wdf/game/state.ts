// The stored format. It holds only what was decided, and nothing that the engine computes from that, so the engine's
// insides can change without a migration.
import * as v from 'valibot';
import { versionOf, type Format, type Stored } from '../../core/save.js';
import { integer, kind, list, object, once, type Schema } from '../../core/schema.js';
import { actionByType } from '../actions/schema.js';
import { RULES_VERSION } from '../corrections.js';
import type { Entry } from '../judge/judge.js';
import { CLOSING_STEPS, MAX_STEPS } from '../model/rules.js';
import { parts } from '../model/schema.js';
import type { KeptSetup } from './setup.js';

/** A whole duel, secrets included. It is plain, frozen JSON: save it with `JSON.stringify`, and read it through `view`. */
export interface WdfState {
  /** Names the game. */
  readonly game: 'wdf';
  /** The version of the save format. */
  readonly version: number;
  /** The rules that the duel began under, and is played to its end under. Absent means 1. */
  readonly rulesVersion?: number;
}

/** The inside of a {@link WdfState}. The step is the length of the history. */
export interface StoredDuel extends WdfState {
  readonly setup: KeptSetup;
  readonly history: readonly Entry[];
}

/** Format 1 also held the engine's own `duel` and `book`, which follow from the rest. */
function dropWorkings(stored: Stored): Stored {
  const kept = Object.keys(stored).filter((key) => key !== 'duel' && key !== 'book');
  return { ...Object.fromEntries(kept.map((key) => [key, stored[key]])), rulesVersion: 1 };
}

export const FORMAT: Format = {
  subject: 'The saved duel',
  game: 'wdf',
  migrations: [dropWorkings],
  rulesVersion: RULES_VERSION,
  limits: { characters: 200_000_000, values: 5_000_000, depth: 16, containers: 2_000_000, distinctKeys: 750_000 },
};

/** The setup and the entries are frozen already. */
export function storedDuel(rulesVersion: number, setup: KeptSetup, history: readonly Entry[]): StoredDuel {
  return { game: 'wdf', version: versionOf(FORMAT), rulesVersion, setup, history: Object.freeze(history) };
}

export const storedSchema = /* @__PURE__ */ once(() => {
  const { seat, offense } = parts();
  const offending = kind('offense', { player: seat, offense });
  const entry: Schema<Entry> = v.lazy((input) =>
    (input as Entry | null)?.type === 'offense' ? offending : actionByType(),
  );
  return object({
    game: v.literal('wdf'),
    version: v.literal(versionOf(FORMAT)),
    rulesVersion: v.optional(integer(1, RULES_VERSION), 1),
    setup: v.unknown(),
    history: list(entry, 0, MAX_STEPS + CLOSING_STEPS),
  });
});
