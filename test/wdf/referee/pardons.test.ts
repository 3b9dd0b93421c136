import { expect, it } from 'vitest';
import { opening, tagStage } from '../support/duel.js';
import { concede, gain, penalize, ruling, setLp, tag } from './acts.js';
import { table } from './expected.js';

/** From step 7: three offenses by A, and then two by B. */
const offended = (setup) => tagStage(setup).play(tag('A1'), tag('A1'), tag('A1'), tag('B1'), tag('B1'));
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

it('[ruling] a pardoned warning changes only the count', () => {
  const duel = tagStage().play(tag('A1'), ruling({ pardon: 7 }));
  expect([duel.view.teams.A.offenses, pardoned(duel), table(duel)]).toEqual([0, [true], table(tagStage())]);
});

it('[ruling] a pardoned second offense gives each player back what they paid, and revives', () => {
  const fined = tagStage().play(setLp({ A1: 500 }), penalize('A', { level: 2 }));
  const duel = fined.play(ruling({ pardon: 8 }));
  expect([fined.lp, duel.lp]).toEqual([
    [0, 6500, 8000, 8000],
    [500, 8000, 8000, 8000],
  ]);
  expect(duel.view.players.A1.eliminated).toBe(false);
});

it('[ruling] pardoning the second offense that put a team out resumes the duel', () => {
  const over = tagStage().play(setLp({ B1: 500, B2: 500 }), penalize('B', { level: 2 }));
  const duel = over.play(ruling({ pardon: 8 }));
  expect([over.view.result.winner, duel.view.result, duel.lp]).toEqual(['A', null, [8000, 8000, 500, 500]]);
});

it('[ruling] the 2,000 LP can be lifted to resume the duel if it revives only one player', () => {
  const over = tagStage().play(concede('B2'), setLp({ B1: 500 }), penalize('B', { level: 2 }));
  const duel = over.play(ruling({ pardon: 9 }));
  expect([duel.view.result, duel.lp]).toEqual([null, [8000, 8000, 500, 0]]);
});

it('[ruling] no rewind brings back a loss to a pardoned second offense', () => {
  const resumed = tagStage().play(setLp({ B1: 500, B2: 500 }), penalize('B', { level: 2 }), ruling({ pardon: 8 }));
  expect(resumed.play(penalize('A', { rewindTo: 9 })).view.result).toBeNull();
});

it('[ruling] each team gets back its own payment, as a ruling', () => {
  const fined = tagStage().play(setLp({ A1: 500 }), penalize('A', { level: 2 }), penalize('B', { level: 2 }));
  expect(fined.play(ruling({ pardon: 9 })).eventsOf('lp-changed')).toEqual([
    { type: 'lp-changed', player: 'B1', from: 6000, to: 8000, reason: 'ruling', by: null },
  ]);
});

it.each([1, 2, 4])('[ruling] lifting a penalty of level %i leaves a result that the referee declared', (level) => {
  const declared = tagStage().play(penalize('A', { level }), ruling({ result: { winner: 'B' } }));
  const duel = declared.play(ruling({ result: { winner: 'A' } }), ruling({ pardon: 7, rewindTo: 9 }));
  expect(duel.view.result).toEqual({ winner: 'B', reason: 'ruling' });
});

it.each([
  ["the loser's warning", 7, [tag('A1'), penalize('A', { level: 4 })]],
  ["the winner's 2,000 LP", 7, [penalize('A', { level: 2 }), concede('B2'), concede('B1')]],
  ["the winner's fourth offense", 8, [penalize('A', { level: 4 }), penalize('B', { level: 4, rewindTo: 7 })]],
])('[ruling] pardoning %s neither reopens the duel nor announces its old result again', (_, pardon, actions) => {
  const over = tagStage().play(...actions);
  expect(over.refusal(ruling({ pardon })).code).toBe('game-over');
  expect(over.play(ruling({ pardon, result: { winner: null } })).eventsOf('game-ended')).toHaveLength(1);
});

it('[ruling] a pardon does not reopen a duel that the referee ended', () => {
  const over = tagStage().play(penalize('A', { level: 2 }), ruling({ result: { winner: 'B' } }));
  expect(over.refusal(ruling({ pardon: 7 })).code).toBe('game-over');
});

it.each([
  ['in turn 1, which has none', opening(), false],
  ['in turn 4, the first that has one', opening().endTurns(3), true],
])('[ruling] a pardoned third offense restores the Battle Phase as it was %s', (_, duel, battleAllowed) => {
  const { turnTeam, step } = duel.view;
  expect(duel.play(penalize(turnTeam, { level: 3 }), ruling({ pardon: step })).view.battleAllowed).toBe(battleAllowed);
});

it('[ruling] a pardon does not restore a Battle Phase that is no longer ahead', () => {
  const skipped = tagStage()
    .to('battle')
    .play(penalize('A', { level: 3 }));
  for (const duel of [skipped, skipped.to('end')])
    expect(duel.play(ruling({ pardon: 8 })).view.battleAllowed).toBe(false);
});

it('[ruling] a pardoned third offense cancels a waiting forced tag and the skip', () => {
  const battle = tagStage().to('battle');
  const waiting = battle.play(penalize('B', { level: 3 }));
  expect(waiting.view.teams.B).toMatchObject({ forcedIn: 'B2', battleSkips: 1 });
  expect(table(waiting.play(ruling({ pardon: 8 })))).toEqual(table(battle));
});

it('[ruling] a swap that was made and a Battle Phase that was skipped stay', () => {
  const { view } = tagStage()
    .to('battle')
    .play(penalize('A', { level: 3 }), ruling({ pardon: 8 }));
  expect([view.teams.A.active, view.phase]).toEqual(['A2', 'main2']);
});

it('[ruling] pardoning the first of four offenses lifts only the game loss', () => {
  const duel = offended().play(tag('A1'), ruling({ pardon: 7 }));
  expect(duel.eventsOf('penalty-lifted')).toEqual([{ type: 'penalty-lifted', team: 'A', level: 4 }]);
  expect([duel.view.result, duel.view.teams.A.offenses, duel.lp[0]]).toEqual([null, 3, 6000]);
});

it('[ruling] when both teams have four offenses and one is pardoned, no rewind lets the other play on', () => {
  const both = tagStage().play(penalize('A', { level: 4 }), penalize('B', { level: 4, rewindTo: 7 }));
  const duel = both.play(ruling({ pardon: 7 }));
  for (const { view } of [duel, duel.play(penalize('A', { rewindTo: 9 }))]) {
    expect(view.result).toEqual({ winner: 'A', reason: 'offenses' });
  }
});

it("[ruling] one ruling can lift both teams' fourth offenses", () => {
  const both = tagStage().play(penalize('A', { level: 4 }), penalize('B', { level: 4, rewindTo: 7 }));
  expect(both.play(ruling({ offenses: { A: 0, B: 0 } })).view.result).toBeNull();
});

it('a count that a ruling raised is not an offense to pardon', () => {
  const duel = tagStage().play(tag('A1'), ruling({ offenses: { A: 2 } }));
  expect(duel.refusal(ruling({ pardon: 8 })).details.reason).toBe('no-such-offense');
});

it('only an offense that stands can be pardoned', () => {
  const duel = tagStage().play(tag('A1'), ruling({ pardon: 7 }));
  for (const pardon of [0, 7, 8]) expect(duel.refusal(ruling({ pardon })).details.reason).toBe('no-such-offense');
});

it.each([
  [3, 8000],
  [2, 6000],
])('under rules version %i, a rewind to a step that showed a pardoned penalty leaves %i LP', (rulesVersion, lp) => {
  const fined = tagStage({ rulesVersion }).play(penalize('A', { level: 2 }), gain('A1'));
  expect(fined.play(ruling({ offenses: { A: 0 }, rewindTo: 8 })).lp[0]).toBe(lp);
});

it('under rules version 2 a pardon alone lifts nothing, and does not reopen a lost duel', () => {
  const duel = offended({ rulesVersion: 2 });
  expect(table(duel.play(ruling({ offenses: { A: 0, B: 0 } })))).toEqual(table(duel));
  expect(duel.play(tag('A1')).refusal(ruling({ offenses: { A: 3 } })).code).toBe('game-over');
});

it('[ruling] raising the count again does not take a pardon back', () => {
  const duel = offended().play(ruling({ offenses: { B: 0 } }), ruling({ offenses: { B: 2 }, rewindTo: 7 }));
  expect(duel.view.teams.B).toMatchObject({ offenses: 2, lp: 16000 });
});

it('[ruling] the count goes on from a pardon, and only the new offense is applied again', () => {
  const duel = offended().play(ruling({ offenses: { B: 1 } }), tag('B1'));
  expect(duel.lp[2]).toBe(6000);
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
