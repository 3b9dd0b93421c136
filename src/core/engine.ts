import type { Failure, Refusal } from './result.js';

/** The fields that every game's view has. */
export interface BaseView {
  /** The name of the game, such as `tag-team` or `wdf`. */
  readonly game: string;
  /** The viewer for whom this view was made. */
  readonly viewer: string | number;
  /** The stage that the game is in. The stage is `over` once there is a result. */
  readonly stage: string;
  /**
   * A counter that starts at 0 and grows whenever the game asks the players something new. An action carries this
   * number so that an outdated action can be refused.
   */
  readonly step: number;
  /** The players from whom the game needs an action. */
  readonly waitingFor: readonly (string | number)[];
  /** How the game ended, or `null` while it goes on. A `winner` of `null` is a draw. */
  readonly result: { readonly winner: string | number | null; readonly reason: string } | null;
}

/** The types of one game, bundled so that code for either game needs a single type parameter. */
export interface GameTypes {
  /** The setup that `createGame` takes. */
  readonly setup: unknown;
  /** A whole game, secrets included. */
  readonly state: { readonly game: string; readonly version: number };
  /** An action that `apply` takes. */
  readonly action: { readonly type: string; readonly step?: number };
  /** An event: a public fact about what happened. */
  readonly event: { readonly type: string };
  /** A view: everything that one viewer may know. */
  readonly view: BaseView;
  /** Who can look at the game or send an action. */
  readonly viewer: string | number;
  /** The verdict that `check` returns. */
  readonly verdict: BaseVerdict | { readonly verdict: 'offense'; readonly offense: string; readonly level: number };
  /** The codes with which an action is refused. */
  readonly errorCode: string;
}

/** The result of an accepted action: the next state, and the events that led to that state. */
export interface Applied<State, Event> {
  /** Always `true` for an accepted action. Check `ok` before reading the other fields. */
  readonly ok: true;
  /** The game after the action. The state that was passed in is unchanged. */
  readonly state: State;
  /** What happened, in the order that a UI would animate it. Events hold only public facts. */
  readonly events: readonly Event[];
}

/** The options of `apply`. Options of any other shape are refused as `invalid-options`. */
export interface ApplyOptions<Viewer> {
  /**
   * The viewer who sent the action. When `as` is given, the action must be one that this viewer may send, and must
   * carry the current `step`. Leave the key out to act as a trusted host, who may act for anyone. `as: undefined` does
   * not count as leaving it out, and is refused as `not-allowed`.
   */
  readonly as?: Viewer;
}

/**
 * The verdicts that `check` returns in both games: `legal` if nothing in the view forbids the action, or `refused` with
 * the error.
 */
export type BaseVerdict<Code extends string = string> =
  { readonly verdict: 'legal' } | { readonly verdict: 'refused'; readonly error: Refusal<Code> };

/** The error codes for a saved value that cannot be read. */
export type ReadErrorCode = 'invalid-json' | 'too-large' | 'wrong-game' | 'unsupported-version';

/** The result of `parseState`: the state, or the reason that it could not be read. */
export type ParsedState<State> =
  { readonly ok: true; readonly state: State } | Failure<ReadErrorCode | 'invalid-state'>;

/** One event of a match's public log. */
export interface LogEntry<Event> {
  /** The `step` at which the action behind this event was sent; 0 for an event of the setup. */
  readonly step: number;
  /** What happened. */
  readonly event: Event;
  /** Whether the event still counts: `false` for play that a rewind undid, and for a penalty that was pardoned. */
  readonly standing: boolean;
}

/** All of a game's main functions in one object, for code that can host either game. */
export interface Engine<Game extends GameTypes = GameTypes> {
  /** The game's name, as in its states, views and records. */
  readonly game: Game['state']['game'];
  /**
   * The rules version that a new game follows. The number grows when a release corrects a rule. A game under way keeps
   * the version that it began with.
   */
  readonly rulesVersion: number;
  /** The viewers who play, in seating order. */
  readonly players: readonly Game['viewer'][];
  /** Everyone who can have a view: the players, then `spectator`, then any `referee`. */
  readonly viewers: readonly Game['viewer'][];
  /** Starts a game. Throws a {@link RulesError} on a bad setup. */
  createGame(setup: Game['setup']): Game['state'];
  /**
   * Returns a checked copy of a setup for a record to store. The copy has a seed, so it gives the same game every time,
   * and leaves out whatever a replay does not need. Throws as `createGame` does.
   */
  keepSetup(setup: Game['setup']): Game['setup'];
  /** Carries out an action, or refuses it. A bad action never causes an exception. */
  apply(
    state: Game['state'],
    action: Game['action'],
    options?: ApplyOptions<Game['viewer']>,
  ): Applied<Game['state'], Game['event']> | Failure<Game['errorCode']>;
  /**
   * Like `apply`, for `useReducer` and `Array.reduce`: returns the next state, or the same state if the action is
   * refused.
   */
  reducer(state: Game['state'], action: Game['action']): Game['state'];
  /** Returns everything that one viewer may know. */
  view(state: Game['state'], viewer: Game['viewer']): Game['view'];
  /** Lists the actions that the viewer can take now, each with its `step`. */
  legalActions(view: Game['view']): Game['action'][];
  /** Says whether `apply` would accept an action from the viewer, without applying the action. */
  check(view: Game['view'], action: Game['action']): Game['verdict'];
  /** Describes an event in one line of English. */
  describeEvent(event: Game['event'], view: Game['view']): string;
  /** Returns the English label for a button that sends an action. */
  describeAction(action: Game['action'], view: Game['view']): string;
  /** Explains a refusal in English, for the player whose action was refused. */
  describeRefusal(error: Refusal, view: Game['view']): string;
  /** Reads a saved game from JSON text or the value parsed from it. */
  parseState(value: unknown): ParsedState<Game['state']>;
  /**
   * Used by `publicLog`. Takes the events of every action, adds the events of the setup, and marks the events that were
   * undone.
   */
  completeLog(log: readonly LogEntry<Game['event']>[], setup: Game['setup']): LogEntry<Game['event']>[];
  /**
   * Present if the game's state holds its own history. A match can then be checked and undone without replaying its
   * record.
   */
  readonly history?: {
    /**
     * Returns the engine's own copy of a stored state, if the state's history consists of this setup and these actions.
     * Returns `undefined` if that is not certain, and the caller then replays the actions.
     */
    open(state: Game['state'], setup: Game['setup'], actions: readonly Game['action'][]): Game['state'] | undefined;
    /** Returns the state as it was after its first `count` actions. */
    stateAfter(state: Game['state'], count: number): Game['state'];
  };
}
