import { createPosition, resolveBonuses, resolveTurn } from 'tag-team-rules/tag-team';

/**
 * A Position to play on, so that a test reads like the table: position, play, outcome.
 *
 *     const after = table([joan, golem], [{ fighter: mordred, power: 3 }, shango]).play('joan/holy-shield', 'shango/aflame');
 *     expect(after.of(joan)).toMatchObject({ hp: 18, power: 1 });
 *
 * Trailing arguments answer the random draws and the boards' choices.
 */
export function table(first, second, ...answers) {
  return wrap(createPosition({ teams: [first, second], answers }));
}

/** The same, under an older version of the rules. */
export const tableUnder =
  (rulesVersion) =>
  (first, second, ...answers) =>
    wrap(createPosition({ teams: [first, second], answers, rulesVersion }));

function wrap(outcome) {
  if (!outcome.ok) throw new Error(`${outcome.error.code}: ${outcome.error.message}`);
  const { position, fighters, events, result } = outcome;
  const of = ({ id }) => fighters.flat().find((fighter) => fighter.id === id);
  return {
    position,
    fighters,
    events,
    result,
    of,
    count: (fighter, counter) => of(fighter).counters[counter] ?? 0,
    eventsOf: (type) => events.filter((event) => event.type === type),
    play: (first, second, ...answers) => wrap(resolveTurn(position, { cards: [first, second], answers })),
    insert: (first, second, ...answers) => wrap(resolveBonuses(position, { cards: [first, second], answers })),
  };
}
