import { expect, it } from 'vitest';
import { opening, tagStage } from '../support/duel.js';
import { gain, penalize, ruling, tag } from './acts.js';

it('starts empty', () => {
  expect(opening().view.refereeLog).toEqual([]);
});

it.each(['A1', 'A2', 'B1', 'B2', 'spectator', 'referee'])(
  '[ruling] lists for %s every offense, rewind and ruling with its reason, even those rewound away',
  (viewer) => {
    const duel = tagStage().play(
      gain('A2'),
      gain('A1'),
      penalize('B', { reason: 'Stalling', level: 2 }),
      penalize('A', { reason: 'Played from the bench', offense: 'benched-action', rewindTo: 8 }),
      ruling({ reason: 'Miscounted', lp: { B1: 7000 }, offenses: { A: 1 }, step: 11 }),
      ruling({ reason: 'Wrong decks', rewindTo: 0 }),
    );
    const note = { type: 'offense', player: null, offense: null, reason: null, rewindTo: null, pardoned: false };
    expect(duel.seenBy(viewer).refereeLog).toEqual([
      { ...note, step: 7, team: 'A', level: 1, player: 'A2', offense: 'benched-action' },
      { ...note, step: 9, team: 'B', level: 2, reason: 'Stalling' },
      {
        ...note,
        step: 10,
        team: 'A',
        level: 2,
        reason: 'Played from the bench',
        offense: 'benched-action',
        rewindTo: 8,
        pardoned: true,
      },
      { type: 'ruling', step: 11, reason: 'Miscounted', lp: { B1: 7000 }, offenses: { A: 1 } },
      { type: 'ruling', step: 12, reason: 'Wrong decks', rewindTo: 0 },
    ]);
  },
);

it('leaves an earlier view as it was', () => {
  const before = tagStage().play(tag('A1'));
  before.play(tag('A1'), ruling({ offenses: { A: 0 } }));
  expect(before.view.refereeLog).toMatchObject([{ level: 1, pardoned: false }]);
  expect(before.seenBy('referee').teams.A.offenses).toBe(1);
});

it("does not follow later changes to the caller's ruling", () => {
  const action = ruling({ lp: { A1: 5 } });
  const duel = tagStage().play(action);
  action.lp.A1 = 6;
  expect(duel.seenBy('referee').refereeLog[0].lp).toEqual({ A1: 5 });
});
