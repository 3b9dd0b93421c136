import { createRequire } from 'node:module';
import { toGame } from './adapter.js';

/** @import { GameTypes, Refusal } from 'tag-team-rules' */
/** @import { Screen } from './adapter.js' */
/** @import { Table } from './tables.js' */

// boardgame.io's subpaths do not load as native ESM. With a bundler, import them as usual.
const load = createRequire(import.meta.url);
/** @type {typeof import('boardgame.io/client')} */
const { Client, LobbyClient } = load('boardgame.io/client');
/** @type {typeof import('boardgame.io/multiplayer')} */
const { SocketIO } = load('boardgame.io/multiplayer');

const PATIENCE_MS = 10_000;

/** @typedef {{ matchID: string, playerID?: string, credentials?: string }} Ticket A spectator's has only `matchID`. */
/** @typedef {{ ok: true } | { ok: false, error: Refusal }} Outcome */

/**
 * One game on one server.
 *
 * @template {GameTypes} Game
 * @template Entry
 * @param {string} server Its URL.
 * @param {Table<Game, Entry>} table
 */
export function online(server, table) {
  const { engine, seats } = table;
  const lobby = new LobbyClient({ server });

  /** @type {Map<string, string | undefined>} For each match that was created here. */
  const refereeKeys = new Map();

  /**
   * @param {{ unlisted?: boolean }} [options] With `unlisted: false`, anyone can find the match in the lobby and join it.
   * @returns {Promise<string>} The new match's ID.
   */
  async function create({ unlisted = true } = {}) {
    /** @type {{ matchID: string, refereeKey?: string }} */
    const { matchID, refereeKey } = await lobby.createMatch(engine.game, { numPlayers: seats.length, unlisted });
    refereeKeys.set(matchID, refereeKey);
    return matchID;
  }

  /**
   * @param {string} matchID
   * @param {Game['viewer']} seat
   * @param {string} playerName
   * @param {string} [refereeKey] For the referee of a match that `playAgain` made: their last ticket's `credentials`.
   * @returns {Promise<Ticket>} Keep it, to come back.
   */
  async function join(matchID, seat, playerName, refereeKey = refereeKeys.get(matchID)) {
    const playerID = String(seats.indexOf(seat));
    const { playerCredentials } = await lobby.joinMatch(engine.game, matchID, { playerID, playerName, refereeKey });
    return { matchID, playerID, credentials: playerCredentials };
  }

  /**
   * Resolves once the server has sent the match. A lost connection is made again by itself.
   *
   * @param {Ticket} ticket
   * @param {(view: Game['view'], events: readonly Game['event'][]) => void} [onUpdate]
   */
  async function connect(ticket, onUpdate) {
    // The query is for a load balancer, which must send all of a match's clients to one server.
    const socketOpts = { transports: ['websocket'], forceNew: true, query: { matchID: ticket.matchID } };
    const client = Client({
      game: toGame(table),
      multiplayer: SocketIO({ server, socketOpts }),
      debug: false,
      ...ticket,
    });
    const screen = () => /** @type {Screen<Game> | undefined} */ (client.getState()?.G);

    /** @type {Set<() => void>} */
    const waiting = new Set();
    let shown = -1;
    let connected = false;
    let losses = 0;
    client.subscribe((state) => {
      if (connected && !state?.isConnected) losses++;
      connected = state?.isConnected ?? false;
      const { view, events = [] } = screen() ?? {};
      // Subscribers are also called when someone comes or goes.
      if (state && view && state._stateID > shown) {
        shown = state._stateID;
        onUpdate?.(view, events);
      }
      for (const look of waiting) look();
    });

    /** @type {(test: () => unknown) => Promise<void>} Waits for a message after which `test` holds. */
    const until = (test) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => {
          waiting.delete(look);
          reject(new Error('The server did not answer.'));
        }, PATIENCE_MS);
        function look() {
          if (!test()) return;
          waiting.delete(look);
          clearTimeout(timer);
          resolve();
        }
        waiting.add(look);
        look();
      });

    /** @type {Promise<unknown>} */
    let last = Promise.resolve();

    /** @type {(name: string, value: unknown) => Promise<Outcome>} One at a time, as a seat has one reply. */
    function move(name, value) {
      if (ticket.playerID === undefined) return refused('not-allowed', 'A spectator only watches.');
      /** @type {Promise<Outcome>} */
      const outcome = last.then(async () => {
        const id = crypto.randomUUID();
        const lossesBefore = losses;
        client.moves[name](id, JSON.stringify(value ?? null));
        const answered = () => screen()?.reply?.id === id;
        await until(() => answered() || losses > lossesBefore);
        if (!answered()) throw new Error('The connection was lost.');
        const error = screen()?.reply?.error;
        return error ? { ok: false, error } : { ok: true };
      });
      last = outcome.catch(() => {});
      return outcome;
    }

    /**
     * Asks `check`, and sends only a legal action. One without a `step` gets that of the current view.
     *
     * @param {Game['action']} action
     * @param {{ confirm?: (verdict: Game['verdict']) => boolean }} [options] Whether to commit an offense anyway.
     * @returns {Promise<Outcome>}
     */
    async function send(action, { confirm } = {}) {
      const view = screen()?.view;
      if (!view) return refused('not-started', 'The game starts when every seat has entered.');
      const stamped = { step: view.step, ...action };
      const verdict = engine.check(view, stamped);
      if (verdict.verdict === 'refused') return { ok: false, error: verdict.error };
      if (verdict.verdict !== 'legal' && !confirm?.(verdict)) return refused('not-confirmed', 'This is an offense.');
      return move('act', stamped);
    }

    let open = true;
    function close() {
      // A second `stop` throws.
      if (open) client.stop();
      open = false;
    }

    client.start();
    await until(screen).catch((error) => {
      close();
      throw error;
    });
    return {
      /** `null` until the game starts. */
      view: () => screen()?.view ?? null,
      /** Says that this seat is ready, and with what. The last entry starts the game. */
      enter: (/** @type {Entry} */ entry) => move('enter', entry),
      send,
      until,
      close,
    };
  }

  return { create, join, connect };
}

/** @type {(code: string, message: string) => Promise<Outcome>} */
const refused = async (code, message) => ({ ok: false, error: { code, message } });
