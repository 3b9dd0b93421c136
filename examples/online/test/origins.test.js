import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { toGame } from '../adapter.js';
import { serve } from '../server.js';
import { tagTeam } from '../tables.js';
import { post } from './rig.js';

const load = createRequire(import.meta.url);
const { SocketIO } = load('boardgame.io/server');
const { io } = load('socket.io-client');

function connects({ url }, transport, extraHeaders) {
  const socket = io(`${url}/tag-team`, { transports: [transport], extraHeaders, forceNew: true, reconnection: false });
  return new Promise((resolve) => {
    socket.on('connect', () => resolve(true));
    socket.on('connect_error', () => resolve(false));
  }).finally(() => socket.close());
}

// These origins are only the text of a header. Every request goes to the test's own server.
const site = 'https://game.example';
for (const [name, options, allowed, refused] of [
  ['by default', {}, ['http://localhost:5173', 'http://127.0.0.1:5173'], [site, 'http://notlocalhost:80', 'null']],
  ['with one origin', { origins: site }, [site], [`${site}.test`, 'http://localhost:5173']],
  ['with a list', { origins: [site, /^https:\/\/\w+\.test$/] }, [site, 'https://a.test'], ['https://other.example']],
  ["with the host's own transport", { origins: site, transport: new SocketIO() }, [site], ['https://other.example']],
  ['with none', { origins: false }, [], [site]],
]) {
  test(`the lobby and the sockets serve the same origins ${name}`, async (t) => {
    const server = await serve({ games: [toGame(tagTeam)], ...options });
    t.after(server.close);
    for (const origin of [undefined, ...allowed, ...refused]) {
      const headers = origin ? { origin } : {};
      const served = !refused.includes(origin);
      for (const transport of ['websocket', 'polling']) {
        assert.equal(await connects(server, transport, headers), served, `${transport} from ${origin}`);
      }
      const handshake = await fetch(`${server.url}/socket.io/?EIO=4&transport=polling`, { headers });
      assert.equal(handshake.headers.get('access-control-allow-origin'), served && origin ? origin : null);
      assert.equal((await post(server, 'tag-team/create', { numPlayers: 2 }, headers)).status, served ? 200 : 403);
    }
  });
}
