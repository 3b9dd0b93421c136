import { reducer } from 'tag-team-rules/wdf';
import { expect, it } from 'vitest';
import { opening, tagStage, wrap } from '../support/duel.js';
import { refused } from '../support/refused.js';
import { concede, endTurn, gain, penalize, ruling, tag } from './acts.js';

const repeat = (duel, action, times) => wrap(Array(times).fill(action).reduce(reducer, duel.state), []);

// One test, since the long duel is slow to build.
it('at 10,000 steps only a result can be declared, and corrected for 100 more', { timeout: 60_000 }, () => {
  const tooLong = refused('too-long');
  const declare = (winner) => ruling({ result: { winner } });

  const full = repeat(tagStage(), gain('A1'), 10_000 - 7);
  expect(full.view).toMatchObject({ step: 10_000, result: null, reports: ['ruling'] });
  expect(full.legalFor('A1')).toEqual([]);
  for (const action of [
    endTurn('A1'),
    tag('A1'),
    concede('A1'),
    penalize('A'),
    ruling(),
    ruling({ rewindTo: 7 }),
    ruling({ result: null }),
  ]) {
    expect(full.refusal(action)).toEqual(tooLong);
  }

  const drawn = full.play(declare(null));
  expect(drawn.view.result).toEqual({ winner: null, reason: 'ruling' });
  expect(drawn.refusal(ruling({ result: null }))).toEqual(tooLong);

  const closed = repeat(drawn, declare('A'), 99);
  expect(closed.view).toMatchObject({ step: 10_100, result: { winner: 'A' }, reports: [] });
  expect(closed.refusal(declare('B'))).toEqual(tooLong);
});

it('at the limit of 10,000 steps only the referee is left to act, for 100 more', () => {
  const viewers = ['A1', 'A2', 'B1', 'B2', 'spectator', 'referee'];
  const reporters = ({ seenBy }) => viewers.filter((viewer) => seenBy(viewer).reports.length > 0);
  const idle = gain('A1');
  const verdict = ruling({ result: { winner: null } });

  const last = repeat(opening(), idle, 9999);
  expect(reporters(last)).toEqual(['A1', 'B1', 'referee']);
  expect(last.view.waitingFor).toEqual(['A1']);
  const full = last.play(idle);
  expect(reporters(full)).toEqual(['referee']);
  expect(full.view).toMatchObject({ reports: ['ruling'], waitingFor: [] });
  expect(full.legalFor('A1')).toEqual([]);
  const closing = repeat(full, verdict, 99);
  expect(closing.view.reports).toEqual(['ruling']);
  expect(reporters(closing.play(verdict))).toEqual([]);
});
