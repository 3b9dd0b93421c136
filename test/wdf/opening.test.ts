import { describe, expect, test } from 'vitest';
import { atRoll, opening } from './support/duel';
import { refused } from './support/refused.js';
import {
  attack,
  cameIn,
  concede,
  endTurn,
  enter,
  entered,
  hotTag,
  life,
  tag,
  taggedIn,
  warned,
} from './support/table-talk';

const turnsOf = (duel, count = 4) => Array.from({ length: count }, (_, turns) => duel.endTurns(turns));
const playersOf = (duel, count) => turnsOf(duel, count).flatMap(({ view }) => view.waitingFor);

describe('turns 1 to 4', () => {
  test('go to each player once, teams alternating', () => {
    expect(playersOf(opening())).toEqual(['A1', 'B1', 'A2', 'B2']);
    expect(playersOf(opening({ first: 'B' }))).toEqual(['B1', 'A1', 'B2', 'A2']);
  });

  test('each start in the Draw Phase, with no tag window', () => {
    expect(turnsOf(opening()).map(({ view }) => [view.stage, view.turn, view.phase])).toEqual(
      [1, 2, 3, 4].map((turn) => ['opening', turn, 'draw']),
    );
  });

  test('announce a change of player only when there is one', () => {
    const second = opening().to('end').endTurns();
    expect(second.events).toEqual([{ type: 'turn-started', turn: 2, team: 'B' }, ...entered('draw')]);
    expect(second.to('end').endTurns().events).toEqual([
      cameIn('A2', 'opening'),
      { type: 'turn-started', turn: 3, team: 'A' },
      ...entered('draw'),
    ]);
  });

  test('end with the call for the roll', () => {
    expect(atRoll().events).toEqual([...entered('standby', 'main1', 'end'), { type: 'opening-ended' }]);
  });

  test.each([0, 1, 2, 3])('allow nobody a tag of any kind, after %i turns', (turns) => {
    const duel = opening().endTurns(turns);
    for (const seat of ['A1', 'A2', 'B1', 'B2']) {
      for (const call of [tag, hotTag]) expect(duel.play(call(seat)).events).toEqual(warned(seat, 'tag-in-opening'));
    }
  });

  test("allow no Hot Tag in turn 4's Battle Phase", () => {
    const after = opening().endTurns(3).to('battle').play(hotTag('B2'));
    expect(after.events).toEqual(warned('B2', 'tag-in-opening'));
    expect(after.view).toMatchObject({ phase: 'battle', teams: { B: { active: 'B2', hotTags: 1 } } });
  });
});

describe('the first Battle Phase', () => {
  test.each([
    [0, 'A1'],
    [1, 'B1'],
    [2, 'A2'],
  ])('[base] has not come after %i turns', (turns, player) => {
    expect(opening().endTurns(turns).refusal(enter(player, 'battle'))).toEqual(
      refused('no-battle-phase', 'battle-too-early', { firstBattleTurn: 4 }),
    );
  });

  test('[base] is in turn 4, against whoever played turn 3', () => {
    const battle = opening().endTurns(3).to('battle');
    expect(battle.play(attack('B2', 'A2')).lp).toEqual([8000, 7000, 8000, 8000]);
    expect(battle.refusal(attack('B2', 'A1'))).toEqual(
      refused('invalid-target', 'wrong-target', { target: 'A1', active: 'A2' }),
    );
  });

  test('[base] moves with firstBattleTurn', () => {
    expect(
      opening({ rules: { firstBattleTurn: 2 } })
        .endTurns()
        .to('battle')
        .play(attack('B1', 'A1')).lp[0],
    ).toBe(7000);
    expect(
      opening({ rules: { firstBattleTurn: 5 } })
        .endTurns(3)
        .refusal(enter('B2', 'battle')),
    ).toEqual(refused('no-battle-phase', 'battle-too-early', { firstBattleTurn: 5 }));
  });
});

describe('who is tagged in', () => {
  test('[ruling] the turn player, and whoever last played for the other team', () => {
    expect(turnsOf(opening()).map((duel) => taggedIn(duel).join())).toEqual(['A1,B1', 'A1,B1', 'A2,B1', 'A2,B2']);
    expect(turnsOf(opening({ first: 'B' })).map((duel) => taggedIn(duel).join())).toEqual([
      'A1,B1',
      'A1,B1',
      'A1,B2',
      'A2,B2',
    ]);
  });

  test("[ruling] on turn 1 the other team's first player may respond, and their partner may not", () => {
    expect(opening().play(life('B1', ['A1', 'damage', 500])).lp[0]).toBe(7500);
    expect(opening().play(life('B2', ['A1', 'damage', 500])).events).toEqual(warned('B2', 'benched-action'));
  });

  test('[ruling] the player of turn 1 is benched in turn 3', () => {
    expect(opening().endTurns(2).play(endTurn('A1')).events).toEqual(warned('A1', 'benched-action'));
  });

  test.each([
    ['A1', ['A2', 'B1', 'A2', 'B2']],
    ['A2', ['A1', 'B1', 'A1', 'B2']],
    ['B1', ['A1', 'B2', 'A2', 'B2']],
    ['B2', ['A1', 'B1', 'A2', 'B1']],
  ])("[ruling] the survivor takes %s's turn", (fallen, order) => {
    const duel = opening().play(concede(fallen));
    expect(playersOf(duel)).toEqual(order);
    expect(duel.endTurns(4).view.stage).toBe('roll');
  });
});
