import { describe, expect, test } from 'vitest';
import { tagStage } from './support/duel';
import { refused } from './support/refused.js';
import { attack, endTurn, enter, entered, error, life, taggedIn } from './support/table-talk';

const PHASES = ['draw', 'standby', 'main1', 'battle', 'main2', 'end'];
const duel = tagStage();
const inPhase = (phase) => PHASES.slice(1, PHASES.indexOf(phase) + 1).reduce((before, next) => before.to(next), duel);

describe('phases', () => {
  test.each(PHASES.slice(1))('[base] run in order up to %s', (phase) => {
    expect(inPhase(phase).events).toEqual(entered(phase));
    expect(inPhase(phase).view).toMatchObject({ turn: 5, phase });
  });

  test.each(PHASES)('[base] go only forwards from %s', (phase) => {
    for (const past of PHASES.slice(0, PHASES.indexOf(phase) + 1)) {
      expect(inPhase(phase).refusal(enter('A1', past))).toEqual(
        refused('wrong-phase', 'earlier-phase', { phase: past, current: phase }),
      );
    }
  });

  test.each([
    ['main1', ['standby', 'main1']],
    ['battle', ['standby', 'main1', 'battle']],
    ['end', ['standby', 'main1', 'end']],
  ])('[base] a jump to %s passes through %j', (phase, passed) => {
    expect(duel.to(phase).events).toEqual(entered(...passed));
  });

  test.each(['draw', 'standby', 'main1'])('[base] Main Phase 2 is not reached from %s', (phase) => {
    expect(inPhase(phase).refusal(enter('A1', 'main2'))).toEqual(refused('wrong-phase', 'main2-needs-battle'));
  });

  test('the tag window cannot be entered', () => {
    expect(duel.refusal(enter('A1', 'tag-window'))).toEqual(error('invalid-action', /phase must be/));
  });

  test('a skipped Battle Phase is put down to the penalty, even in the first turn that has one', () => {
    const skipping = tagStage({ rules: { firstBattleTurn: 5 } }).play({
      type: 'penalize',
      team: 'A',
      level: 3,
      reason: 'Abuse',
    });
    expect(skipping.refusal(enter('A2', 'battle'))).toEqual(
      refused('no-battle-phase', 'battle-skipped', { team: 'A' }),
    );
  });
});

describe('the turn', () => {
  test.each(PHASES)('can end from %s', (phase) => {
    const { events } = inPhase(phase).endTurns();
    expect(events.slice(-2)).toEqual([
      { type: 'turn-started', turn: 6, team: 'B' },
      { type: 'window-opened', team: 'B' },
    ]);
    expect(events.filter((event) => event.phase === 'end')).toHaveLength(phase === 'end' ? 0 : 1);
  });

  test('alternates between the teams, and the same two players stay in', () => {
    const turns = [1, 2, 3, 4].map((count) => duel.endTurns(count));
    expect(turns.map(({ view }) => `${view.turn}${view.turnTeam}`)).toEqual(['6B', '7A', '8B', '9A']);
    expect(turns.map(taggedIn)).toEqual(Array(4).fill(['A1', 'B1']));
  });

  test.each([
    ['change the phase', enter('B1', 'end')],
    ['end the turn', endTurn('B1')],
    ['attack', attack('B1', 'A1')],
  ])('[base] only the turn team may %s', (_, action) => {
    expect(inPhase('battle').refusal(action)).toEqual(refused('not-your-turn', 'other-turn', { team: 'A' }));
  });

  test('[base] only the turn team may Normal Summon', () => {
    const summon = (player) => ({ type: 'normal-summon', player, card: { level: 4 } });
    expect(inPhase('main1').play(summon('A1')).view.normalSummoned).toBe(true);
    expect(inPhase('main1').refusal(summon('B1'))).toEqual(refused('not-your-turn', 'other-turn', { team: 'A' }));
  });

  test.each(PHASES)('[base] both teams may play effects in %s', (phase) => {
    const after = inPhase(phase).play(life('A1', ['B1', 'damage', 100]), life('B1', ['A1', 'damage', 200]));
    expect(after.lp).toEqual([7800, 8000, 7900, 8000]);
    expect(after.view.phase).toBe(phase);
  });

  test.each(PHASES.filter((phase) => phase !== 'battle'))('[base] has no attacks in %s', (phase) => {
    expect(inPhase(phase).refusal(attack('A1', 'B1'))).toEqual(refused('wrong-phase', 'needs-battle-phase'));
  });
});
