import type { Failure, Refusal } from './result.js';

/** The fields that every game's view has. */
export interface BaseView {
  /** Which game this is a view of. */
  readonly game: string;
  /** Whose view it is. */
  readonly viewer: string | number;
  /** The part of the game that is being played; `over` once there is a result. */
  readonly stage: string;
  /** Starts at 0 and grows whenever the question put to the players changes. */
  readonly step: number;
  /** The players from whom the game needs an action. */
  readonly waitingFor: readonly (string | number)[];
  /** How the game ended, or `null` while it goes on. A `winner` of `null` is a draw. */
  readonly result: { readonly winner: string | number | null; readonly reason: string } | null;
}

/** The types of one game, bundled so that code for either game needs a single type parameter. */
export interface GameTypes {
  /** What `createGame` takes. */
  readonly setup: unknown;
  /** A whole game, secrets included. */
  readonly state: { readonly game: string; readonly version: number };
  /** What a player sends. */
  readonly action: { readonly type: string; readonly step?: number };
  /** A public fact about what happened. */
  readonly event: { readonly type: string };
  /** What one viewer knows. */
  readonly view: BaseView;
  /** Who can look at the game or send an action. */
  readonly viewer: string | number;
  /** What `check` says of an action. */
  readonly verdict: BaseVerdict | { readonly verdict: 'offense'; readonly offense: string; readonly level: number };
  /** The codes with which an action is refused. */
  readonly errorCode: string;
}

/** An accepted action: the next state, and what happened on the way to it. */
export interface Applied<State, Event> {
  /** Tells a success from a failure. */
  readonly ok: true;
  /** The game after the action. The state that was passed in is unchanged. */
  readonly state: State;
  /** Public facts only, in the order that a UI would animate them. */
  readonly events: readonly Event[];
}

/** How an action is applied. Options of any other shape are refused as `invalid-options`. */
export interface ApplyOptions<Viewer> {
  /**
   * The viewer who sent the action. With it, an action must be theirs to make and must carry the current `step`.
   * The caller is trusted to act for anyone only if this key is absent: `undefined` is refused as `not-allowed`.
   */
  readonly as?: Viewer;
}

/** What `check` says of an action in every game: nothing visible forbids it, or it would be refused. */
export type BaseVerdict<Code extends string = string> =
  { readonly verdict: 'legal' } | { readonly verdict: 'refused'; readonly error: Refusal<Code> };

/** The codes with which a saved value is refused. */
export type ReadErrorCode = 'invalid-json' | 'too-large' | 'wrong-game' | 'unsupported-version';

/** What `parseState` returns. */
export type ParsedState<State> =
  { readonly ok: true; readonly state: State } | Failure<ReadErrorCode | 'invalid-state'>;

/** One event of a match's public log. */
export interface LogEntry<Event> {
  /** The step at which the action was made; 0 for what happened at setup. */
  readonly step: number;
  /** What happened. */
  readonly event: Event;
  /** Whether it still holds: `false` for play that a rewind undid, and for a pardoned penalty. */
  readonly standing: boolean;
}

/** A game's whole contract as one object, for code that hosts either game. */
export interface Engine<Game extends GameTypes = GameTypes> {
  /** The game's name, as in its states, views and records. */
  readonly game: Game['state']['game'];
  /** The rules that a new game follows. It grows with each correction; a game under way keeps the rules that it began with. */
  readonly rulesVersion: number;
  /** The viewers who play, in seating order. */
  readonly players: readonly Game['viewer'][];
  /** Everyone who can have a view: the players, then `spectator`, then any `referee`. */
  readonly viewers: readonly Game['viewer'][];
  /** Starts a game. Throws a {@link RulesError} on a bad setup. */
  createGame(setup: Game['setup']): Game['state'];
  /** A checked copy of a setup that gives the same game every time: it has a seed, and only what a record must keep. Throws as `createGame` does. */
  keepSetup(setup: Game['setup']): Game['setup'];
  /** Carries out an action, or refuses it. Never throws because of the action. */
  apply(
    state: Game['state'],
    action: Game['action'],
    options?: ApplyOptions<Game['viewer']>,
  ): Applied<Game['state'], Game['event']> | Failure<Game['errorCode']>;
  /** `apply` for `useReducer` and `Array.reduce`: a refused action returns the same state. */
  reducer(state: Game['state'], action: Game['action']): Game['state'];
  /** All that one viewer may know. */
  view(state: Game['state'], viewer: Game['viewer']): Game['view'];
  /** The actions that the view's owner can take now, each with its `step`. */
  legalActions(view: Game['view']): Game['action'][];
  /** What `apply` would say of an action from the view's owner. */
  check(view: Game['view'], action: Game['action']): Game['verdict'];
  /** One English line for an event. */
  describeEvent(event: Game['event'], view: Game['view']): string;
  /** The English label of a button that sends an action. */
  describeAction(action: Game['action'], view: Game['view']): string;
  /** Why something was refused, in English for the player who tried it. */
  describeRefusal(error: Refusal, view: Game['view']): string;
  /** Reads a saved game from JSON text or the value parsed from it. */
  parseState(value: unknown): ParsedState<Game['state']>;
  /** For `publicLog`. It is given every action's events, adds those of the setup, and marks those that were undone. */
  completeLog(log: readonly LogEntry<Game['event']>[], setup: Game['setup']): LogEntry<Game['event']>[];
  /** For a game whose state holds its history. With it, a match is undone and checked without replaying its record. */
  readonly history?: StateHistory<Game>;
}

/** What an engine can tell from the history inside a state. */
export interface StateHistory<Game extends GameTypes = GameTypes> {
  /**
   * Returns the engine's own copy of a stored state, if its history is this setup and these actions. If that is not
   * certain it returns `undefined`, and the actions are replayed.
   */
  open(state: Game['state'], setup: Game['setup'], actions: readonly Game['action'][]): Game['state'] | undefined;
  /** The state as it was after its first `count` actions. */
  stateAfter(state: Game['state'], count: number): Game['state'];
}
