// Whatever `play` accepts, `replay` opens as the same game.
import { play, publicLog, replay, RulesError, startMatch, undo } from 'tag-team-rules';
import { baseSet } from 'tag-team-rules/fighters';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { accepted } from '../tag-team/support/play-out.js';
import { cards, teamsWithDecks } from '../wdf/support/dealt.js';
import { teams } from '../wdf/support/duel.js';

const copy = (value) => JSON.parse(JSON.stringify(value));
const thrown = (code, words = /./) => expect.objectContaining({ code, message: expect.stringMatching(words) });

describe.each([
  ['Tag Team', tagTeam.engine, { teams: [baseSet.slice(0, 2), baseSet.slice(2, 4)] }],
  ['a Tag Team draft', tagTeam.engine, { draft: { roster: baseSet } }],
  ['WDF', wdf.engine, { teams: teamsWithDecks, cards }],
])('%s', (_, engine, setup) => {
  const actionsIn = ({ state }) =>
    engine.legalActions(engine.view(state, engine.view(state, 'spectator').waitingFor[0]));
  const after = (match, choice = 0) => accepted(play(engine, match, actionsIn(match)[choice])).match;
  const concede = { type: 'concede', player: engine.players[0] };
  const start = startMatch(engine, { ...setup, seed: 'matches' });
  const one = after(start);
  const two = after(one);

  describe('without a seed', () => {
    const [first, second] = [setup, { ...setup, seed: undefined }].map((each) => startMatch(engine, each));

    test('gets 256 random bits, which its record keeps', () => {
      expect(first.record.setup.seed).toMatch(/^[0-9a-f]{64}$/);
      expect(first.record.setup.seed).not.toBe(second.record.setup.seed);
      expect(replay(engine, JSON.stringify(first.record)).match).toEqual(first);
      expect(undo(engine, after(first))).toEqual(first);
    });

    test('is dealt anew by each createGame', () => {
      expect(engine.createGame(setup)).not.toEqual(engine.createGame(setup));
    });

    test('is never replayed with a new one', () => {
      const record = { ...first.record, setup: { ...first.record.setup, seed: undefined } };
      expect(replay(engine, record).error).toMatchObject({ code: 'invalid-record', path: 'setup.seed' });
    });
  });

  describe.each([
    ['as it is', (match) => match],
    ['from storage', copy],
  ])('a match that is put together, %s,', (_, stored) => {
    test('plays on if its state goes with its record', () => {
      const match = stored({ state: one.state, record: one.record, title: 'The app may add fields here' });
      expect(after(match)).toEqual(two);
    });

    test.each([
      ['ahead of its record', { record: one.record, state: two.state }],
      ['behind its record', { record: two.record, state: one.state }],
      ['from another action at the same step', { record: one.record, state: after(start, 1).state }],
    ])('is refused if its state is %s', (_, match) => {
      expect(() => play(engine, stored(match), concede)).toThrow(thrown('invalid-match', /replay/));
      expect(() => undo(engine, stored(match))).toThrow(thrown('invalid-match'));
    });

    test.each([
      ['a field of its own', { title: 'Final' }],
      ['an entry that is no entry', { entries: [null] }],
      ['too much meta', { entries: [{ ...one.record.entries[0], meta: 'x'.repeat(100_001) }] }],
      ['later rules', { rulesVersion: 99 }],
      ['no setup', { setup: undefined }],
    ])('is refused as replay refuses it if its record has %s', (_, change) => {
      const match = stored({ ...one, record: { ...one.record, ...change } });
      const { code } = replay(engine, match.record).error;
      expect(() => play(engine, match, concede)).toThrow(thrown(code));
    });
  });

  test.each([
    ['a saved game', one.state],
    ['a game record', one.record],
    ['a view', engine.view(one.state, 'spectator')],
    ['not a match', play(engine, one, concede)],
    ['not nothing', undefined],
    ['must be an object', JSON.stringify(one)],
  ])('a function that takes a match says "%s" of another value', (words, value) => {
    for (const call of [
      () => play(engine, value, concede),
      () => undo(engine, value),
      () => publicLog(engine, value),
    ]) {
      expect(call).toThrow(RulesError);
      expect(call).toThrow(thrown('invalid-match', new RegExp(words)));
    }
  });
});

test('a state of another seed is refused', () => {
  const [first, second] = ['one', 'two'].map((seed) => startMatch(wdf.engine, { teams: teamsWithDecks, seed }));
  const match = { record: first.record, state: second.state };
  expect(() => play(wdf.engine, match, { type: 'end-turn', player: 'A1' })).toThrow(thrown('invalid-match'));
});

describe('a record that fills up', () => {
  // It accepts any action, so that only the record's limits stop it.
  const counter = {
    game: 'counter',
    rulesVersion: 1,
    players: [0],
    viewers: [0],
    keepSetup: (setup) => setup,
    createGame: () => ({ game: 'counter', version: 1, step: 0 }),
    apply: (state) => ({ ok: true, state: { ...state, step: state.step + 1 }, events: [] }),
    view: ({ step }) => ({ step }),
  };

  function fill(match, action, options) {
    for (;;) {
      const played = play(counter, match, action, options);
      if (!played.ok) return { match, code: played.error.code };
      match = played.match;
    }
  }
  const stepAfterReplay = ({ record }) => accepted(replay(counter, JSON.stringify(record))).match.state.step;

  test.each([
    ['values', Array(9000).fill(0)],
    ['characters', '\u0001'.repeat(16_000)],
  ])('with %s takes no more meta, then no more actions, and still opens', (_, bulk) => {
    const noMeta = fill(startMatch(counter, {}), { type: 'count' }, { meta: bulk });
    const full = fill(noMeta.match, { type: 'count', bulk });
    expect([noMeta.code, full.code]).toEqual(['invalid-meta', 'record-full']);
    expect(full.match.state.step).toBeGreaterThan(noMeta.match.state.step);
    expect(stepAfterReplay(full.match)).toBe(full.match.state.step);
  });

  test('takes 20,000 entries, also when it comes from storage', () => {
    const { record, state } = startMatch(counter, {});
    const entries = Array(19_999).fill({ action: { type: 'count' } });
    const full = fill({ record: { ...record, entries }, state: { ...state, step: 19_999 } }, { type: 'count' });
    expect([full.code, stepAfterReplay(full.match)]).toEqual(['record-full', 20_000]);
  });

  test('measures meta as it is written, and not as it was given', () => {
    const meta = { toJSON: () => Array(20_000).fill(0) };
    const played = play(wdf.engine, startMatch(wdf.engine, { teams }), { type: 'end-turn', player: 'A1' }, { meta });
    expect(played.error.code).toBe('invalid-meta');
  });
});
