import assert from 'node:assert/strict';
import { roster, tagTeam, wdf } from '../tables.js';

export const accepted = async (sent) => assert.deepEqual(await sent, { ok: true });
export const codeOf = async (sent) => (await sent).error?.code;

/** A WDF player whose every card is named after their seat. */
export const entryOf = (seat) => ({
  name: `Guest ${seat}`,
  actionCards: [`${seat} Chair`, `${seat} Ladder`],
  deck: { main: Array.from({ length: 40 }, (_, i) => `${seat} Card ${i}.`), extra: [], side: [] },
});

export async function start({ table, people, settle }) {
  const enter = (seat) => people[seat].enter(table === wdf && seat !== 'referee' ? entryOf(seat) : undefined);
  await Promise.all(table.seats.map((seat) => accepted(enter(seat))));
  await settle();
}

/** Everyone who is asked answers at once, none waiting to hear of the other's answer. */
export async function answer({ people, settle }) {
  const asked = people.spectator.view().waitingFor.map((seat) => people[seat]);
  await Promise.all(asked.map(({ send, view }) => accepted(send(tagTeam.engine.legalActions(view()).at(-1)))));
  await settle();
  return asked.length;
}

export function tagTeamSecrets({ db, seeds }) {
  const states = db.rooms.map(({ state }) => state).filter(Boolean);
  const ownOf = (player) => states.map((state) => tagTeam.engine.view(state, player).own);
  return {
    seed: seeds.at(-1),
    // Both players know every card's name. What is secret is which were dealt, drawn and chosen.
    secretsFrom: (viewer) =>
      tagTeam.seats
        .filter((player) => player !== viewer)
        .flatMap(ownOf)
        .flatMap(({ answer, drawn, draft }) => [
          answer && `"answer":${JSON.stringify(answer)}`,
          drawn.length > 0 && `"drawn":${JSON.stringify(drawn)}`,
          draft && `"dealt":${JSON.stringify(draft.dealt)}`,
        ])
        .filter(Boolean),
    // A card's ID starts with its Fighter's.
    words: roster.map(({ id }) => id),
  };
}

/** @param shown The cards that were played in the open. */
export function wdfSecrets({ seeds }, shown = []) {
  const cardsOf = (seat) => [...entryOf(seat).actionCards, ...entryOf(seat).deck.main];
  const { players } = wdf.engine;
  const hiddenFrom = (viewer) => players.filter((seat) => viewer !== 'referee' && seat[0] !== viewer[0]);
  return {
    seed: seeds.at(-1),
    secretsFrom: (viewer) =>
      hiddenFrom(viewer)
        .flatMap(cardsOf)
        .filter((name) => !shown.includes(name)),
    words: players.flatMap(cardsOf),
  };
}
