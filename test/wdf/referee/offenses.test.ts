import { describe, expect, it } from 'vitest';
import { atRoll, opening, tagStage } from '../support/duel.js';
import { refused } from '../support/refused.js';
import { attack, concede, endTurn, enter, gain, hotTag, penalize, roll, start, tag } from './acts.js';
import { table } from './expected.js';

const set = (setup, rules) => ({ rules: { ...setup?.rules, ...rules } });
const turn4 = (setup) => opening(setup).endTurns(3);
const choosing = (setup) => atRoll(setup).play(roll(6, 1));
const battle = (setup) => tagStage(setup).to('battle');
const windowOfB = (setup) => tagStage(setup).endTurns();
const noHotTags = (at) => (setup) => at(set(setup, { hotTags: 0 }));
const eitherTurn = (at) => (setup) => at(set(setup, { hotTagWindow: 'either-turn' }));

const ROWS = [
  [
    'tag-in-opening',
    [
      ['a tag on turn 1', opening, tag('A1')],
      ['a tag by the other team', opening, tag('B1')],
      ['a tag from the bench', opening, tag('A2')],
      ['a tag on turn 4', turn4, tag('B2')],
      ['a Hot Tag in the Battle Phase of turn 4', (setup) => turn4(setup).to('battle'), hotTag('B2')],
      ['[ruling] a Hot Tag that is also extra, benched and mistimed', noHotTags(opening), hotTag('A2')],
    ],
  ],
  [
    'extra-hot-tag',
    [
      ['a second Hot Tag', (setup) => battle(setup).play(hotTag('A1')).endTurns(2).to('battle'), hotTag('A2')],
      ['[ruling] one that is also benched and mistimed', noHotTags(tagStage), hotTag('A2')],
      ['[ruling] one between turns 4 and 5', noHotTags(atRoll), hotTag('A2')],
    ],
  ],
  [
    'benched-attack',
    [
      ['a reported attack', battle, attack('A2', 'B1')],
      ['a battle', battle, { type: 'battle', player: 'A2', attacker: 'c1' }],
      ['an attack in the opening', (setup) => turn4(setup).to('battle'), attack('B1', 'A2')],
      ['[ruling] one in the wrong turn and phase, at the wrong target', tagStage, attack('B2', 'A2')],
    ],
  ],
  [
    'benched-action',
    [
      ['a Life Point report', tagStage, gain('A2')],
      ["one in the other team's turn", tagStage, gain('B2')],
      ['one in the opening', opening, gain('B2')],
      ['an Action Card', tagStage, { type: 'action-card', player: 'A2', card: "Abe's Chair" }],
      ['a summon', (setup) => tagStage(setup).to('main1'), { type: 'normal-summon', player: 'A2', card: { level: 4 } }],
      ['a Hot Tag', battle, hotTag('A2')],
      ['[ruling] a Hot Tag that is also mistimed', tagStage, hotTag('A2')],
      ['[ruling] a Hot Tag in the window', windowOfB, hotTag('B2')],
      ['moving the phase', tagStage, enter('A2', 'main1')],
      ['ending the turn', tagStage, endTurn('A2')],
      ['ending the turn from the window', windowOfB, endTurn('B2')],
      ['going past the draw from the window', windowOfB, enter('B2', 'standby')],
      ["closing the other team's window", windowOfB, enter('A2', 'draw')],
      ['entering the draw once the window is closed', tagStage, enter('A2', 'draw')],
    ],
  ],
  [
    'mistimed-tag',
    [
      ['a tag on turn 5, which has no window', tagStage, tag('A1')],
      ['a tag from the bench, which is never a benched action', tagStage, tag('A2')],
      ['a tag in the Battle Phase', battle, tag('A1')],
      ['a tag by a team with no Hot Tag', noHotTags(tagStage), tag('A1')],
      ["a tag in the other team's window", windowOfB, tag('A1')],
      ['a second tag', (setup) => windowOfB(setup).play(tag('B1')), tag('B2')],
      ['a Hot Tag in a Main Phase', (setup) => tagStage(setup).to('main1'), hotTag('A1')],
      ['a Hot Tag in the window', windowOfB, hotTag('B1')],
      ["[ruling] a Hot Tag in the other team's Battle Phase", battle, hotTag('B1')],
      ['a Hot Tag outside a Battle Phase under either-turn', eitherTurn(tagStage), hotTag('B1')],
      ['[ruling] a tag before the roll', atRoll, tag('A2')],
      ['[ruling] a Hot Tag before the roll, when nobody is benched', atRoll, hotTag('A1')],
      ['[ruling] a tag while starters are chosen', choosing, tag('B1')],
    ],
  ],
];

describe.each(ROWS)('%s', (offense, cases) => {
  it.each(cases)('%s is one offense, and does not stand', (_, at, action) => {
    const { player } = action;
    const team = player[0];
    const before = at();
    const after = before.play(action);
    expect(before.check(player, action)).toEqual({ verdict: 'offense', offense, level: 1 });
    expect(before.legalFor(player)).not.toContainEqual({ ...action, step: before.view.step });
    expect(after.events).toEqual([{ type: 'offense', team, offense, level: 1, player, reason: null }]);
    expect(table(after)).toEqual(table(before));
    expect(after.view.step).toBe(before.view.step + 1);
    expect([after.view.teams.A.offenses, after.view.teams.B.offenses]).toEqual(team === 'A' ? [1, 0] : [0, 1]);
  });

  it("[ruling] is refused under its own name with illegalTags: 'refuse'", () => {
    for (const [, at, action] of cases) {
      const duel = at({ rules: { illegalTags: 'refuse' } });
      expect(duel.refusal(action)).toEqual(refused(offense));
      expect(duel.check(action.player, action)).toEqual({ verdict: 'refused', error: refused(offense) });
    }
  });
});

describe('what is no offense', () => {
  it.each([
    ['a tag in the window', windowOfB, tag('B1')],
    ['[ruling] a tag from the bench in the window', windowOfB, tag('B2')],
    ['[ruling] declining the tag from the bench', windowOfB, enter('B2', 'draw')],
    ['[ruling] going past the draw while tagged in', windowOfB, enter('B1', 'main1')],
    ['[ruling] ending the turn from the window while tagged in', windowOfB, endTurn('B1')],
    ['a Hot Tag in the own Battle Phase', battle, hotTag('A1')],
    ["[ruling] a defender's Hot Tag under either-turn", eitherTurn(battle), hotTag('B1')],
    ['an attack while tagged in', battle, attack('A1', 'B1')],
    ["an effect in the other team's turn", tagStage, gain('B1')],
    ['a play by a team with no Hot Tag', noHotTags(tagStage), gain('A1')],
    ['[ruling] conceding from the bench', tagStage, concede('A2')],
    ['[ruling] conceding in the window', windowOfB, concede('A2')],
    ['[ruling] conceding before the roll', atRoll, concede('A1')],
    ['[ruling] choosing a starter', choosing, start('A1', 'B')],
  ])('%s', (_, at, action) => {
    expect(at().check(action.player, action)).toEqual({ verdict: 'legal' });
    expect(at().play(action).view.refereeLog).toEqual([]);
  });

  it('[ruling] rolling or choosing a starter from the bench is only refused', () => {
    expect(tagStage().check('A2', { type: 'roll' }).error).toEqual(refused('wrong-stage', 'no-roll-due'));
    expect(tagStage().refusal(start('A2'))).toEqual(refused('wrong-stage', 'no-choice-due'));
  });

  it.each([
    ['attacking a benched player', attack('A1', 'B2'), 'invalid-target'],
    ["attacking in the other team's turn", attack('B1', 'A1'), 'not-your-turn'],
    ["ending the other team's turn", endTurn('B1'), 'not-your-turn'],
    ['going back a phase', enter('A1', 'main1'), 'wrong-phase'],
    ["using the partner's Action Card", { type: 'action-card', player: 'A1', card: "Abe's Chair" }, 'invalid-card'],
    ['a battle with no such card', { type: 'battle', player: 'A1', attacker: 'c1' }, 'invalid-card'],
    ['overpaying', { ...gain('A1'), changes: [{ seat: 'A1', kind: 'pay', amount: 8001 }] }, 'cannot-pay'],
  ])('[ruling] %s is refused and costs nothing', (_, action, code) => {
    expect(battle().refusal(action)).toEqual(refused(code));
  });
});

it("check gives the level that the offender's own team would reach", () => {
  let duel = tagStage();
  for (const level of [1, 2, 3, 4]) {
    expect(duel.check('B2', tag('B2'))).toEqual({ verdict: 'offense', offense: 'mistimed-tag', level });
    expect(duel.check('A1', tag('A1')).level).toBe(1);
    duel = duel.play(tag('B2'));
    expect(duel.events[0].level).toBe(level);
  }
});

it("[ruling] the referee can still penalize with illegalTags: 'refuse'", () => {
  const duel = tagStage({ rules: { illegalTags: 'refuse' } }).play(penalize('A'), penalize('A'));
  expect(duel.lp).toEqual([6000, 8000, 8000, 8000]);
});
