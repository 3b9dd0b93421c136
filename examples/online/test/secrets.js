import assert from 'node:assert/strict';

/**
 * Fails if anyone received the seed or another's secret.
 *
 * @param secretsFrom Gives texts that must be nowhere in what a viewer received.
 * @param words Every name of a card. One may appear only in the viewer's own views, in events, or in their own moves.
 */
export function assertNoLeak({ table, db, everyone }, { seed, secretsFrom, words }) {
  assert.match(seed, /^[0-9a-f]{64}$/);
  const rooms = db.rooms.filter(({ state }) => state);
  for (const { viewer, ticket, tap } of everyone) {
    const received = tap.received();
    const views = rooms.map(({ state }) => JSON.stringify(table.engine.view(state, viewer)));
    assert.ok(!received.includes(seed), `${viewer} received the seed`);

    const tickets = everyone.map((other) => other.ticket).filter((other) => other !== ticket && other.credentials);
    for (const secret of [...secretsFrom(viewer), ...tickets.map(({ credentials }) => credentials)]) {
      assert.ok(!received.includes(secret), `${viewer} received the secret ${secret}`);
    }

    // Finding no secret would prove nothing if the bytes were compressed, or if some were missed.
    for (const part of [views[0], views.at(-1), '"initialState":', '{"matches":[{']) {
      assert.ok(received.includes(part), `the recording of ${viewer} lacks ${part.slice(0, 40)}`);
    }

    const ownMoves = new RegExp(String.raw`"args":\["[\w-]+","(?:[^"\\]|\\.)*"\],"playerID":"${ticket.playerID}"`, 'g');
    const allowed = new Set([...views, ...rooms.map(({ events }) => `"events":${JSON.stringify(events)}`)]);
    const rest = [...allowed].reduce((text, part) => text.replaceAll(part, ''), received).replace(ownMoves, '');
    // The search includes the quote mark, so that a short name cannot match inside a random ID.
    for (const word of words) assert.ok(!rest.includes(`"${word}`), `${viewer} received the secret ${word}`);
  }
}
