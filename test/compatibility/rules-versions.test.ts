// A game is played to its end under the rules that it began with, however it was stored.
import { readFileSync } from 'node:fs';
import { play, replay, startMatch, undo } from 'tag-team-rules';
import { baseSet } from 'tag-team-rules/fighters';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { describe, expect, test, vi } from 'vitest';
import { accepted } from '../tag-team/support/play-out.js';
import { shownThen } from './shown-then.js';
import { teams } from '../wdf/support/duel.js';

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/format-1/${name}.json`, import.meta.url), 'utf8'));

describe.each([
  ['tag-team', tagTeam.engine, { teams: [baseSet.slice(0, 2), baseSet.slice(2, 4)], seed: 's' }, 'half-built'],
  ['wdf', wdf.engine, { teams, seed: 's' }, 'with-decks'],
])('%s', (game, engine, setup, save) => {
  const rulesOf = (state) => [state.rulesVersion, engine.view(state, 'spectator').rulesVersion];
  const newest = engine.rulesVersion;

  test('a new game follows the newest rules, and its record says so', () => {
    const { record, state } = startMatch(engine, setup);
    expect([record.rulesVersion, record.setup.rulesVersion, ...rulesOf(state)]).toEqual(Array(4).fill(newest));
  });

  test('a setup may name older rules, but not later ones', () => {
    const { record, state } = startMatch(engine, { ...setup, rulesVersion: 1 });
    expect([record.rulesVersion, ...rulesOf(state)]).toEqual([1, 1, 1]);
    expect(() => engine.createGame({ ...setup, rulesVersion: newest + 1 })).toThrow(/rulesVersion/);
  });

  test('a format-1 state follows version 1, checked or straight from storage', () => {
    const stored = fixture(`${game}-${save}`);
    const { views, next, after } = fixture(`${game}-${save}.expected`);
    expect(rulesOf(accepted(engine.parseState(stored)).state)).toEqual([1, 1]);
    expect(engine.view(stored, views[0].viewer)).toMatchObject({ ...shownThen(views[0]), rulesVersion: 1 });
    const later = next.reduce((state, action) => accepted(engine.apply(state, action)).state, stored);
    expect(engine.view(later, after[0].viewer)).toMatchObject({ ...shownThen(after[0]), rulesVersion: 1 });
  });

  test.each([1, undefined])('a record that has %s beside its setup follows version 1', (rulesVersion) => {
    const { match, olderRules } = accepted(replay(engine, { ...fixture(`${game}-record`), rulesVersion }));
    expect([olderRules, match.record.rulesVersion, ...rulesOf(match.state)]).toEqual([true, 1, 1, 1]);
    expect(rulesOf(engine.createGame(match.record.setup))).toEqual([1, 1]);
  });

  test('a format-1 match stays under version 1 through undo and play', () => {
    const record = fixture(`${game}-record`);
    const { match } = accepted(replay(engine, record));
    const back = undo(engine, { record, state: JSON.parse(JSON.stringify(match.state)) });
    const { action, meta } = record.entries.at(-1);
    expect(rulesOf(back.state)).toEqual([1, 1]);
    expect(accepted(play(engine, back, action, { meta })).match).toEqual(match);
  });

  test.each(['version', 'rulesVersion'])('a state of a later %s is refused, checked or not', (field) => {
    const later = { ...engine.createGame(setup), [field]: 99 };
    const error = { code: 'unsupported-version', path: field };
    expect(engine.parseState(later).error).toMatchObject(error);
    expect(() => engine.view(later, 'spectator')).toThrow(expect.objectContaining(error));
  });

  test('play applies an action once', () => {
    const counting = { ...engine, apply: vi.fn(engine.apply) };
    const match = startMatch(counting, setup);
    const [action] = engine.legalActions(engine.view(match.state, engine.players[0]));
    accepted(play(counting, match, { ...action, step: undefined }));
    expect(counting.apply).toHaveBeenCalledOnce();
  });
});

test('a format-1 Position follows version 1', () => {
  const { position } = accepted(tagTeam.resolveTurn(fixture('position'), fixture('position.expected').next));
  expect(position.rulesVersion).toBe(1);
});
