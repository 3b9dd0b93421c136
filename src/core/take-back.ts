// A short cut for `undo`, for a game whose state holds its own history and so need not judge every action again.
import type { Engine, GameTypes } from './engine.js';

/** The state after the first `kept` of its `played` actions; `undefined` if it does not hold that many. */
export type TakeBack<State> = (state: State, played: number, kept: number) => State | undefined;

const KEY = /* @__PURE__ */ Symbol.for('tag-team-rules.takeBack');

/** Not enumerable, so that an engine made from this one with `...`, which may have other rules, goes the long way. */
export function withTakeBack<Game extends GameTypes>(
  engine: Engine<Game>,
  takeBack: TakeBack<Game['state']>,
): Engine<Game> {
  return Object.defineProperty(engine, KEY, { value: takeBack });
}

export function takeBackOf<Game extends GameTypes>(engine: Engine<Game>): TakeBack<Game['state']> | undefined {
  return Object.getOwnPropertyDescriptor(engine, KEY)?.value as TakeBack<Game['state']> | undefined;
}
