import { baseSet } from 'tag-team-rules/fighters';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { describe, expect, it } from 'vitest';
import { opening, tagStage } from '../wdf/support/duel.js';

const game = tagTeam.createGame({ teams: [baseSet.slice(0, 2), baseSet.slice(2, 4)], seed: 'misuse' });
const duel = opening().state;

describe.each([
  ['Tag Team', tagTeam, game, duel],
  ['WDF', wdf, duel, game],
])('%s throws invalid-state for', (_, engine, state, foreign) => {
  it.each([
    ['a result in place of its state', { ok: true, state }],
    ['unparsed text', JSON.stringify(state)],
    ["the other game's state", foreign],
    ['nothing', undefined],
  ])('%s', (_, wrong) => {
    const error = expect.objectContaining({ code: 'invalid-state', message: expect.stringContaining('parseState') });
    expect(() => engine.view(wrong, 'spectator')).toThrow(error);
    expect(() => engine.apply(wrong, {})).toThrow(error);
  });
});

it("leaves the state alone when a UI reorders a view's lists", () => {
  const state = [0, 1].reduce(
    (state, player) => tagTeam.reducer(state, tagTeam.legalActions(tagTeam.view(state, player))[0]),
    game,
  );
  const saved = JSON.stringify(state);
  const { own, players, definitions, lastFight } = tagTeam.view(state, 0);
  for (const list of [own.fightDeck, players[1].seenDeck, definitions, lastFight.events]) list.reverse();
  expect(JSON.stringify(state)).toBe(saved);
});

it("lets no view change a duel's roll or result", () => {
  const { view } = tagStage().play({ type: 'ruling', reason: 'Time', result: { winner: 'A' } });
  expect(() => (view.roll.first = 'B')).toThrow(TypeError);
  expect(() => (view.result.winner = 'B')).toThrow(TypeError);
});
