import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toGame } from '../adapter.js';
import { online } from '../client.js';
import { tagTeam, wdf } from '../tables.js';
import { accepted, codeOf, entryOf, start } from './games.js';
import { bareSocket, openMatch, post } from './rig.js';

test('a client moves only in its own seat, and only through the engine', async (t) => {
  const match = await openMatch(t, wdf);
  const { matchID, people, db } = match;
  await start(match);
  const { emit, next } = bareSocket(t, match, 'wdf');
  emit('sync', matchID, null);
  assert.equal((await next('sync')).state.G.view.viewer, 'spectator');

  const stored = db.rooms.length;
  const { credentials } = people.A1.ticket;
  const penalty = JSON.stringify({ type: 'penalize', team: 'B', reason: 'None', step: 0 });
  const move = (playerID, credentials, text = penalty) => ({
    type: 'MAKE_MOVE',
    payload: { type: 'act', args: ['id', text], playerID, credentials },
  });
  const endGame = { type: 'GAME_EVENT', payload: { type: 'endGame', args: [], playerID: '0', credentials } };
  emit('update', move(null), stored, matchID, null);
  emit('update', move('4'), stored, matchID, '4');
  emit('update', move('4', credentials), stored, matchID, '4');
  emit('update', move('4', credentials), stored, matchID, '0');
  emit('update', endGame, stored, matchID, '0');
  emit('update', null);
  emit('chat', matchID, { sender: '0', payload: 'Hello' }, credentials);
  emit('chat');

  // Only these two reach the adapter, which refuses them.
  for (const [text, code] of [
    [penalty, 'not-allowed'],
    ['{"type":', 'invalid-json'],
  ]) {
    emit('update', move('0', credentials, text), stored, matchID, '0');
    await next('update');
    assert.equal(db.rooms.at(-1).replies[0].error.code, code);
  }
  assert.equal(db.rooms.length, stored + 2);
  assert.doesNotMatch(people.A1.tap.received(), /Hello/);
  assert.equal(wdf.engine.view(db.rooms.at(-1).state, 'referee').step, 0);
});

test('an empty seat, an unknown match and a match of the other game are not served', async (t) => {
  const match = await openMatch(t, wdf, { others: [toGame(tagTeam)] });
  const empty = await online(match.server.url, tagTeam).create();
  const { emit, next } = bareSocket(t, match, 'tag-team');
  emit('sync', empty, '0');
  emit('sync', 'unknown', null);
  emit('sync', match.matchID, null);

  const watched = await online(match.server.url, tagTeam).create();
  await online(match.server.url, tagTeam).join(watched, 0, 'Ann');
  emit('sync', watched, null);
  assert.equal((await next('sync')).filteredMetadata[0].name, 'Ann');
});

test('the lobby takes no setup, and frees no seat', async (t) => {
  const { server, matchID, people } = await openMatch(t, wdf);
  const statusOf = async (path, body) => (await post(server, `wdf/${path}`, body)).status;
  assert.equal(await statusOf('create', { numPlayers: 5, setupData: entryOf('A1') }), 400);
  assert.equal(await statusOf('create', {}), 400);
  assert.equal(await statusOf(`${matchID}/leave`, people.A1.ticket), 403);
  assert.equal(await statusOf(`${matchID}/join`, { playerID: '4', playerName: 'Late' }), 409);
});

test('a bad entry is explained only to its sender, who can enter again', async (t) => {
  const { people, settle } = await openMatch(t, wdf);
  const deck = { ...entryOf('A1').deck, extra: Array(4).fill('A1 Dragon') };
  const { error } = await people.A1.enter({ ...entryOf('A1'), deck });
  assert.match(error.message, /A1 Dragon/);
  assert.equal(await codeOf(people.spectator.enter()), 'not-allowed');

  await accepted(people.A1.enter({ ...entryOf('A1'), deck: undefined }));
  for (const seat of ['A2', 'B1', 'B2']) await accepted(people[seat].enter(entryOf(seat)));
  assert.equal(await codeOf(people.referee.enter()), 'invalid-setup');
  await accepted(people.A1.enter(entryOf('A1')));
  await accepted(people.referee.enter());
  await settle();
  assert.equal(await codeOf(people.A1.enter(entryOf('A1'))), 'started');
  for (const viewer of ['A2', 'B1', 'referee', 'spectator'])
    assert.doesNotMatch(people[viewer].tap.received(), /Dragon/);
});

test('no client can send the host’s `end`', async (t) => {
  const match = await openMatch(t, tagTeam);
  await start(match);
  for (const viewer of [...tagTeam.seats, 'spectator']) {
    const { send, view } = match.people[viewer];
    assert.equal(await codeOf(send({ type: 'end', winner: 0, step: view().step })), 'not-allowed');
  }
  await match.settle();
  assert.equal(match.people.spectator.view().result, null);
});
