/** @import { State, StorageAPI } from 'boardgame.io' */
/** @typedef {import('boardgame.io/server').SocketIO['pubSub']} PubSub */

/**
 * boardgame.io announces a move and then stores it, so a failed write would show cards from a move that was never made.
 * This wraps the database and the channel that its sockets use, and holds each announcement until the move is stored.
 *
 * @param {StorageAPI.Sync | StorageAPI.Async} db
 * @param {PubSub} pubSub
 * @param {(matchID: string, error: unknown) => void} onDoubt Called when a match's clients may be behind the database.
 */
export function storeFirst(db, pubSub, onDoubt) {
  /** @type {Map<string, () => unknown>} By match, which makes one move at a time. */
  const held = new Map();

  return {
    /** @type {PubSub} */
    pubSub: {
      subscribe: (channel, listener) => pubSub.subscribe(channel, listener),
      unsubscribeAll: (channel) => pubSub.unsubscribeAll(channel),
      publish(channel, message) {
        const announce = async () => pubSub.publish(channel, message);
        if (message.type === 'update') held.set(message.args[0], announce);
        else announce().catch(console.error);
      },
    },

    /** @type {Pick<StorageAPI.Async, 'type' | 'fetch' | 'setState' | 'setMetadata' | 'createMatch'>} */
    db: {
      type: () => 1, // Asynchronous.
      async fetch(matchID, fields) {
        /** @type {{ state?: State }} */
        const { state, ...rest } = await db.fetch(matchID, fields);
        // Events are sent only with their move, so a state that is read back has none.
        return /** @type {never} */ ({ ...rest, state: state && { ...state, G: { ...state.G, events: [] } } });
      },
      async setState(matchID, state, deltalog) {
        const announce = held.get(matchID);
        held.delete(matchID);
        try {
          await db.setState(matchID, state, deltalog);
          await announce?.();
        } catch (error) {
          // A write can fail after it took effect.
          onDoubt(matchID, error);
        }
      },
      async setMetadata(matchID, metadata) {
        try {
          await db.setMetadata(matchID, metadata);
        } catch (error) {
          // Sockets change only who is connected and the time of the last move. Play goes on without them.
          console.error(error);
        }
      },
      // boardgame.io would start a match afresh, with empty seats, if its state could not be found.
      createMatch: (matchID) => Promise.reject(new Error(`The state of match ${matchID} is missing.`)),
    },
  };
}
