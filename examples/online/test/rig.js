import { once } from 'node:events';
import { createRequire } from 'node:module';
import { connect, createServer } from 'node:net';
import { randomSeed } from 'tag-team-rules';
import { toGame } from '../adapter.js';
import { online } from '../client.js';
import { serve } from '../server.js';

const { io } = createRequire(import.meta.url)('socket.io-client');

/** A client that skips the helper and its `check`. */
export function bareSocket(t, { server }, game) {
  const socket = io(`${server.url}/${game}`, { transports: ['websocket'], forceNew: true });
  t.after(() => socket.close());
  return {
    emit: (...packet) => socket.emit(...packet),
    next: (event) => new Promise((got) => socket.once(event, (_matchID, data) => got(data))),
  };
}

/** A request to the lobby that skips the helper. */
export const post = ({ url }, path, body, headers) =>
  fetch(`${url}/games/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });

/** Storage as a database gives it: asynchronous, and through JSON. `rooms` is every `G` that was ever stored. */
export function database() {
  const matches = new Map();
  const rooms = [];
  const read = (id) => JSON.parse(matches.get(id) ?? '{}');
  const write = async (id, fields) => void matches.set(id, JSON.stringify({ ...read(id), ...fields }));
  return {
    rooms,
    type: () => 1,
    connect: async () => {},
    createMatch: (id, match) => write(id, { ...match, state: match.initialState, log: [] }),
    setMetadata: (id, metadata) => write(id, { metadata }),
    setState(id, state, deltalog = []) {
      rooms.push(state.G);
      return write(id, { state, log: [...read(id).log, ...deltalog] });
    },
    fetch: async (id) => read(id),
    listMatches: async () => [...matches.keys()],
  };
}

/** A relay to the server that keeps every byte sent back through it: the lobby's answers and the socket's messages. */
async function wiretap(t, url) {
  const { hostname, port } = new URL(url);
  const streams = [];
  const sockets = [];
  const relay = createServer((near) => {
    const far = connect({ host: hostname, port, noDelay: true });
    const chunks = [];
    streams.push(chunks);
    sockets.push(near, far);
    far.on('data', (chunk) => chunks.push(chunk));
    near.setNoDelay().pipe(far).pipe(near);
    for (const socket of [near, far]) socket.on('error', () => near.destroy());
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const cut = () => sockets.splice(0).forEach((socket) => socket.destroy());
  t.after(() => {
    cut();
    relay.close();
  });
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    received: () => streams.map((chunks) => Buffer.concat(chunks).toString()).join('\n'),
    cut,
  };
}

/**
 * A server, and a match with every seat taken and a spectator, each behind a wiretap of their own.
 *
 * @param engine The server's. Clients keep the table's.
 * @param spoil Changes the boardgame.io game before it is served.
 */
export async function openMatch(t, table, { engine = table.engine, spoil, others = [], ...options } = {}) {
  const seeds = [];
  // The test chooses the seed instead of the engine, so that it can look for the seed in the clients' messages.
  function setup(entries) {
    seeds.push(randomSeed());
    return { seed: seeds.at(-1), ...table.setup(entries) };
  }
  const game = toGame({ ...table, engine, setup });
  spoil?.(game, { ...game });
  const db = database();
  const server = await serve({ games: [game, ...others], db, ...options });
  const created = await post(server, `${game.name}/create`, { numPlayers: table.seats.length });
  const { matchID, refereeKey } = await created.json();
  const people = {};
  t.after(() => Object.values(people).forEach((person) => person.close()));
  t.after(server.close);

  for (const viewer of [...table.seats, 'spectator']) {
    const tap = await wiretap(t, server.url);
    const lobby = online(tap.url, table);
    const ticket =
      viewer === 'spectator' ? { matchID } : await lobby.join(matchID, viewer, `Guest ${viewer}`, refereeKey);
    const events = [];
    const open = () => lobby.connect(ticket, (_view, news) => events.push(...news));
    const person = { viewer, ticket, tap, events, ...(await open()) };
    /** As after a reload of the page: only the ticket is left. */
    person.reload = async () => {
      person.close();
      Object.assign(person, await open());
    };
    people[viewer] = person;
  }

  const everyone = Object.values(people);
  const shows = (person, { state }) =>
    JSON.stringify(person.view()) === JSON.stringify(state && table.engine.view(state, person.viewer));
  /** Waits until everyone has their view of the stored state. */
  const settle = () => Promise.all(everyone.map((person) => person.until(() => shows(person, db.rooms.at(-1)))));
  /** Has everyone ask for all that the server will tell: the lobby's pages, the whole log and the initial state. */
  async function askForEverything() {
    for (const { tap, reload } of everyone) {
      for (const path of ['', `/${matchID}`]) await (await fetch(`${tap.url}/games/${game.name}${path}`)).text();
      await reload();
    }
  }
  return { table, server, db, seeds, matchID, people, everyone, settle, askForEverything };
}
