import { createRequire } from 'node:module';
import { guardLobby, isSeat } from './lobby.js';
import { isAllowed, LOOPBACK, socketOptions } from './origins.js';
import { storeFirst } from './storage.js';

/** @import { Socket } from 'socket.io' */
/** @import { HostedGame } from './adapter.js' */

// boardgame.io's subpaths do not load as native ESM.
/** @type {typeof import('boardgame.io/server')} */
const { Server, SocketIO } = createRequire(import.meta.url)('boardgame.io/server');

/** @typedef {Parameters<typeof Server>[0]} Options */

/**
 * Serves the games and their lobby on loopback. Port 0 picks a free one.
 *
 * @param {Omit<Options, 'games'> & { games: HostedGame[], port?: number }} options Those of boardgame.io's `Server`, such as `db` and `transport`.
 */
export async function serve({ port = 0, origins = LOOPBACK, apiOrigins = origins, ...options }) {
  const transport = options.transport ?? new SocketIO({ https: options.https });
  Object.assign(transport, { socketOpts: { ...socketOptions(origins), ...transport['socketOpts'] } });
  const server = Server({
    // By default a match that nobody has joined lets anyone listen in as any seat, for the rest of the game.
    authenticateCredentials: (given, seat) => Boolean(given) && given === seat?.credentials,
    ...options,
    origins,
    apiOrigins,
    transport,
  });

  server.app.use((ctx, next) =>
    isAllowed(ctx.headers.origin, apiOrigins) ? next() : ctx.throw(403, "This page is not in the server's origins."),
  );

  const { inTurn, finished } = queues();

  /** @type {import('socket.io').Server} */
  const io = server.app.context.io.socket;
  /** @type {Map<Socket, string>} The match that each socket last asked for. */
  const matchOf = new Map();

  // The lobby keeps the bare database, and answers a fault with status 500.
  const guarded = storeFirst(server.db, server.transport['pubSub'], (matchID, error) => {
    console.error(error);
    for (const [socket, watched] of matchOf) if (watched === matchID) hangUp(socket);
  });
  server.app.context.db = /** @type {never} */ (guarded.db);
  server.transport['pubSub'] = guarded.pubSub;

  for (const game of options.games) {
    io.of(String(game.name)).on('connection', (socket) => {
      /** @param {unknown} error */
      function fail(error) {
        console.error(error);
        hangUp(socket);
      }

      socket.use(async (packet, pass) => {
        try {
          const sender = screen(packet, game);
          if (!sender) return;
          const { metadata } = await server.db.fetch(sender.matchID, { metadata: true });
          if (metadata?.gameName !== game.name) return;
          if (sender.playerID === null || isSeat(metadata, sender.playerID)) pass();
        } catch (error) {
          fail(error);
        }
      });

      /**
       * boardgame.io's listeners catch no errors, and it queues only moves.
       *
       * @type {(event: string, findMatch: (...args: string[]) => string) => void}
       */
      function guard(event, findMatch) {
        const [listener] = socket.listeners(event);
        socket.off(event, listener);
        socket.on(event, (...args) =>
          inTurn(findMatch(...args), async () => {
            // A client that disconnected while it was queued would never be removed from the match's list.
            if (event !== 'sync' || socket.connected) await listener(...args);
          }).catch(fail),
        );
      }
      socket.on('sync', (matchID) => matchOf.set(socket, matchID));
      guard('sync', (matchID) => matchID);
      guard('update', (_action, _stateID, matchID) => matchID);
      guard('disconnect', () => matchOf.get(socket) ?? '');
      socket.on('disconnect', () => matchOf.delete(socket));
    });
  }

  // A bare port would bind every interface. The types allow no more, but the value goes to Node's `listen`.
  const { appServer } = await server.run({ port: /** @type {never} */ ({ port, host: '127.0.0.1' }) });
  guardLobby(server, options.games, inTurn);
  const address = /** @type {import('node:net').AddressInfo} */ (appServer.address());
  return {
    url: `http://${address.address}:${address.port}`,
    close: () => io.close(),
    /** Resolves once the writes under way have ended. After `close`, wait for it before you close the database. */
    finished,
  };
}

/**
 * Ends a connection so that its client reconnects, and so asks for the stored state.
 *
 * @param {Socket} socket
 */
function hangUp(socket) {
  socket.conn.close();
}

function queues() {
  /** @type {Map<string, Promise<unknown>>} */
  const lastOf = new Map();
  return {
    /** @type {(matchID: string, task: () => Promise<unknown>) => Promise<unknown>} Runs a match's tasks one by one. */
    inTurn(matchID, task) {
      const done = (lastOf.get(matchID) ?? Promise.resolve()).then(task);
      /** @type {Promise<unknown>} */
      const last = done.catch(() => {}).then(() => lastOf.get(matchID) === last && lastOf.delete(matchID));
      lastOf.set(matchID, last);
      return done;
    },
    finished: () => Promise.all(lastOf.values()),
  };
}

/**
 * Lets through only a request for the state, or a move in the sender's own name. boardgame.io checks the credentials of
 * one `playerID` and moves as another, and would also run a client's events and its actions that replace the state.
 *
 * @param {import('socket.io').Event} packet A move in it is cut down to the fields that were checked.
 * @param {import('boardgame.io').Game} game
 * @returns {{ matchID: string, playerID: string | null } | undefined} Its match and seat, or `undefined` to drop it.
 */
function screen(packet, game) {
  const isText = (/** @type {unknown} */ value) => typeof value === 'string';
  if (packet[0] === 'sync') {
    const [, matchID, playerID] = packet;
    return isText(matchID) && isText(playerID ?? '') ? { matchID, playerID: playerID ?? null } : undefined;
  }
  const [event, action, , matchID, playerID] = packet;
  if (event !== 'update' || action?.type !== 'MAKE_MOVE' || action.payload?.playerID !== playerID) return undefined;
  const { type, args, credentials } = action.payload ?? {};
  if (!Array.isArray(args) || args.length !== 2) return undefined;
  if (![matchID, playerID, type, ...args].every(isText) || !Object.hasOwn(game.moves ?? {}, type)) return undefined;
  packet[1] = { type: 'MAKE_MOVE', payload: { type, args, playerID, credentials } };
  return { matchID, playerID };
}
