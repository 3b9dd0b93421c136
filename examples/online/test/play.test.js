import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toGame } from '../adapter.js';
import { online } from '../client.js';
import { serve } from '../server.js';
import { tagTeam, wdf } from '../tables.js';
import { accepted, answer, codeOf, entryOf, start, tagTeamSecrets, wdfSecrets } from './games.js';
import { openMatch } from './rig.js';
import { assertNoLeak } from './secrets.js';

test('a whole game of Tag Team leaks nothing', async (t) => {
  const match = await openMatch(t, tagTeam);
  const { people, everyone, settle } = match;
  await start(match);
  assert.equal(await answer(match), 2);

  // Player 1 loses the connection, and misses an answer.
  people[1].tap.cut();
  await accepted(people[0].send(tagTeam.engine.legalActions(people[0].view())[0]));
  await settle();
  assert.deepEqual(people[1].view().waitingFor, [1]);

  let simultaneous = 0;
  while (!people.spectator.view().result) if ((await answer(match)) === 2) simultaneous++;
  assert.ok(simultaneous >= 2);
  for (const { view } of everyone) assert.equal(view().stage, 'over');
  assert.ok(people.spectator.events.length > 0);
  assert.deepEqual(people.spectator.events, people[0].events);

  await match.askForEverything();
  assertNoLeak(match, tagTeamSecrets(match));
});

test('a whole WDF duel leaks nothing', async (t) => {
  const match = await openMatch(t, wdf);
  const { people, everyone, settle } = match;
  const table = () => people.spectator.view();
  async function play(player, action, options) {
    await accepted(people[player].send(player === 'referee' ? action : { player, ...action }, options));
    await settle();
  }
  await start(match);
  assert.equal(people.A2.view().players.A1.actionCards[0].name, 'A1 Chair');
  assert.equal(people.referee.view().players.B1.actionCards[0].name, 'B1 Chair');

  // An offense is sent only once it is confirmed.
  assert.equal(await codeOf(people.A1.send({ type: 'tag', player: 'A1' })), 'not-confirmed');
  await play('A1', { type: 'tag' }, { confirm: ({ offense }) => offense === 'tag-in-opening' });
  assert.equal(table().teams.A.offenses, 1);

  for (const player of ['A1', 'B1', 'A2', 'B2']) await play(player, { type: 'end-turn' });

  // When two actions are sent at once, one is accepted, and the other's sender is told why it was refused.
  const rolls = await Promise.all([people.A1, people.B1].map(({ send }) => codeOf(send({ type: 'roll' }))));
  assert.deepEqual(rolls.sort(), ['stale-action', undefined]);
  await settle();
  while (table().stage === 'roll') await play('referee', { type: 'roll' });
  const [winner, loser] = table().roll.winner === 'A' ? ['A1', 'B1'] : ['B1', 'A1'];
  await play(winner, { type: 'choose-start', starter: winner, first: 'A' });
  await play(loser, { type: 'choose-start', starter: loser });

  const hand = people.A1.view().players.A1.hand;
  await people.A1.reload();
  assert.deepEqual(people.A1.view().players.A1.hand, hand);

  await play('A1', { type: 'enter-phase', phase: 'main1' });
  await play('A1', { type: 'set-card', card: hand.cards[0].id });
  await play('A1', { type: 'action-card', card: 'A1 Chair' });
  const penalty = { type: 'penalize', team: 'B', reason: 'Slow play' };
  assert.equal(await codeOf(people.A1.send(penalty)), 'not-allowed');
  await play('referee', penalty);
  await play('A1', { type: 'enter-phase', phase: 'battle' });
  await play('A1', { type: 'attack', target: 'B1', damage: 8000 });

  // The referee can overturn a result.
  const lastBlow = { type: 'attack', target: 'B2', damage: 8000 };
  const rewindTo = table().step;
  await play('A1', lastBlow);
  await play('referee', { type: 'ruling', reason: 'B2 had a response', rewindTo });
  assert.equal(table().result, null);
  await play('A1', lastBlow);
  for (const { view } of everyone) assert.equal(view().result.winner, 'A');

  await match.askForEverything();
  assertNoLeak(match, wdfSecrets(match, ['A1 Chair']));
});

test("a client that reloads or comes late is not sent the last move's events", async (t) => {
  const match = await openMatch(t, wdf);
  const { A1, B1 } = match.people;
  await start(match);
  await accepted(A1.send({ type: 'end-turn', player: 'A1' }));
  await match.settle();
  const heard = [...B1.events];
  assert.ok(heard.length > 0);

  await B1.reload();
  assert.deepEqual(B1.events, heard);
  const updates = [];
  const late = await online(match.server.url, wdf).connect({ matchID: match.matchID }, (view, events) =>
    updates.push([view.step, events]),
  );
  t.after(late.close);
  assert.deepEqual(updates, [[1, []]]);

  await accepted(B1.send({ type: 'end-turn', player: 'B1' }));
  assert.ok(B1.events.length > heard.length);
});

test('two games with the same entries are dealt differently', () => {
  for (const { engine, setup } of [tagTeam, wdf]) {
    const deal = () => engine.createGame(setup(engine.players.map(entryOf)));
    assert.notDeepEqual(deal(), deal());
  }
});

test('another server carries on from the database', async (t) => {
  const match = await openMatch(t, tagTeam);
  await start(match);
  for (const { close } of match.everyone) close();

  const next = await serve({ games: [toGame(tagTeam)], db: match.db });
  t.after(next.close);
  const player = await online(next.url, tagTeam).connect(match.people[0].ticket);
  t.after(player.close);
  await accepted(player.send(tagTeam.engine.legalActions(player.view())[0]));
  assert.deepEqual(player.view().waitingFor, [1]);
});

const leaks = {
  'a log that is not redacted': [
    (game) => Object.values(game.moves).forEach((move) => (move.redact = false)),
    /received the secret/,
  ],
  'the state beside the view': [
    (game, { playerView }) => (game.playerView = (context) => ({ ...playerView(context), state: context.G.state })),
    /received the seed/,
  ],
  "the first seat's view beside one's own": [
    (game, { playerView }) =>
      (game.playerView = (context) => ({ ...playerView(context), other: playerView({ ...context, playerID: '0' }) })),
    /received the secret/,
  ],
};

for (const [name, [spoil, complaint]] of Object.entries(leaks)) {
  for (const table of [tagTeam, wdf]) {
    test(`the leak test catches ${name} in ${table.engine.game}`, async (t) => {
      const match = await openMatch(t, table, { spoil });
      await start(match);
      if (table === tagTeam) await answer(match);
      await match.askForEverything();
      const secrets = table === tagTeam ? tagTeamSecrets(match) : wdfSecrets(match);
      assert.throws(() => assertNoLeak(match, secrets), complaint);
    });
  }
}
