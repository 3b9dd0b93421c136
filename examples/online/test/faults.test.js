// The servers here run without main.js's handler for unhandled rejections, so an uncaught error fails its test.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDraft } from 'immer';
import { online } from '../client.js';
import { tagTeam, wdf } from '../tables.js';
import { accepted, answer, codeOf, start } from './games.js';
import { openMatch } from './rig.js';

const { SocketIO } = createRequire(import.meta.url)('boardgame.io/server');

const fault = new Error('A secret went wrong.');
const throwing = () => {
  throw fault;
};
const rejecting = async () => throwing();
const choose = ({ send, view }) => send(tagTeam.engine.legalActions(view())[0]);

/** Keeps faults off the console. The function that it returns waits until one is logged. */
function watchLog(t) {
  const { mock } = t.mock.method(console, 'error', () => {});
  return async () => {
    for (let tries = 0; mock.callCount() === 0; tries++) {
      assert.ok(tries < 500, 'no fault was logged');
      await sleep(10);
    }
  };
}

/** Replaces one call of a method, after `skip` good ones. */
const failOnce = (t, object, method, failure, skip = 0) =>
  t.mock.method(object, method).mock.mockImplementationOnce(failure, skip);

async function started(t, options) {
  const logged = watchLog(t);
  const match = await openMatch(t, tagTeam, options);
  await start(match);
  return { ...match, logged };
}

test('a referee rewinds past reported dice, and the engine is given no drafts', async (t) => {
  const apply = t.mock.fn(wdf.engine.apply);
  const match = await openMatch(t, wdf, { engine: { ...wdf.engine, apply } });
  const { people, settle } = match;
  await start(match);
  for (const [seat, action] of [
    ...['A1', 'B1', 'A2', 'B2'].map((player) => [player, { type: 'end-turn', player }]),
    ['referee', { type: 'roll', dice: { A: 5, B: 2 } }],
    ['A1', { type: 'choose-start', player: 'A1', starter: 'A1', first: 'A' }],
    ['referee', { type: 'ruling', reason: 'Wrong starter', rewindTo: 5 }],
    ['referee', { type: 'ruling', reason: 'Cocked die', rewindTo: 4 }],
  ]) {
    await accepted(people[seat].send(action));
    await settle();
  }
  assert.equal(people.spectator.view().stage, 'roll');
  assert.ok(apply.mock.calls.every(({ arguments: [state] }) => !isDraft(state)));
});

test('a move in which the engine throws is refused, and can be made again', async (t) => {
  const logged = watchLog(t);
  const engine = { ...tagTeam.engine };
  const match = await openMatch(t, tagTeam, { engine });
  const [ann] = match.everyone;
  failOnce(t, engine, 'createGame', throwing);
  assert.equal(await codeOf(ann.enter()), 'server-fault');
  await start(match);
  failOnce(t, engine, 'apply', throwing);
  assert.equal(await codeOf(choose(ann)), 'server-fault');
  await logged();
  assert.equal(await answer(match), 2);
  assert.ok(!ann.tap.received().includes(fault.message));
});

test("a view that throws costs nobody else's", async (t) => {
  const engine = { ...tagTeam.engine };
  const { people, logged, settle } = await started(t, { engine });
  const { mock } = t.mock.method(engine, 'view', (state, viewer) =>
    viewer === 0 ? throwing() : tagTeam.engine.view(state, viewer),
  );
  await accepted(choose(people[1]));
  await people.spectator.until(() => people.spectator.view().waitingFor.length === 1);
  await people[0].reload();
  assert.equal(people[0].view(), null);
  await logged();
  mock.restore();
  await people[0].reload();
  await settle();
});

// A move reads three times: to screen it, for the credentials and for the state.
for (const [method, skip, failure] of [
  ['fetch', 0, rejecting],
  ['fetch', 1, rejecting],
  ['fetch', 2, throwing],
  ['setState', 0, rejecting],
  ['setState', 0, throwing],
]) {
  test(`a move is shown to nobody after a ${failure.name} ${method} (call ${skip})`, async (t) => {
    const match = await started(t);
    const { people, db } = match;
    const shown = people.spectator.tap.received().length;
    failOnce(t, db, method, failure, skip);
    await assert.rejects(choose(people[0]), /connection was lost/);
    await match.logged();
    assert.doesNotMatch(people.spectator.tap.received().slice(shown), /"update"/);
    assert.equal(await answer(match), 2);
  });
}

test('everyone catches up with a write that failed after it took effect', async (t) => {
  const { people, db, settle } = await started(t);
  const { setState } = db;
  failOnce(t, db, 'setState', (...args) => setState(...args).then(throwing));
  await assert.rejects(choose(people[0]));
  await settle();
  assert.deepEqual(people[1].view().waitingFor, [1]);
});

test('a move stands when its metadata cannot be written', async (t) => {
  const match = await started(t);
  t.mock.method(match.db, 'setMetadata', rejecting);
  assert.equal(await answer(match), 2);
  await match.logged();
});

test('everyone catches up with a move that could not be published', async (t) => {
  const transport = new SocketIO();
  const { pubSub } = transport;
  const { people, settle } = await started(t, { transport });
  t.mock.method(pubSub, 'publish', rejecting);
  await assert.rejects(choose(people[0]));
  await settle();
  assert.deepEqual(people[1].view().waitingFor, [1]);
});

// A player's arrival reads three times: to screen it, for the state, and to mark them as connected.
for (const [method, skip] of [
  ['fetch', 0],
  ['fetch', 1],
  ['fetch', 2],
  ['setMetadata', 0],
]) {
  test(`a client connects in spite of a failed ${method} (call ${skip})`, async (t) => {
    const { server, people, db, logged } = await started(t);
    failOnce(t, db, method, rejecting, skip);
    const again = await online(server.url, tagTeam).connect(people[0].ticket);
    t.after(again.close);
    await logged();
    await accepted(choose(people[1]));
    await again.until(() => again.view().waitingFor.length === 1);
  });
}

for (const method of ['fetch', 'setMetadata']) {
  test(`play goes on after a failed ${method} as a client leaves`, async (t) => {
    const { people, db, logged } = await started(t);
    failOnce(t, db, method, rejecting);
    people[0].close();
    await logged();
    await accepted(choose(people[1]));
  });
}

test('a state that is not found is not replaced by a new match', async (t) => {
  const match = await started(t);
  const { db, matchID, server } = match;
  const { metadata } = await db.fetch(matchID);
  failOnce(t, db, 'fetch', async () => ({ metadata }), 1);
  const late = await online(server.url, tagTeam).connect({ matchID });
  t.after(late.close);
  assert.deepEqual(late.view(), match.people.spectator.view());
});

test('a match whose storage is broken or hangs holds up no other', async (t) => {
  const { server, matchID, people, db } = await started(t);
  const { setState } = db;
  const failures = [rejecting, () => new Promise(() => {})];
  db.setState = (id, ...rest) => (id === matchID ? failures.shift()() : setState(id, ...rest));
  const lobby = online(server.url, tagTeam);
  const other = await lobby.connect(await lobby.join(await lobby.create(), 0, 'Ann'));
  t.after(other.close);

  const lost = assert.rejects(choose(people[0]));
  await accepted(other.enter());
  await lost;
  choose(people[0]).catch(() => {});
  while (failures.length > 0) await sleep(10);
  await accepted(other.enter());
  people[0].tap.cut();
});

test('the lobby answers a fault with status 500, and then works', async (t) => {
  const { server, db } = await started(t);
  const lobby = online(server.url, tagTeam);
  failOnce(t, db, 'createMatch', rejecting);
  await assert.rejects(lobby.create(), /500/);
  const matchID = await lobby.create();
  for (const method of ['fetch', 'setMetadata']) {
    failOnce(t, db, method, rejecting);
    await assert.rejects(lobby.join(matchID, 0, 'Ann'), /500/);
  }
  await lobby.join(matchID, 0, 'Ann');
  failOnce(t, db, 'listMatches', rejecting);
  for (const status of [500, 200]) assert.equal((await fetch(`${server.url}/games/tag-team`)).status, status);
});

test('a slow database loses no seat', async (t) => {
  const { server, db } = await openMatch(t, wdf);
  const { setMetadata } = db;
  db.setMetadata = (...args) => sleep(30).then(() => setMetadata(...args));
  const lobby = online(server.url, wdf);
  const matchID = await lobby.create();
  const tickets = await Promise.all(wdf.seats.map((seat) => lobby.join(matchID, seat, seat)));
  const { players } = (await db.fetch(matchID)).metadata;
  for (const { playerID, credentials } of tickets) assert.equal(players[playerID].credentials, credentials);
});
