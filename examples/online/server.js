import { createRequire } from 'node:module';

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

  /** @type {import('socket.io').Server} */
  const io = server.app.context.io.socket;
  for (const game of options.games) {
    io.of(String(game.name)).use((socket, admit) => {
      socket.use(async (packet, pass) => {
        const matchID = screen(packet, game);
        if (matchID === undefined) return;
        const { metadata } = await server.db.fetch(matchID, { metadata: true });
        if (metadata?.gameName === game.name) pass();
      });
      admit();
    });
  }

  // A bare port would bind every interface. The types allow no more, but the value goes to Node's `listen`.
  const { appServer } = await server.run({ port: /** @type {never} */ ({ port, host: '127.0.0.1' }) });
  const address = /** @type {import('node:net').AddressInfo} */ (appServer.address());
  return { url: `http://${address.address}:${address.port}`, close: () => io.close() };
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
