import { describe, expect, test } from 'vitest';
import { RulesError } from 'tag-team-rules';
import { createGame } from 'tag-team-rules/wdf';
import { opening, tagStage, teams } from './support/duel';
import { refused } from './support/refused.js';
import { error, hotTag, tag, taggedIn, warned } from './support/table-talk';

const DEFAULTS = {
  startingLp: 8000,
  firstBattleTurn: 4,
  hotTags: 1,
  hotTagWindow: 'own-turn',
  illegalTags: 'penalize',
  lpPenalty: 'active',
  copyLimit: 'deck',
};
const [ann, abe] = teams.A.players;
const withPlayers = (...players) => ({ teams: { ...teams, A: { players } } });

describe('a new duel', () => {
  test('starts in the Draw Phase of turn 1, with the default settings', () => {
    const { view, state } = opening();
    expect(state.game).toBe('wdf');
    expect(view).toMatchObject({ stage: 'opening', step: 0, turn: 1, turnTeam: 'A', phase: 'draw', result: null });
    expect(view.rules).toEqual(DEFAULTS);
  });

  test('seats the players in the order given', () => {
    expect(opening().view).toMatchObject({
      teams: { A: { name: 'Heels' }, B: { name: 'Faces' } },
      players: { A1: { name: 'Ann' }, A2: { name: 'Abe' }, B1: { name: 'Bea' }, B2: { name: 'Bo' } },
    });
  });

  test('calls a team without a name by its letter', () => {
    expect(opening(withPlayers(ann, abe)).view.teams.A.name).toBe('Team A');
  });

  test('takes undefined for a setting that is left out', () => {
    const { state } = opening({ first: undefined, rules: { startingLp: undefined } });
    expect(state).toStrictEqual(opening().state);
  });

  test('is plain JSON, and does not follow later changes to the setup', () => {
    const setup = structuredClone({ teams, seed: 'test' });
    const state = createGame(setup);
    setup.teams.A.players[0].actionCards[0] = 'Table';
    expect(state).toStrictEqual(JSON.parse(JSON.stringify(opening().state)));
  });
});

describe('settings', () => {
  test('first names the team of turn 1', () => {
    expect(opening({ first: 'B' }).view).toMatchObject({ turnTeam: 'B', waitingFor: ['B1'] });
  });

  test.each([1, 4000, 1e9])("startingLp %i is each player's own", (startingLp) => {
    const { lp, view } = opening({ rules: { startingLp } });
    expect(lp).toEqual(Array(4).fill(startingLp));
    expect(view.teams.B.lp).toBe(2 * startingLp);
  });

  test.each([
    [2, [false, true, true, true]],
    [4, [false, false, false, true]],
    [5, [false, false, false, false]],
  ])('firstBattleTurn %i', (firstBattleTurn, allowed) => {
    const setup = { rules: { firstBattleTurn } };
    expect([0, 1, 2, 3].map((turns) => opening(setup).endTurns(turns).view.battleAllowed)).toEqual(allowed);
    expect(tagStage(setup).view.battleAllowed).toBe(true);
  });

  test.each([0, 2, 99])('hotTags %i is for each team', (hotTags) => {
    expect(opening({ rules: { hotTags } }).view.teams).toMatchObject({ A: { hotTags }, B: { hotTags } });
  });

  test.each([
    ['own-turn', 'B1'],
    ['either-turn', 'B2'],
  ])('hotTagWindow %s: after a Hot Tag by the defender, %s is in', (hotTagWindow, defender) => {
    expect(taggedIn(tagStage({ rules: { hotTagWindow } }).to('battle').play(hotTag('B1')))).toEqual(['A1', defender]);
  });

  test('illegalTags chooses between a penalty and a refusal', () => {
    expect(opening({ rules: { illegalTags: 'penalize' } }).play(tag('A1')).events).toEqual(
      warned('A1', 'tag-in-opening'),
    );
    expect(opening({ rules: { illegalTags: 'refuse' } }).refusal(tag('A1'))).toEqual(refused('tag-in-opening'));
  });

  test.each([
    ['active', [6000, 8000, 8000, 8000]],
    ['split', [7000, 7000, 8000, 8000]],
  ])('lpPenalty %s', (lpPenalty, lp) => {
    expect(opening({ rules: { lpPenalty } }).play(tag('A1'), tag('A1')).lp).toEqual(lp);
  });

  test('copyLimit is kept, and one setting leaves the others alone', () => {
    expect(opening({ rules: { copyLimit: 'team' } }).view.rules).toEqual({ ...DEFAULTS, copyLimit: 'team' });
  });
});

describe('a bad setup', () => {
  function faultOf(setup) {
    try {
      createGame(setup);
    } catch (fault) {
      return fault;
    }
  }

  test.each([undefined, null, 7, 'duel', []])('%j is not a setup', (setup) => {
    expect(faultOf(setup)).toEqual(error('invalid-setup', /must be an object/));
  });

  test.each([
    ['teams', /must be an object/, { teams: null }],
    ['teams.B', /missing/, { teams: { A: teams.A } }],
    ['teams.C', /not a known field; use A or B/, { teams: { ...teams, C: teams.A } }],
    ['teams.A.name', /some text/, { teams: { ...teams, A: { ...teams.A, name: ' ' } } }],
    ['teams.A.players[1]', /an object|missing/, withPlayers(ann)],
    ['teams.A.players[2]', /too many/, withPlayers(ann, abe, abe)],
    ['teams.A.players[0].name', /some text/, withPlayers({ ...ann, name: '' }, abe)],
    ['teams.A.players[0].name', /at most 200/, withPlayers({ ...ann, name: 'x'.repeat(201) }, abe)],
    ['teams.A.players[1].actionCards', /missing/, withPlayers(ann, { name: 'Abe' })],
    ['teams.A.players[1].actionCards[1]', /a string|missing/, withPlayers(ann, { ...abe, actionCards: ['a'] })],
    ['teams.A.players[1].actionCards[2]', /too many/, withPlayers(ann, { ...abe, actionCards: ['a', 'b', 'c'] })],
    ['teams.A.players[1].actionCards[0]', /some text/, withPlayers(ann, { ...abe, actionCards: ['', 'b'] })],
    ['seed', /a string/, { seed: 42 }],
    ['seed', /a string/, { seed: null }],
    ['first', /"A" or "B"/, { first: 'A1' }],
    ['frist', /not a known field/, { frist: 'B' }],
    ['rules', /an object/, { rules: null }],
    ['rules.startingLP', /not a known field.*startingLp/, { rules: { startingLP: 4000 } }],
    ['rules.startingLp', /at least 1,/, { rules: { startingLp: 0 } }],
    ['rules.startingLp', /at most 1000000000,/, { rules: { startingLp: 1e9 + 1 } }],
    ['rules.startingLp', /whole number/, { rules: { startingLp: 1.5 } }],
    ['rules.startingLp', /a number/, { rules: { startingLp: '8000' } }],
    ['rules.firstBattleTurn', /at least 2,/, { rules: { firstBattleTurn: 1 } }],
    ['rules.firstBattleTurn', /at most 5,/, { rules: { firstBattleTurn: 6 } }],
    ['rules.hotTags', /at least 0,/, { rules: { hotTags: -1 } }],
    ['rules.hotTags', /at most 99,/, { rules: { hotTags: 100 } }],
    ['rules.hotTagWindow', /"own-turn" or "either-turn"/, { rules: { hotTagWindow: 'any' } }],
    ['rules.illegalTags', /"penalize" or "refuse"/, { rules: { illegalTags: 'allow' } }],
    ['rules.lpPenalty', /"active" or "split"/, { rules: { lpPenalty: 'both' } }],
    ['rules.copyLimit', /"deck" or "team"/, { rules: { copyLimit: 3 } }],
  ])('%s: %s', (path, words, change) => {
    const fault = faultOf({ teams, seed: 'test', ...change });
    expect(fault).toBeInstanceOf(RulesError);
    expect(fault).toMatchObject({ code: 'invalid-setup', path, message: expect.stringMatching(words) });
    expect(fault.message).toContain(path);
  });
});
