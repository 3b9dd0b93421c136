import { createRequire } from 'node:module';
import { storeFirst } from './storage.js';

/** @import { Socket } from 'socket.io' */

// boardgame.io's subpaths do not load as native ESM.
/** @type {typeof import('boardgame.io/server')} */
const { Server, Origins } = createRequire(import.meta.url)('boardgame.io/server');

/** @typedef {Parameters<typeof Server>[0]} Options */

/**
 * Serves the games and their lobby on loopback. Port 0 picks a free one.
 *
 * @param {Options & { port?: number }} options Those of boardgame.io's `Server`, such as `db` and `transport`.
 */
export async function serve({ port = 0, ...options }) {
  const server = Server({
    origins: Origins.LOCALHOST,
    // By default a match that nobody has joined lets anyone listen in as any seat, for the rest of the game.
    authenticateCredentials: (given, seat) => Boolean(given) && given === seat?.credentials,
    ...options,
  });

  // Whoever took the empty seat would be shown its secrets.
  server.router.post('/games/:name/:id/leave', (ctx) => ctx.throw(403, 'A seat is kept. Concede instead.'));

  // A seat that is being taken would be lost if a socket wrote back the metadata that it had read just before.
  const inTurn = queues();
  server.router.post('/games/:name/:id/:request', (ctx, next) => inTurn(ctx.params.id, next));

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
          const matchID = screen(packet, game);
          if (matchID === undefined) return;
          const { metadata } = await server.db.fetch(matchID, { metadata: true });
          if (metadata?.gameName === game.name) pass();
        } catch (error) {
          fail(error);
        }
      });

      /**
       * boardgame.io's listeners catch nothing, and only its moves wait for each other.
       *
       * @type {(event: string, findMatch: (...args: string[]) => string) => void}
       */
      function guard(event, findMatch) {
        const [listener] = socket.listeners(event);
        socket.off(event, listener);
        socket.on(event, (...args) =>
          inTurn(findMatch(...args), async () => {
            // A client that left while it waited would never be taken off the match's list.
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
  const address = /** @type {import('node:net').AddressInfo} */ (appServer.address());
  return { url: `http://${address.address}:${address.port}`, close: () => io.close() };
}

/**
 * Ends a connection in such a way that its client makes it again, and so asks for the stored state.
 *
 * @param {Socket} socket
 */
function hangUp(socket) {
  socket.conn.close();
}

/** @returns {(matchID: string, task: () => Promise<unknown>) => Promise<unknown>} Runs a match's tasks one by one. */
function queues() {
  /** @type {Map<string, Promise<unknown>>} */
  const lastOf = new Map();
  return (matchID, task) => {
    const done = (lastOf.get(matchID) ?? Promise.resolve()).then(task);
    /** @type {Promise<unknown>} */
    const last = done.catch(() => {}).then(() => lastOf.get(matchID) === last && lastOf.delete(matchID));
    lastOf.set(matchID, last);
    return done;
  };
}

/**
 * Lets through only a request for the state, or a move in the sender's own name. boardgame.io checks the credentials of
 * one `playerID` and moves as another, and would also run a client's events and its actions that replace the state.
 *
 * @param {import('socket.io').Event} packet A move in it is cut down to the fields that were checked.
 * @param {import('boardgame.io').Game} game
 * @returns {string | undefined} The match that the packet is for, or `undefined` to drop it.
 */
function screen(packet, game) {
  const isText = (/** @type {unknown} */ value) => typeof value === 'string';
  if (packet[0] === 'sync') {
    const [, matchID, playerID] = packet;
    return isText(matchID) && isText(playerID ?? '') ? matchID : undefined;
  }
  const [event, action, , matchID, playerID] = packet;
  if (event !== 'update' || action?.type !== 'MAKE_MOVE' || action.payload?.playerID !== playerID) return undefined;
  const { type, args, credentials } = action.payload ?? {};
  if (!Array.isArray(args) || args.length !== 2) return undefined;
  if (![matchID, playerID, type, ...args].every(isText) || !Object.hasOwn(game.moves ?? {}, type)) return undefined;
  packet[1] = { type: 'MAKE_MOVE', payload: { type, args, playerID, credentials } };
  return matchID;
}
