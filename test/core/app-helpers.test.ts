import { play, replay, startMatch } from 'tag-team-rules';
import { baseSet, bodvar, feyFolk, golem, joan, mephisto, shango } from 'tag-team-rules/fighters';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { expect, test } from 'vitest';

test.each([
  [joan, null, 18],
  [bodvar, 'human', 11],
  [bodvar, 'bear', 15],
  [mephisto, 'white', 13],
  [feyFolk, 'gnome', 4],
  [feyFolk, null, undefined],
])('healthTrackOf finds the track in use, case %#', (fighter, form, max) => {
  expect(tagTeam.healthTrackOf(fighter, form)?.max).toBe(max);
});

test("describeToken gives a token's own rules", () => {
  expect(tagTeam.describeToken(golem.tokens[0])).toMatch(/^1 Presence token\. You start with it\. .*absorbs/);
  expect(tagTeam.describeToken(shango.tokens[0])).toMatch(/^5 Aflame tokens\. .*with 5 is defeated, even if/);
});

test('describeEvent calls the players by the names that it is given, on one line', () => {
  const ended = { type: 'game-ended', result: { winner: 1, reason: 'ko' } };
  expect(tagTeam.describeEvent(ended, { definitions: [] }, { players: ['Emma', 'Jake\nB'] })).toBe('Jake B won by KO.');
});

test("play's frame is the one that replay gives", () => {
  const start = startMatch(tagTeam.engine, { teams: [baseSet.slice(0, 2), baseSet.slice(2, 4)], seed: 'frames' });
  const first = play(tagTeam.engine, start, { type: 'lead', player: 0, fighter: 'joan' }, { meta: 'noon' });
  const second = play(tagTeam.engine, first.match, { type: 'lead', player: 1, fighter: 'bodvar' });
  expect(second.frame.step).toBe(0);
  expect([first.frame, second.frame]).toStrictEqual(replay(tagTeam.engine, second.match.record).frames);
});

test('an engine lists its viewers', () => {
  expect(tagTeam.engine.viewers).toEqual([0, 1, 'spectator']);
  expect(wdf.engine.viewers).toEqual(['A1', 'A2', 'B1', 'B2', 'spectator', 'referee']);
});

test('seats know their team and partner', () => {
  expect(wdf.engine.players.map(wdf.teamOf)).toEqual(['A', 'A', 'B', 'B']);
  expect(wdf.engine.players.map(wdf.partnerOf)).toEqual(['A2', 'A1', 'B2', 'B1']);
});

test.each([
  [1, /warning/],
  [2, /2,000 LP/],
  [3, /forced tag.*Battle Phase/],
  [4, /duel/],
  [5, /no penalty/],
])('describePenalty words level %i', (level, words) => expect(wdf.describePenalty(level)).toMatch(words));
