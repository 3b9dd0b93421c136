import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { PostgresStore } from 'bgio-postgres';
import { toGame } from '../adapter.js';
import { online } from '../client.js';
import { serve } from '../server.js';
import { tagTeam, wdf } from '../tables.js';
import { accepted, entryOf } from './games.js';
import { startPostgres } from './postgres.js';
import { post } from './rig.js';

let postgres;
before(() => void (postgres = startPostgres()));
after(() => postgres?.stop());

for (const table of [tagTeam, wdf]) {
  test(`playAgain on Postgres makes a match of ${table.engine.game} that can be played`, async (t) => {
    const db = new PostgresStore({ ...postgres.connection, logging: false });
    const server = await serve({ games: [toGame(table)], db });
    const clients = [];
    t.after(async () => {
      for (const { close } of clients) close();
      server.close();
      await server.finished();
      await db.sequelize.close();
    });
    const lobby = online(server.url, table);
    const matchID = await lobby.create();
    const tickets = await Promise.all(table.seats.map((seat) => lobby.join(matchID, seat, `Guest ${seat}`)));
    assert.equal((await db.fetch(matchID, { metadata: true })).metadata.setupData, null);

    const playAgain = (body) => post(server, `${table.engine.game}/${matchID}/playAgain`, body);
    assert.equal((await playAgain({ ...tickets[0], setupData: { deck: 'secret' } })).status, 400);
    const response = await playAgain(tickets[0]);
    assert.equal(response.status, 200);
    const { nextMatchID } = await response.json();
    assert.notEqual(nextMatchID, matchID);
    assert.deepEqual(await (await playAgain(tickets[1])).json(), { nextMatchID });

    for (const [i, seat] of table.seats.entries()) {
      const client = await lobby.connect(await lobby.join(nextMatchID, seat, 'Again', tickets[i].credentials));
      clients.push(client);
      await accepted(client.enter(table === wdf ? entryOf(seat) : undefined));
    }
    const [first] = clients;
    await first.until(first.view);
    const action = table === wdf ? { type: 'end-turn', player: 'A1' } : table.engine.legalActions(first.view())[0];
    await accepted(first.send(action));
  });
}
