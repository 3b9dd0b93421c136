import { createRequire } from 'node:module';
import { RulesError } from 'tag-team-rules';

/** @import { GameTypes, Refusal } from 'tag-team-rules' */
/** @import { Table } from './tables.js' */

// boardgame.io's subpaths do not load as native ESM. With a bundler, import them as usual.
const load = createRequire(import.meta.url);
/** @type {typeof import('boardgame.io/core')} */
const { ActivePlayers } = load('boardgame.io/core');
/** @type {typeof import('immer')} The build that boardgame.io loads: no other can read its drafts. */
const { original } = load('immer');

/**
 * boardgame.io's `G`, which stays on the server.
 *
 * @template {GameTypes} Game
 * @typedef {object} Room
 * @property {Record<string, string>} entries By `playerID`, as JSON text, until the game starts.
 * @property {Game['state'] | null} state
 * @property {readonly Game['event'][]} events Those of the last move.
 * @property {Record<string, Reply>} replies By `playerID`.
 */

/**
 * What a client gets in place of `G`.
 *
 * @template {GameTypes} Game
 * @typedef {{ view: Game['view'] | null, events: readonly Game['event'][], reply: Reply | null }} Screen
 */

/** @typedef {{ id: string, error: Refusal | null }} Reply The answer to a seat's last move. */

/** @typedef {import('boardgame.io').Game & { name: string, refereeID?: number }} HostedGame */

/** @type {(code: string, message: string) => { error: Refusal }} */
const refuse = (code, message) => ({ error: { code, message } });

/**
 * Makes a boardgame.io game of any `Engine`. It has no `endIf`, which would stop a referee from overturning a result.
 *
 * @template {GameTypes} Game
 * @template Entry
 * @param {Table<Game, Entry>} table
 * @returns {import('boardgame.io').Game<Room<Game>> & HostedGame}
 */
export function toGame({ engine, seats, setup }) {
  /** @typedef {(room: Room<Game>, playerID: string, text: string) => Partial<Room<Game>> | { error: Refusal }} Handler */

  /** @type {(playerID: string | null) => Game['viewer']} A client without a seat is a spectator. */
  const viewerOf = (playerID) => seats.find((_, i) => String(i) === playerID) ?? 'spectator';

  /** @param {(player: Game['viewer']) => string} entryOf */
  function start(entryOf) {
    const entries = engine.players.map((player) => JSON.parse(entryOf(player)));
    try {
      return { state: engine.createGame(setup(entries)) };
    } catch (error) {
      if (error instanceof RulesError) return refuse(error.code, error.message);
      throw error;
    }
  }

  /** @type {Handler} */
  function enter(room, playerID, text) {
    if (room.state) return refuse('started', 'The game has started.');
    if (engine.players.includes(viewerOf(playerID))) {
      // A setup error can name secret cards, so each entry is first validated in a setup made only of copies of itself.
      const alone = start(() => text);
      if ('error' in alone) return alone;
    }
    const entries = { ...room.entries, [playerID]: text };
    if (Object.keys(entries).length < seats.length) return { entries };

    const started = start((player) => entries[seats.indexOf(player)]);
    if ('error' in started)
      return refuse('invalid-setup', 'The entries do not fit together. Any seat may enter again.');
    return { entries: {}, state: started.state };
  }

  /** @type {Handler} */
  function act({ state }, playerID, text) {
    if (!state) return refuse('not-started', 'The game starts when every seat has entered.');
    const applied = engine.apply(state, JSON.parse(text), { as: viewerOf(playerID) });
    return applied.ok ? { state: applied.state, events: applied.events } : { error: applied.error };
  }

  /** @type {(handle: Handler) => import('boardgame.io').LongFormMove<Room<Game>>} */
  const toMove = (handle) => ({
    client: false,
    // The log goes to everyone.
    redact: true,
    // Without this, one of two simultaneous answers is dropped. The action's `step` still catches a late answer.
    ignoreStaleStateID: true,
    move({ G, playerID }, id, text) {
      // `G` is an immer draft, which is slow to read and is revoked after the move.
      const room = /** @type {Room<Game>} */ (original(G));
      const outcome = attempt(
        () => (isJson(text) ? handle(room, playerID, text) : refuse('invalid-json', 'Send JSON text.')),
        // The error's own message could name a secret.
        refuse('server-fault', 'The server could not make this move. The game is as it was.'),
      );
      // INVALID_MOVE tells the sender nothing, so a refusal is a move that changes only their reply.
      const { error, ...changes } = { error: null, ...outcome };
      return { ...room, events: [], ...changes, replies: { ...room.replies, [playerID]: { id, error } } };
    },
  });

  const refereeID = seats.findIndex((seat) => !engine.players.includes(seat));

  return {
    name: engine.game,
    ...(refereeID >= 0 && { refereeID }),
    minPlayers: seats.length,
    maxPlayers: seats.length,
    // Anyone can read `setupData` from the lobby, and what `setup` returns from their first message.
    validateSetupData(setupData, numPlayers) {
      // `playAgain` passes on the stored `setupData`, and Postgres returns a missing one as `null`.
      if (setupData !== undefined && setupData !== null)
        return 'setupData is public. Send secrets with the move "enter".';
      return numPlayers === seats.length ? undefined : `numPlayers must be ${seats.length}.`;
    },
    setup: () => ({ entries: {}, state: null, events: [], replies: {} }),
    // The engine knows whose turn it is.
    turn: { activePlayers: ActivePlayers.ALL },
    disableUndo: true,
    moves: { enter: toMove(enter), act: toMove(act) },
    /** @returns {Screen<Game>} */
    playerView: ({ G, playerID }) => ({
      view: attempt(() => G.state && engine.view(G.state, viewerOf(playerID)), null),
      events: G.events,
      reply: G.replies[String(playerID)] ?? null,
    }),
  };
}

/** @type {<T>(run: () => T, fallback: T) => T} Logs what `run` throws, so that a fault costs one move or one view. */
function attempt(run, fallback) {
  try {
    return run();
  } catch (error) {
    console.error(error);
    return fallback;
  }
}

/** @param {string} text */
function isJson(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
