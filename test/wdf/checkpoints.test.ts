// Going back in duels that are long enough to have checkpoints.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { play, startMatch, undo } from 'tag-team-rules';
import { engine, reducer, view } from 'tag-team-rules/wdf';
import { expect, test, vi } from 'vitest';
import { definitionOf } from '../../src/wdf/actions/all.js';
import { holds } from '../tag-team/properties/support/holds.js';
import { rngFrom } from './support/rng.js';
import { dealt } from './support/dealt.js';
import { opening, teams } from './support/duel.js';
import { nextMove, setups } from './support/moves.js';
import { life } from './support/table-talk.js';

// Work is counted in actions judged or carried out, which a busy machine does not change.
vi.mock('../../src/wdf/actions/all.js', { spy: true });

const rewind = (rewindTo) => ({ type: 'ruling', reason: 'A slip', rewindTo });
const gain = life('A1', ['A1', 'gain', 1]);
const search = { type: 'search', player: 'A1' };

function workOf(run) {
  definitionOf.mockClear();
  run();
  return definitionOf.mock.calls.length;
}

test('undo gives the very duel that there was, with its offenses, pardons and rewinds', () => {
  const floors = { 'past a checkpoint': 20, 'over a rewind': 20, 'onto a rewound duel': 20, pardon: 1 };
  holds(fc.tuple(setups, fc.integer()), { runs: 4, floors }, ([setup, seed], hit) => {
    const rng = rngFrom(seed);
    const matches = [startMatch(engine, setup)];
    for (let i = 0; i < 300; i++) {
      const match = matches.at(-1);
      const pardon = { ...rewind(rng.below(matches.length)), offenses: { A: 0 } };
      const action = rng.odds(0.03) ? pardon : nextMove((v) => view(match.state, v), rng.below(2 ** 31)).action;
      const played = play(engine, match, action);
      if (played.ok) matches.push(played.match);
    }
    const last = matches.at(-1);
    const rewinds = ({ action }) => action.rewindTo !== undefined;
    for (let kept = 0; kept < matches.length - 1; kept += 7) {
      const undone = undo(engine, kept % 2 ? last : structuredClone(last), matches.length - 1 - kept);
      const seen = view(undone.state, 'referee');
      expect(undone).toEqual(matches[kept]);
      expect(seen).toEqual(view(matches[kept].state, 'referee'));
      const next = reducer(undone.state, last.record.entries[kept].action);
      expect(view(next, 'referee')).toEqual(view(matches[kept + 1].state, 'referee'));
      hit('past a checkpoint', kept > 16);
      hit('over a rewind', last.record.entries.slice(kept).some(rewinds));
      hit('onto a rewound duel', undone.record.entries.some(rewinds));
      hit(
        'pardon',
        seen.refereeLog.some(({ pardoned }) => pardoned),
      );
    }
  });
});

test('undo in a 1,000-step duel plays under a tenth of it', () => {
  let match = startMatch(engine, { teams, seed: '' });
  for (let i = 0; i < 1000; i++) ({ match } = play(engine, match, gain));
  expect(workOf(() => (match = undo(engine, match)))).toBeLessThan(100);
  expect(view(match.state, 'A1').players.A1.lp).toBe(8999);
});

test('many short rewinds cost no more as the duel grows', () => {
  // Each rewind takes back one gain of three.
  const round = (state, i) => [gain, gain, gain, rewind(4 * i + 3)].reduce(reducer, state);
  let { state } = opening().play(gain);
  const work = [0, 1].map((half) =>
    workOf(() => {
      for (let i = 0; i < 300; i++) state = round(state, 300 * half + i);
    }),
  );
  expect(view(state, 'A1').players.A1.lp).toBe(8001 + 2 * 600);
  expect(work[1]).toBeLessThan(1.2 * work[0]);
});

test.each([
  ['searches', search],
  ['rulings', { type: 'ruling', reason: 'Noted' }],
])('3,000 %s hold under 1.5 kB each', (_, action) => {
  setFlagsFromString('--expose-gc');
  const heap = () => {
    definitionOf.mockClear();
    runInNewContext('gc')();
    return process.memoryUsage().heapUsed / 2 ** 20;
  };
  let { state } = dealt();
  const before = heap();
  for (let step = 0; step < 3000; step++) state = reducer(state, action);
  expect(heap() - before).toBeLessThan(4.5);
  expect(view(state, 'A1').step).toBe(3000);
});

test('a copy of a state is viewed and played on without replaying its history', () => {
  const copyAt = (steps) => structuredClone(Array(steps).fill(gain).reduce(reducer, opening().state));
  const work = (copy) => workOf(() => view(reducer(copy, gain), 'A1')) + workOf(() => view(copy, 'A1'));
  expect(work(copyAt(500))).toBe(work(copyAt(1)));
});

test('a stored match with decided zones and an offense is checked against its record without a replay', () => {
  const summon = { type: 'special-summon', player: 'A1', card: { name: 'Ogre' }, step: 0 };
  const after = (actions) =>
    actions.reduce((match, action) => play(engine, match, action).match, startMatch(engine, { teams, seed: '' }));
  const [short, long] = [0, 200].map((gains) =>
    structuredClone(after([summon, { type: 'tag', player: 'A1' }, ...Array(gains).fill(gain)])),
  );
  expect(workOf(() => play(engine, long, gain))).toBe(workOf(() => play(engine, short, gain)));

  const elsewhere = { record: after([summon]).record, state: after([{ ...summon, slot: 3 }]).state };
  expect(() => play(engine, elsewhere, gain)).toThrow(expect.objectContaining({ code: 'invalid-match' }));
});
