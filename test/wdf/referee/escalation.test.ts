import { expect, it } from 'vitest';
import { tagStage } from '../support/duel.js';
import { refused } from '../support/refused.js';
import { error } from '../support/table-talk.js';
import { penalize, tag } from './acts.js';
import { ended, lpChanged, penalized, skipped, taggedIn } from './expected.js';

it("without a level the referee gives the team's next one", () => {
  const duel = tagStage().play(tag('B1'), penalize('B', { offense: 'benched-action' }));
  expect(duel.events).toEqual([
    { ...penalized('B', 2), offense: 'benched-action' },
    lpChanged('B1', 8000, 6000, 'penalty'),
  ]);
});

it.each([
  [1, []],
  [2, [lpChanged('A1', 8000, 6000, 'penalty')]],
  [3, [taggedIn('A2', 'penalty'), skipped('A')]],
  [4, [ended('B', 'offenses')]],
])("[ruling] escalating to level %i adds only that level's penalty", (level, penalty) => {
  const duel = tagStage().play(penalize('A', { level }));
  expect(duel.events).toEqual([penalized('A', level), ...penalty]);
  expect(duel.view.teams).toMatchObject({ A: { offenses: level }, B: { offenses: 0 } });
});

it('[ruling] the count goes on from that level', () => {
  const duel = tagStage().play(penalize('B', { level: 3 }), tag('B1'));
  expect(duel.view.result).toEqual({ winner: 'A', reason: 'offenses' });
});

it.each([1, 2])('[ruling] level %i is not above a count of 2', (level) => {
  const duel = tagStage().play(penalize('A', { level: 2 }));
  const error = refused('invalid-level', 'level-too-low', { team: 'A', count: 2, level });
  expect(duel.refusal(penalize('A', { level }))).toEqual(error);
  expect(duel.check('referee', penalize('A', { level }))).toEqual({ verdict: 'refused', error });
  expect(duel.check('referee', penalize('B', { level }))).toEqual({ verdict: 'legal' });
});

it('[ruling] there is no level above 4', () => {
  const duel = tagStage().play(penalize('A', { level: 4 }));
  expect(duel.refusal(penalize('A', { rewindTo: 7 }))).toEqual(
    refused('invalid-level', 'no-higher-level', { team: 'A' }),
  );
});

it.each([{ level: 0 }, { level: 5 }, { level: 2.5 }, { reason: undefined }, { reason: ' ' }, { offense: 'rudeness' }])(
  '[ruling] a penalty needs a reason and a real level, not %o',
  (fault) => {
    expect(tagStage().refusal(penalize('A', fault))).toEqual(error('invalid-action', Object.keys(fault)[0]));
  },
);

it("[ruling] a team's strikes tell an escalation from an offense", () => {
  expect(tagStage().play(penalize('A'), penalize('A', { level: 2 })).view.teams.A.strikes).toEqual([
    { step: 7, level: 1, kind: 'offense' },
    { step: 8, level: 2, kind: 'escalation' },
  ]);
});
