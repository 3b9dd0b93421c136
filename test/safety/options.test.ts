// A mistake in the options must never make the sender trusted.
import { play, startMatch } from 'tag-team-rules';
import { baseSet } from 'tag-team-rules/fighters';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { teams } from '../wdf/support/duel.js';

class Login {
  get viewer() {
    return 'spectator';
  }
}

describe.each([
  ['Tag Team', tagTeam.engine, { teams: [baseSet.slice(0, 2), baseSet.slice(2, 4)] }, 1],
  ['WDF', wdf.engine, { teams }, 'B1'],
])('conceding for a player in %s', (_, engine, setup, player) => {
  const match = startMatch(engine, setup);
  const action = { type: 'concede', player, step: 0 };
  /** What `apply` and `play` say, which must be the same, and must agree with what `reducer` does. */
  function verdict(options) {
    const code = engine.apply(match.state, action, options).error?.code;
    expect(play(engine, match, action, options).error?.code).toBe(code);
    if (typeof options !== 'number') {
      expect(engine.reducer(match.state, action, options) === match.state).toBe(code !== undefined);
    }
    return code ?? 'accepted';
  }

  test.each([
    ['no options', undefined],
    ['options with no key', {}],
    ['that player', { as: player }],
    ['options from another realm', runInNewContext('({ as })', { as: player })],
    ['options with no prototype', Object.assign(Object.create(null), { as: player })],
  ])('is accepted with %s', (_, options) => {
    expect(verdict(options)).toBe('accepted');
  });

  test.each([[undefined], [null], [''], [false], [NaN], ['1'], ['nobody'], ['spectator'], [[player]], [{}]])(
    'is not allowed as %j',
    (as) => {
      expect(verdict({ as })).toBe('not-allowed');
    },
  );

  test.each([
    ['a bare viewer', engine.players[0]],
    ['null', null],
    ['true', true],
    ['a list', []],
    ['a function', () => player],
    ['a misspelt key', { viewer: 'spectator' }],
    ['a stray key beside `as`', { as: player, trusted: true }],
    ['a promise that was not awaited', Promise.resolve({ as: 'spectator' })],
    ['a Map', new Map([['as', 'spectator']])],
    ['an instance of a class', new Login()],
  ])('is refused with %s for options', (_, options) => {
    expect(verdict(options)).toBe('invalid-options');
  });

  test('takes `meta` only in a match, where it is kept', () => {
    expect(engine.apply(match.state, action, { meta: 1 }).error.message).toBe('"meta" is not a known option; use as.');
    expect(play(engine, match, action, { meta: 1 }).match.record.entries).toEqual([{ action, meta: 1 }]);
  });

  test('is accepted from Array.reduce, which passes an index', () => {
    expect([action].reduce(engine.reducer, match.state)).toEqual(engine.apply(match.state, action).state);
  });
});
