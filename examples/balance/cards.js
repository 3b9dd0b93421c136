// Counts how each card does in the games in which it is inserted.

/**
 * Returns an `onGame` for `simulate`, and the `records` that it fills: the games, wins and draws of each card id. A game
 * counts once for a card, however many copies were inserted.
 */
export function countCards(teams) {
  const records = new Map();
  const starting = new Set(teams.flat().map(({ cards }) => cards.find((card) => card.starting).id));

  function onGame({ result: { winner }, fightDecks, removed }) {
    for (const player of [0, 1]) {
      const cards = [...fightDecks[player], ...removed[player]];
      // One copy of each Starting Card was in the Fight Deck from the start.
      const inserted = cards.filter((id, place) => !starting.has(id) || cards.indexOf(id) < place);
      for (const id of new Set(inserted)) {
        if (!records.has(id)) records.set(id, { games: 0, wins: 0, draws: 0 });
        const record = records.get(id);
        record.games++;
        if (winner === player) record.wins++;
        if (winner === null) record.draws++;
      }
    }
  }
  return { onGame, records };
}
