import { expect, it } from 'vitest';
import { tagStage } from '../support/duel.js';
import { gain, penalize, ruling, tag } from './acts.js';
import { table } from './expected.js';

/** From step 7: three offenses by A, and then two by B. */
const offended = () => tagStage().play(tag('A1'), tag('A1'), tag('A1'), tag('B1'), tag('B1'));
const pardoned = ({ view }) => view.refereeLog.filter(({ type }) => type === 'offense').map((note) => note.pardoned);

it.each([
  [0, [true, true, true], 8000, 'A1'],
  [1, [false, true, true], 8000, 'A1'],
  [2, [false, false, true], 6000, 'A1'],
  [3, [false, false, false], 6000, 'A2'],
])(
  "[ruling] a count of %i pardons that team's offenses above it, for this rewind and later ones",
  (A, marks, lp, active) => {
    const now = offended().play(ruling({ offenses: { A }, rewindTo: 7 }));
    const later = offended().play(ruling({ offenses: { A } }), ruling({ rewindTo: 7 }));
    for (const duel of [now, later, now.play(ruling({ rewindTo: 7 }))]) {
      expect(pardoned(duel)).toEqual([...marks, false, false]);
      expect(duel.lp).toEqual([lp, 8000, 6000, 8000]);
      expect(duel.view.teams).toMatchObject({ A: { active, offenses: A }, B: { offenses: 2 } });
    }
  },
);

it('[ruling] a pardon alone gives nothing back', () => {
  expect(table(offended().play(ruling({ offenses: { A: 0, B: 0 } })))).toEqual(table(offended()));
});

it('[ruling] a rewind to a step whose view showed the penalty still shows it', () => {
  const duel = tagStage().play(penalize('A', { level: 2 }), gain('A1'), ruling({ offenses: { A: 0 }, rewindTo: 8 }));
  expect(duel.lp[0]).toBe(6000);
});

it('[ruling] raising the count again does not take a pardon back', () => {
  const duel = offended().play(ruling({ offenses: { B: 0 } }), ruling({ offenses: { B: 2 }, rewindTo: 7 }));
  expect(duel.view.teams.B).toMatchObject({ offenses: 2, lp: 16000 });
});

it('[ruling] the count goes on from a pardon, and only the new offense is applied again', () => {
  const duel = offended().play(ruling({ offenses: { B: 1 } }), tag('B1'));
  expect(duel.lp[2]).toBe(4000);
  expect(pardoned(duel)).toEqual([false, false, false, false, true, false]);
  expect(duel.play(ruling({ rewindTo: 7 })).lp[2]).toBe(6000);
});

it('[ruling] pardoning a fourth offense lets a rewind resume play', () => {
  const over = tagStage().play(penalize('A', { level: 4 }));
  expect(over.play(ruling({ rewindTo: 7 })).view.result).toEqual({ winner: 'B', reason: 'offenses' });
  expect(table(over.play(ruling({ rewindTo: 7, offenses: { A: 3 } })))).toEqual(table(tagStage()));
});

it('a pardon leaves the earlier state as it was, whether it is accepted or refused', () => {
  const duel = offended();
  const saved = JSON.stringify(duel.state);
  duel.play(ruling({ offenses: { A: 0 }, rewindTo: 7 }));
  expect(duel.refusal(ruling({ offenses: { A: 0 }, rewindTo: 0, active: { A: 'A1' } })).code).toBe('invalid-ruling');
  expect(JSON.stringify(duel.state)).toBe(saved);
});
