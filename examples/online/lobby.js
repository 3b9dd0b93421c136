/** @import { Server } from 'boardgame.io' */
/** @import { HostedGame } from './adapter.js' */
/** @typedef {ReturnType<typeof import('boardgame.io/server').Server>} Host */
/** @typedef {Parameters<Host['router']['stack'][number]['stack'][number]>[0]} Context */
/** @typedef {(ctx: Context, next: () => Promise<unknown>) => Promise<void>} Middleware */

/** @type {(ctx: Context) => Record<string, unknown>} The request's body, once the route has parsed it. */
const bodyOf = (ctx) => Reflect.get(ctx.request, 'body');

/**
 * Whether a client's `playerID` names one of a match's seats. boardgame.io only looks it up in `players`, where it
 * would find `__proto__` and `constructor` too, and write to them.
 *
 * @param {Server.MatchData} metadata
 * @param {unknown} playerID
 */
export const isSeat = ({ players }, playerID) =>
  (typeof playerID === 'string' || typeof playerID === 'number') && Object.hasOwn(players, playerID);

/**
 * Adds checks to the lobby's routes, which exist once the server runs.
 *
 * @param {Host} server
 * @param {HostedGame[]} games
 * @param {(matchID: string, task: () => Promise<unknown>) => Promise<unknown>} inTurn Runs a match's tasks one by one.
 */
export function guardLobby({ router, db }, games, inTurn) {
  /** @type {(name: string) => number | undefined} */
  const refereeOf = (name) => games.find((game) => game.name === name)?.refereeID;

  /** @type {(matchID: string) => Promise<Server.MatchData>} */
  const metadataOf = async (matchID) => (await db.fetch(matchID, { metadata: true })).metadata;

  /** @type {(matchID: string, seat: number, key: string | undefined) => Promise<unknown>} */
  const reserve = (matchID, seat, key) =>
    inTurn(matchID, async () => {
      const metadata = await metadataOf(matchID);
      if (metadata.players[seat].name) return;
      // The lobby never shows credentials, and every connector stores them.
      metadata.players[seat].credentials = key;
      await db.setMetadata(matchID, metadata);
    });

  /** @type {Middleware} The referee sees both teams' cards, so only the match's creator is given the key to that seat. */
  async function create(ctx, next) {
    await next();
    const referee = refereeOf(ctx.params.name);
    if (referee === undefined) return;
    const created = /** @type {{ matchID: string }} */ (ctx.body);
    const refereeKey = crypto.randomUUID();
    await reserve(created.matchID, referee, refereeKey);
    ctx.body = { ...created, refereeKey };
  }

  /** @type {Middleware} */
  async function checkSeat(ctx, next) {
    const { name, id } = ctx.params;
    const metadata = await metadataOf(id);
    if (metadata?.gameName !== name) ctx.throw(404, 'This game has no such match.');
    const { playerID } = bodyOf(ctx);
    // Without a `playerID`, `join` takes the first free seat, and the other routes refuse the request.
    if (playerID !== undefined && playerID !== null && !isSeat(metadata, playerID)) {
      ctx.throw(404, `playerID must be one of this match's seats: ${Object.keys(metadata.players).join(', ')}.`);
    }
    ctx.state.metadata = metadata;
    await next();
  }

  /** @type {Middleware} */
  async function join(ctx, next) {
    /** @type {Server.MatchData} */
    const { players } = ctx.state.metadata;
    const { playerID, refereeKey } = bodyOf(ctx);
    const seats = Object.values(players);
    const seat = seats.find(({ id }) => String(id) === String(playerID)) ?? seats.find(({ name }) => !name);
    const isReserved = seat && !seat.name && seat.id === refereeOf(ctx.params.name);
    if (isReserved && !(refereeKey && refereeKey === seat.credentials)) {
      ctx.throw(403, "The referee's seat needs the refereeKey that the match's creator was given.");
    }
    await next();
  }

  /** @type {Middleware} The next match is as private as this one, and has the same referee. */
  async function playAgain(ctx, next) {
    /** @type {Server.MatchData} */
    const { players, unlisted } = ctx.state.metadata;
    bodyOf(ctx).unlisted ??= unlisted;
    await next();
    const referee = refereeOf(ctx.params.name);
    const { nextMatchID } = /** @type {{ nextMatchID: string }} */ (ctx.body);
    if (referee !== undefined) await reserve(nextMatchID, referee, players[referee].credentials);
  }

  /** @type {Middleware} Whoever took the empty seat would be shown its secrets. */
  const leave = (ctx) => ctx.throw(403, 'A player cannot leave a seat. Concede instead.');

  /** @type {Middleware} A seat that is being taken would be lost if a socket wrote back metadata that it read earlier. */
  const waitForTurn = async (ctx, next) => void (await inTurn(ctx.params.id, next));

  /** @type {Record<string, Middleware[]>} */
  const checks = {
    '/games/:name/create': [create],
    '/games/:name/:id/join': [waitForTurn, checkSeat, join],
    '/games/:name/:id/leave': [leave],
    '/games/:name/:id/playAgain': [waitForTurn, checkSeat, playAgain],
    '/games/:name/:id/rename': [waitForTurn, checkSeat],
    '/games/:name/:id/update': [waitForTurn, checkSeat],
  };
  // A route is a body parser and then a handler. Between the two, the checks can read the body, and a client that sends
  // its body slowly holds up nobody.
  for (const { path, stack } of router.stack) stack.splice(-1, 0, ...(checks[String(path)] ?? []));
}
