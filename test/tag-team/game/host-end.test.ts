import { describe, expect, test } from 'vitest';
import { play, publicLog, replay, startMatch, undo } from '../../../src/core/index.js';
import { baseSet, bodvar, feyFolk, golem, joan, shango } from '../../../src/fighters/index.js';
import { tagTeamFrench } from '../../../src/french/index.js';
import * as t from '../../../src/tag-team/index.js';

const { engine } = t;
const end = { type: 'end', winner: 1 };
const start = (first) =>
  startMatch(engine, {
    teams: [
      [first, golem],
      [bodvar, shango],
    ],
    seed: 'end',
  });
const answer = (match, player) => play(engine, match, t.legalActions(t.view(match.state, player))[0]).match;
const building = answer(answer(start(joan), 0), 1);
const stages = [
  ['draft', answer(startMatch(engine, { draft: { roster: baseSet }, seed: 'end' }), 0)],
  ['choose', start(feyFolk)],
  ['lead', start(joan)],
  ['build', answer(building, 1)],
];

describe.each(stages)('the host ends a game at the stage %s', (stage, match) => {
  test.each([0, 1, null])('with the winner %s, and it is saved, replayed and undone', (winner) => {
    expect(t.view(match.state, 0).stage).toBe(stage);
    const result = { winner, reason: 'adjudication' };
    const { match: ended, events } = play(engine, match, { type: 'end', winner, reason: 'no show' });
    expect(events).toEqual([
      { type: 'adjudicated', reason: 'no show' },
      { type: 'game-ended', result },
    ]);
    const { lastFight } = t.view(match.state, 0);
    expect(t.view(ended.state, 0)).toMatchObject({ stage: 'over', waitingFor: [], result, lastFight });
    expect(publicLog(engine, ended).at(-2).event).toEqual(events[0]);

    expect(t.parseState(JSON.stringify(ended.state)).state).toEqual(ended.state);
    expect(replay(engine, JSON.stringify(ended.record)).match.state).toEqual(ended.state);
    expect(undo(engine, ended).state).toEqual(match.state);
    expect(t.apply(ended.state, end).error.code).toBe('game-over');
  });

  test.each(engine.viewers)('but the viewer %s cannot', (viewer) => {
    const seen = t.view(match.state, viewer);
    const action = { ...end, step: seen.step };
    expect(t.apply(match.state, action, { as: viewer }).error.code).toBe('not-allowed');
    expect(t.apply(match.state, { ...action, player: viewer }, { as: viewer }).ok).toBe(false);
    expect(t.check(seen, action)).toMatchObject({ verdict: 'refused', error: { code: 'not-allowed' } });
    expect(t.legalActions(seen).map(({ type }) => type)).not.toContain('end');
  });
});

test.each([
  [{ type: 'end' }, 'invalid-action'],
  [{ ...end, winner: 2 }, 'invalid-action'],
  [{ ...end, reason: '' }, 'invalid-action'],
  [{ ...end, reason: 'x'.repeat(201) }, 'invalid-action'],
  [{ ...end, step: 0 }, 'stale-action'],
])('%j is refused as %s', (action, code) => {
  expect(t.apply(building.state, action).error.code).toBe(code);
});

test('English and French word the events, the label and the refusal, with the reason on one line', () => {
  const seen = t.view(building.state, 0);
  const options = { players: ['Ann', 'Bo'] };
  const { events } = t.apply(building.state, { ...end, reason: '<b>late</b>\n\u202eagain' });
  const { error } = t.apply(building.state, end, { as: 1 });
  const linesOf = (text) => [
    ...events.map((event) => text.describeEvent(event, seen, options)),
    ...[1, null].map((winner) => text.describeAction({ ...end, winner }, seen, options)),
    text.describeRefusal(error, seen, options),
  ];
  expect(linesOf(t)).toEqual([
    'The host ended the game (<b>late</b> again).',
    "Bo won by the host's decision.",
    'End the game with a win for Bo',
    'End the game in a draw',
    'Only the host can end the game that way.',
  ]);
  expect(linesOf(t.createText(tagTeamFrench))).toEqual([
    'L’hôte met fin à la partie (<b>late</b> again).',
    'Bo remporte la partie sur décision de l’hôte.',
    'Terminer la partie par une victoire pour Bo',
    'Terminer la partie par une égalité',
    'Seul l’hôte peut mettre fin à la partie de cette façon.',
  ]);
});
