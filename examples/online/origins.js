/** @typedef {NonNullable<Parameters<typeof import('boardgame.io/server').Server>[0]['origins']>} Origins */

/** Pages on this machine. boardgame.io's `Origins.LOCALHOST` matches any host name that ends in "localhost". */
export const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/**
 * Whether to serve a request. CORS headers are not enough: with or without them, a browser lets any page open a
 * WebSocket or post a form.
 *
 * @param {string | undefined} origin The request's `Origin` header. Programs other than browsers send none.
 * @param {Origins} origins
 * @returns {boolean}
 */
export function isAllowed(origin, origins) {
  if (origin === undefined) return true;
  if (Array.isArray(origins)) return origins.some((entry) => isAllowed(origin, entry));
  if (origins instanceof RegExp) return origin.search(origins) >= 0;
  return origins === true || origins === origin;
}

/**
 * Applies `origins` to socket.io. boardgame.io passes them as `cors.origins`, which socket.io ignores.
 *
 * @param {Origins} origins
 * @returns {Partial<import('socket.io').ServerOptions>}
 */
export const socketOptions = (origins) => ({
  cors: { origin: (origin, answer) => answer(null, isAllowed(origin, origins)) },
  allowRequest: (request, answer) => answer(null, isAllowed(request.headers.origin, origins)),
});
