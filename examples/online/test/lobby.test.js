import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { test } from 'node:test';
import { toGame } from '../adapter.js';
import { online } from '../client.js';
import { serve } from '../server.js';
import { tagTeam, wdf } from '../tables.js';
import { bareSocket, database, post } from './rig.js';

const notSeats = ['__proto__', 'constructor', 'toString', 'length', '', ' 0', '00', '-1', '2', 2, 0.5];
const notText = [['__proto__'], ['0'], { toString: 0 }, true];

async function open(t, table, options) {
  const db = database();
  const server = await serve({ games: [toGame(tagTeam), toGame(wdf)], db, ...options });
  t.after(server.close);
  const lobby = online(server.url, table);
  const matchID = await lobby.create();
  const ask = (route, body) => post(server, `${table.engine.game}/${matchID}/${route}`, body);
  return { db, server, lobby, matchID, ask };
}

// A host's own login may accept a user whatever the seat, so the seat's check cannot rest on credentials.
const anyLogin = { authenticateCredentials: () => true };

for (const route of ['join', 'leave', 'rename', 'update', 'playAgain', 'JOIN/']) {
  test(`${route} refuses a playerID that is not a seat, and changes nothing`, async (t) => {
    const { db, lobby, matchID, ask } = await open(t, tagTeam, anyLogin);
    const stored = await db.fetch(matchID);
    for (const playerID of [...notSeats, ...notText]) {
      const response = await ask(route, { playerID, playerName: 'Eve', newName: 'Eve', data: 1, credentials: 'key' });
      assert.equal(response.status, route === 'leave' ? 403 : 404, JSON.stringify(playerID));
      assert.match(await response.text(), route === 'leave' ? /cannot leave a seat/ : /seats: 0, 1\./);
    }
    assert.deepEqual(Object.keys(Object.prototype), []);
    assert.deepEqual(await db.fetch(matchID), stored);
    await lobby.join(matchID, 0, 'Ann');
  });
}

test('a seat is checked in a form as it is in JSON', async (t) => {
  const { server, matchID } = await open(t, tagTeam);
  const body = new URLSearchParams({ playerID: '__proto__', playerName: 'Eve' });
  assert.equal((await fetch(`${server.url}/games/tag-team/${matchID}/join`, { method: 'POST', body })).status, 404);
});

test('a real seat can be joined by number or by default, and renamed', async (t) => {
  t.mock.method(console, 'warn', () => {}); // boardgame.io calls `rename` deprecated.
  const { db, matchID, ask } = await open(t, tagTeam);
  assert.equal((await ask('join', { playerID: 1, playerName: 'Bea' })).status, 200);
  const { playerID, playerCredentials: credentials } = await (await ask('join', { playerName: 'Ann' })).json();
  for (const route of ['rename', 'update']) {
    await ask(route, { playerID, credentials, newName: route });
    assert.equal((await db.fetch(matchID)).metadata.players[0].name, route);
  }
  assert.equal((await ask('join', { playerName: 'Late' })).status, 409);
});

test("a match is not found under another game's name", async (t) => {
  const { server, lobby, matchID } = await open(t, tagTeam);
  const ticket = await lobby.join(matchID, 0, 'Ann');
  for (const game of ['wdf', 'chess']) {
    assert.equal((await post(server, `${game}/${matchID}/playAgain`, { ...ticket, numPlayers: 5 })).status, 404);
  }
});

test('a socket is not served in a seat that does not exist', async (t) => {
  const login = t.mock.fn(() => true);
  const match = await open(t, tagTeam, { authenticateCredentials: login });
  const { emit, next } = bareSocket(t, match, 'tag-team');
  for (const playerID of [...notSeats, ...notText]) {
    emit('sync', match.matchID, playerID, 'key');
    const payload = { type: 'enter', args: ['id', 'null'], playerID, credentials: 'key' };
    emit('update', { type: 'MAKE_MOVE', payload }, 0, match.matchID, playerID);
  }
  emit('sync', match.matchID, null);
  await next('sync');
  assert.equal(login.mock.callCount(), 0);
  assert.deepEqual(Object.keys(Object.prototype), []);
});

test("only a match's creator can take the referee's seat", async (t) => {
  const { server, lobby, matchID, ask } = await open(t, wdf);
  const stranger = online(server.url, wdf);
  for (const seat of wdf.engine.players) await stranger.join(matchID, seat, seat);
  for (const body of [{}, { playerID: '4' }, { playerID: 4 }, { playerID: '4', refereeKey: 'guess' }]) {
    assert.equal((await ask('join', { playerName: 'Eve', ...body })).status, 403);
  }
  assert.equal((await lobby.join(matchID, 'referee', 'Ref')).playerID, '4');
});

test('a match and the next one are unlisted, and have the same referee', async (t) => {
  const { server, lobby, matchID, ask } = await open(t, wdf);
  const player = await lobby.join(matchID, 'A1', 'Ann');
  const { nextMatchID } = await (await ask('playAgain', player)).json();
  const referee = await lobby.join(matchID, 'referee', 'Ref');
  await ask('playAgain', referee);
  assert.deepEqual(await (await fetch(`${server.url}/games/wdf`)).json(), { matches: [] });

  await assert.rejects(lobby.join(nextMatchID, 'referee', 'Ann', player.credentials), /403/);
  const again = await lobby.join(nextMatchID, 'referee', 'Ref', referee.credentials);
  await ask('playAgain', referee);
  (await lobby.connect(again)).close();
});

test('a request whose body is slow to arrive holds up nobody', async (t) => {
  const { server, lobby, matchID } = await open(t, tagTeam);
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const slow = request(`${server.url}/games/tag-team/${matchID}/join`, { method: 'POST', headers, agent: false });
  await once(slow, 'continue');
  await lobby.join(matchID, 0, 'Ann');
  slow.end(JSON.stringify({ playerID: '0', playerName: 'Slow' }));
  const [response] = await once(slow, 'response');
  assert.equal(response.resume().statusCode, 409);
});
