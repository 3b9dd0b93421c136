// A copy of a Fighter is compared with recent Fighters of its id. That must never stand in for checking a different one.
import { replay, startMatch } from 'tag-team-rules';
import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
import { createGame, engine, parseState, view } from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';

const copy = (value) => JSON.parse(JSON.stringify(value));
const setupWith = (fighter) => ({
  teams: [
    [fighter, joan],
    [bodvar, shango],
  ],
  seed: 'recognize',
});

function stateOf(read) {
  if (!read.ok) throw new Error(read.error.message);
  return read.state ?? read.match.state;
}

describe.each([
  ['createGame', (fighter) => createGame(setupWith(fighter))],
  [
    'replay',
    (fighter) => stateOf(replay(engine, { ...startMatch(engine, setupWith(golem)).record, setup: setupWith(fighter) })),
  ],
  [
    'parseState',
    (fighter) => stateOf(parseState({ ...createGame(setupWith(golem)), fighters: [fighter, joan, bodvar, shango] })),
  ],
])('%s, after a copy of the same Fighter,', (_, open) => {
  function openedOnce() {
    const fighter = copy(golem);
    expect(view(open(fighter), 0).definitions[0]).toEqual(golem);
    return fighter;
  }

  test('sees a change to that copy', () => {
    const fighter = openedOnce();
    fighter.cards[1].name = 'Fist of Stone';
    expect(view(open(fighter), 0).definitions[0].cards[1].name).toBe('Fist of Stone');
  });

  test('refuses a fault in it', () => {
    const fighter = openedOnce();
    fighter.cards[1].copies = -1;
    expect(() => open(fighter)).toThrow(/cards\[1\]\.copies/);
  });

  test('names the cause if it cannot be read', () => {
    const fighter = Object.defineProperty(openedOnce(), 'power', {
      get() {
        throw new Error('A revoked draft');
      },
    });
    expect(() => open(fighter)).toThrow(/plain JSON/);
  });
});
