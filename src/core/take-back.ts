// A short cut for `undo`, for a game whose state holds its own history and so need not judge every action again.
import type { Engine, GameTypes } from './engine.js';

/** The state after the first `kept` of a record's entries; `undefined` if the state does not go with them. */
export type TakeBack<Game extends GameTypes> = (
  state: Game['state'],
  entries: readonly { readonly action: Game['action'] }[],
  kept: number,
) => Game['state'] | undefined;

const KEY = /* @__PURE__ */ Symbol.for('tag-team-rules.takeBack');

/** Not enumerable, so that an engine made from this one with `...`, which may have other rules, goes the long way. */
export function withTakeBack<Game extends GameTypes>(engine: Engine<Game>, takeBack: TakeBack<Game>): Engine<Game> {
  return Object.defineProperty(engine, KEY, { value: takeBack });
}

export function takeBackOf<Game extends GameTypes>(engine: Engine<Game>): TakeBack<Game> | undefined {
  return Object.getOwnPropertyDescriptor(engine, KEY)?.value as TakeBack<Game> | undefined;
}
