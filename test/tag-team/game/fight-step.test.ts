import { readFileSync } from 'node:fs';
import { attack, block, createGame, gainPower, legalActions, reducer, view } from 'tag-team-rules/tag-team';
import { expect, it } from 'vitest';
import { copyGame, openGame, perform, storeGame } from '../../../src/tag-team/stepper.js';
import { dummy, game } from './play.js';
import { storedFighter } from '../support/homebrew.js';
import { shipped } from '../support/shipped.js';

it('Power gained in one turn counts in the next turn of the same Fight step', () => {
  const after = game([dummy('a', [gainPower(2, 'partner')]), dummy('b', [attack()])]).lead();
  expect(after.of({ id: 'y' }).hp).toBe(20 - (3 + 2));
});

it('a Block lasts for its own turn only', () => {
  const after = game([dummy('a'), dummy('b', [attack()])], [dummy('x', [block()]), dummy('y')]).lead();
  expect(after.of({ id: 'y' }).hp).toBe(20 - 3);
});

it('every shipped Fighter, and one that uses the whole vocabulary, plays the same with events switched off', () => {
  const everything = storedFighter(
    JSON.parse(readFileSync('test/compatibility/fixtures/format-1/fighter.json', 'utf8')),
  );
  const roster = [...shipped, everything];
  for (let n = 0; n < 3 * roster.length; n++) {
    const [a, b, x, y] = [0, 1, 3, 7].map((offset) => roster[(n + offset) % roster.length]);
    let state = createGame({
      teams: [
        [a, b],
        [x, y],
      ],
      seed: `${n}`,
    });
    const silent = copyGame(openGame(state));
    while (!state.result) {
      const actions = legalActions(view(state, view(state, 0).waitingFor[0]));
      const action = actions[(n + 7 * state.step) % actions.length];
      state = reducer(state, action);
      perform(silent, action);
    }
    expect([storeGame(silent).pieces, silent.result]).toEqual([state.pieces, state.result]);
  }
});
