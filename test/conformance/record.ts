import fc from 'fast-check';

/** Frozen, a value makes any attempt to change it throw. */
export function deepFreeze(value) {
  if (typeof value !== 'object' || value === null) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

export const viaJson = (value) => JSON.parse(JSON.stringify(value));

/**
 * Plays random games, with every input frozen, and ends them by concession if need be. Returns
 * `{ setup, first, last, frames }` for each, with `{ before, action, as, events, state }` for each accepted action.
 */
export function recordGames(engine, { setups, games, moves, nextMove = listedMove(engine) }) {
  const seeds = fc.array(fc.nat(), { minLength: moves, maxLength: moves });
  return fc.sample(fc.noBias(fc.tuple(setups, seeds)), games).map(([given, seeds]) => {
    const setup = deepFreeze(viaJson(given));
    const first = deepFreeze(engine.createGame(setup));
    const frames = [];
    let last = first;
    const send = (move) => {
      const outcome = move && engine.apply(last, deepFreeze(move.action), { as: move.as });
      if (!outcome?.ok) return;
      frames.push({ before: last, ...move, events: deepFreeze(outcome.events), state: deepFreeze(outcome.state) });
      last = outcome.state;
    };
    const see = (viewer) => deepFreeze(engine.view(last, viewer));
    for (const seed of seeds) send(nextMove(see, seed));
    for (const player of engine.players)
      send({ action: { type: 'concede', player, step: see(player).step }, as: player });
    return { setup, first, last, frames };
  });
}

const listedMove = (engine) => (see, seed) => {
  const options = engine.players.flatMap((as) => engine.legalActions(see(as)).map((action) => ({ action, as })));
  return options[seed % options.length];
};
