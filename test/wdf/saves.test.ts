import fc from 'fast-check';
import { baseSet } from 'tag-team-rules/fighters';
import * as tagTeam from 'tag-team-rules/tag-team';
import { apply, parseState, view } from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { rngFrom } from './support/rng.js';
import { dealt } from './support/dealt.js';
import { opening, tagStage, wrap } from './support/duel.js';
import { nextMove } from './support/moves.js';
import { attack, endTurn, error, life, tag } from './support/table-talk.js';

const rewind = (rewindTo) => ({ type: 'ruling', reason: 'A slip', rewindTo });
const pay = (amount) => life('A1', ['A1', 'pay', amount]);

function reload(state) {
  const loaded = parseState(JSON.stringify(state));
  expect(loaded.error).toBeUndefined();
  return loaded.state;
}

// Steps 0 to 6 reach turn 5. Then: 7 enters the Battle Phase, 8 attacks, 9 is an offense, 10 pays and 11 rewinds.
const { state } = tagStage().to('battle').play(attack('A1', 'B1'), tag('B2'), pay(500), rewind(10));
const text = JSON.stringify(state);

describe('a saved duel', () => {
  test.each([
    ['text', text],
    ['text from a Windows editor', `\uFEFF${JSON.stringify(state, null, 2).replaceAll('\n', '\r\n')}\r\n`],
    ['a value', JSON.parse(text)],
    [
      'a store that reorders keys',
      JSON.parse(text, (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
      ),
    ],
  ])('loads from %s', (_, save) => {
    expect(parseState(save)).toEqual({ ok: true, state });
  });

  test("neither freezes nor holds on to the app's value", () => {
    const save = JSON.parse(text);
    const loaded = parseState(save);
    save.setup.rules.startingLp = save.history[10].changes[0].amount = 1;
    save.history.length = 0;
    expect(loaded.state).toEqual(state);
  });

  test('is refused wherever it is cut', () => {
    for (let length = 0; length < text.length; length++) {
      expect(parseState(text.slice(0, length)).error).toEqual(error('invalid-json', /not whole, valid JSON/));
    }
  });

  test.each([
    ['a Tag Team save', tagTeam.createGame({ draft: { roster: baseSet }, seed: '' }), 'wrong-game', /"tag-team"/],
    ["another program's JSON", '{ "name": "Ann" }', 'wrong-game', /"wdf"/],
    ['a result in place of its state', { ok: true, state }, 'wrong-game', /"wdf"/],
    ['a view', view(state, 'referee'), 'invalid-state', /a view, not a saved game/],
    ['a deck file', '#main\n71000000', 'invalid-json', /JSON/],
    ['text that was saved twice', JSON.stringify(text), 'invalid-state', /must be an object/],
    ['an empty store', null, 'invalid-state', /must be an object, not null/],
  ])('is told from %s', (_, save, code, words) => {
    expect(parseState(save)).toMatchObject({ ok: false, error: error(code, words) });
  });

  test('of a later format is refused as that, whatever its shape', () => {
    const later = { game: 'wdf', version: state.version + 1, moves: [] };
    expect(parseState(later).error).toEqual({
      code: 'unsupported-version',
      path: 'version',
      message: expect.stringMatching(/version 4.*up to 3.*upgrade/),
    });
  });

  const IMPOSSIBLE = /cannot have been accepted: \w/;

  test.each([
    ['version', (save) => (save.version = '1'), /"1"/],
    ['history', (save) => delete save.history, /missing/],
    ['cheat', (save) => (save.cheat = true), /field/],
    ['setup', (save) => (save.setup = null), /null/],
    ['setup.seed', ({ setup }) => delete setup.seed, /missing/],
    ['setup.rules.startingLp', ({ setup }) => (setup.rules.startingLp = -1), /-1/],
    ['setup.rules.hotTags', ({ setup }) => delete setup.rules.hotTags, /is missing/],
    ['setup.rulesVersion', ({ setup }) => (setup.rulesVersion = 1), /not a known field/],
    ['rulesVersion', (save) => (save.rulesVersion = 0), /at least 1/],
    ['history[0]', ({ setup }) => (setup.first = 'B'), IMPOSSIBLE],
    ['history[4]', ({ history }) => history.splice(4, 1), IMPOSSIBLE],
    ['history[2].type', ({ history }) => (history[2].type = 'dance'), /"dance"/],
    ['history[3]', ({ history }) => (history[3] = null), /null/],
    ['history[4].dice.A', ({ history }) => (history[4].dice.A = 7), /7/],
    ['history[8].damage', ({ history }) => (history[8].damage = -5), /-5/],
    ['history[9].offense', ({ history }) => (history[9].offense = 'rudeness'), /"rudeness"/],
    ['history[11]', ({ history }) => (history[11].rewindTo = 11), IMPOSSIBLE],
    ['history[11]', ({ history }) => (history[11].rewindTo = 99), IMPOSSIBLE],
    ['history[8].step', ({ history }) => (history[8].step = 8), /not a known field/],
    [
      'history[9].action',
      ({ history }) => (history[9].action = endTurn('A1')),
      /not have been the offense mistimed-tag/,
    ],
    ['history[8]', ({ history }) => (history[8].decided = { target: 'B2' }), IMPOSSIBLE],
    ['duel', (save) => (save.duel = {}), /field/],
  ])('that was edited is refused at %s', (path, edit, cause) => {
    const save = JSON.parse(text);
    edit(save);
    const { error } = parseState(save);
    expect(error).toEqual({ code: 'invalid-state', path, message: expect.stringMatching(cause) });
    expect(error.message).toContain(path);
  });

  test('is refused with an offense after the end', () => {
    const won = opening().play({ type: 'ruling', reason: 'Time', result: { winner: 'A' } });
    const save = JSON.parse(JSON.stringify(won.state));
    save.history.push(state.history[9]);
    expect(parseState(save).error).toMatchObject({
      path: 'history[1]',
      message: expect.stringMatching(/could not act/),
    });
  });
});

describe('the snapshot', () => {
  const edited = JSON.parse(text);
  edited.snapshot.duel.players.A1.lp = 1;

  test('is not trusted by parseState', () => {
    expect(view(edited, 'A1').players.A1.lp).toBe(1);
    expect(parseState(edited).state).toEqual(state);
  });

  test.each([
    ['has another layout', { ...edited.snapshot, layout: edited.snapshot.layout + 1 }],
    ['is missing', undefined],
  ])('is rebuilt from the history if it %s', (_, snapshot) => {
    expect(view({ ...edited, snapshot }, 'referee')).toEqual(view(state, 'referee'));
    expect(apply({ ...edited, snapshot }, pay(1))).toEqual(apply(state, pay(1)));
  });

  test('can be rebuilt by parseState when a store has dropped its nulls and empty lists', () => {
    const damaged = JSON.parse(text, (_, value) => (value === null || value.length === 0 ? undefined : value));
    expect(() => view(damaged, 'A1')).toThrow(error('invalid-state', /snapshot/));
    expect(parseState(damaged).state).toEqual(state);
  });
});

test('an entry records what was decided, and a saved decision holds even if it is not the default', () => {
  const summon = { type: 'special-summon', player: 'A1', card: { name: 'Ogre' } };
  const save = JSON.parse(JSON.stringify(opening().play(summon).state));
  expect(save.history).toEqual([{ ...summon, decided: { card: { name: 'Ogre', from: 'hand' }, slot: 0 } }]);
  save.history[0].decided.slot = 4;
  expect(view(parseState(save).state, 'A1').players.A1.monsters[4].face.name).toBe('Ogre');
});

describe('nested rewinds', () => {
  // A1 has 8000 at step 0, then 7999, 7989, back to 7999, 7899, back to the abandoned 7989, and 6989 at step 6.
  const duel = opening().play(pay(1), pay(10), rewind(1), pay(100), rewind(2), pay(1000));

  test.each([8000, 7999, 7989, 7999, 7899, 7989].map((lp, step) => [step, lp]))(
    'go back to step %i alike from memory and from a save',
    (step, lp) => {
      const back = duel.play(rewind(step));
      expect(back.lp[0]).toBe(lp);
      expect(wrap(reload(duel.state), []).play(rewind(step)).state).toEqual(back.state);
      expect(reload(back.state)).toEqual(back.state);
    },
  );

  test('keep apart two duels that were sent the same action object', () => {
    const shared = Object.freeze(endTurn('A1'));
    const duels = [1, 2].map((amount) => opening().play(pay(amount), shared, endTurn('B1')));
    expect(duels.map((duel) => duel.play(rewind(2)).lp[0])).toEqual([7999, 7998]);
  });

  test.each([
    ['without', opening],
    ['with', dealt],
  ])('give the same states and events from memory as from a save, %s decks', (_, open) => {
    const hits = { nested: 0, repeatedPenalties: 0 };
    const sameEitherWay = (seed) => {
      const rng = rngFrom(seed);
      const rewinds = [];
      let { state } = open({ seed: `rewinds-${seed}` });
      for (let i = 0; i < 60; i++) {
        const see = (viewer) => view(state, viewer);
        const { step } = see('referee');
        const isRewind = step > 0 && rng.odds(0.2);
        const action = isRewind ? rewind(rng.below(step)) : nextMove(see, rng.below(2 ** 31)).action;
        const outcome = apply(state, action);
        if (!outcome.ok) continue;
        const rewound = outcome.events.find(({ type }) => type === 'rewound');
        if (rewound) {
          expect(apply(reload(state), action)).toEqual(outcome);
          // Into a stretch that an earlier rewind had abandoned.
          if (rewinds.some(({ from, to }) => to < rewound.to && rewound.to <= from)) hits.nested++;
          if (outcome.events.some(({ type }) => type === 'penalty-repeated')) hits.repeatedPenalties++;
          rewinds.push({ from: step, to: rewound.to });
        }
        state = outcome.state;
      }
      expect(reload(state)).toEqual(state);
    };
    fc.assert(fc.property(fc.noShrink(fc.noBias(fc.integer())), sameEitherWay), { numRuns: 6 });
    expect(hits.nested).toBeGreaterThan(10);
    expect(hits.repeatedPenalties).toBeGreaterThan(5);
  });
});
