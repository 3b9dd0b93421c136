import { play, replay, startMatch, undo } from 'tag-team-rules';
import { baseSet } from 'tag-team-rules/fighters';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { accepted } from '../tag-team/support/play-out.js';
import { cards, passcode, teamsWithDecks } from '../wdf/support/dealt.js';
import { teams } from '../wdf/support/duel.js';
import { endTurn, error, life, tag } from '../wdf/support/table-talk.js';

const LENGTH = 8;
const copy = (value) => JSON.parse(JSON.stringify(value));
const cycle = [];
cycle.push(cycle);

function freeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

function nextAction(engine, { state }) {
  const [player] = engine.view(state, 'spectator').waitingFor;
  const actions = engine.legalActions(engine.view(state, player));
  return actions.find(({ type }) => type === 'end-turn') ?? actions[0];
}

describe.each([
  ['Tag Team', tagTeam.engine, { teams: [baseSet.slice(0, 2), baseSet.slice(2, 4)], seed: 'match' }, wdf.engine],
  ['a Tag Team draft', tagTeam.engine, { draft: { roster: baseSet, mode: 'competitive' }, seed: 'match' }, wdf.engine],
  ['WDF', wdf.engine, { teams, seed: 'match' }, tagTeam.engine],
  ['WDF with decks', wdf.engine, { teams: teamsWithDecks, cards, seed: 'match' }, tagTeam.engine],
])('%s', (_, engine, setup, otherEngine) => {
  // `matches[n]` is the match after n actions. Each is frozen, so a call that changes one throws.
  const matches = [freeze(startMatch(engine, freeze(setup)))];
  const frames = [];
  for (let i = 0; i < LENGTH; i++) {
    const action = freeze(nextAction(engine, matches[i]));
    const meta = freeze({ at: i });
    const { match, events } = accepted(play(engine, matches[i], action, { as: action.player ?? 'referee', meta }));
    matches.push(freeze(match));
    frames.push({ step: action.step, action, meta, events });
  }
  const [start, last, first] = [matches[0], matches[LENGTH], frames[0].action];
  const rival = engine.players.findLast((player) => player !== first.player);
  const replayEdited = (edit) => {
    const record = copy(last.record);
    edit(record);
    return replay(engine, record);
  };

  describe('startMatch', () => {
    test('gives the game that createGame does, and an empty record', () => {
      expect(start.state).toEqual(engine.createGame(setup));
      expect(start.record).toMatchObject({ game: engine.game, rulesVersion: engine.rulesVersion, entries: [] });
      expect(engine.createGame(start.record.setup)).toEqual(start.state);
    });

    test('throws on a bad setup', () => {
      expect(() => startMatch(engine, { ...setup, seed: 7 })).toThrow(error('invalid-setup', /seed/));
    });

    test("neither freezes nor holds on to the app's setup", () => {
      const own = copy(setup);
      const match = startMatch(engine, own);
      const scribble = (value) => {
        for (const key of Object.keys(value)) {
          if (typeof value[key] === 'object' && value[key] !== null) scribble(value[key]);
          value[key] = 'changed';
        }
      };
      scribble(own);
      expect(match).toEqual(start);
    });
  });

  describe('play', () => {
    test('gives the states and events that apply does', () => {
      frames.forEach(({ action, events }, i) => {
        expect(engine.apply(matches[i].state, action)).toEqual({ ok: true, state: matches[i + 1].state, events });
      });
    });

    test('records each action with its meta, as plain JSON', () => {
      expect(last.record.entries).toStrictEqual(frames.map(({ action, meta }) => ({ action, meta })));
      expect(copy(last)).toStrictEqual(last);
      expect(play(engine, start, first).match.record.entries).toStrictEqual([{ action: first }]);
    });

    test.each([[null], [0], [false], [''], ['{"cut'], [[1, { two: 2 }]]])('keeps the meta %j', (meta) => {
      const { record } = play(engine, start, first, { meta }).match;
      expect(record.entries[0].meta).toEqual(meta);
      expect(replay(engine, JSON.stringify(record)).frames[0].meta).toEqual(meta);
    });

    test('copies the action and the meta', () => {
      const [action, meta] = [copy(first), { at: 0 }];
      const { match } = play(engine, start, action, { meta });
      action.player = rival;
      meta.at = 99;
      expect(match).toEqual(matches[1]);
    });

    test.each([
      ['a cycle', cycle, /contains itself/],
      ['a BigInt', 1n, /plain JSON/],
      ['a long text', 'x'.repeat(100_001), /100000 characters/],
    ])('refuses %s as meta', (_, meta, words) => {
      expect(play(engine, start, first, { meta })).toEqual({ ok: false, error: error('invalid-meta', words) });
    });

    test.each([
      ["an action in another's name", 'not-allowed', start, first, rival],
      ["a spectator's action", 'not-allowed', start, first, 'spectator'],
      ['a late message', 'stale-action', last, first, first.player],
      ['junk', 'invalid-action', start, null, first.player],
    ])('refuses %s as apply does', (_, code, match, action, as) => {
      const refused = play(engine, match, action, { as });
      expect(refused.error.code).toBe(code);
      expect(refused).toEqual(engine.apply(match.state, action, { as }));
    });

    test('needs a step only from a named sender', () => {
      const { step, ...bare } = first;
      expect(play(engine, start, bare, { as: bare.player }).error.message).toMatch(/step/);
      expect(replay(engine, play(engine, start, bare).match.record).frames[0]).toMatchObject({ step, action: bare });
    });
  });

  describe('undo', () => {
    test('takes back one action, or as many as asked', () => {
      expect(undo(engine, last)).toEqual(matches[LENGTH - 1]);
      for (let count = 0; count <= LENGTH; count++) expect(undo(engine, last, count)).toEqual(matches[LENGTH - count]);
    });

    test('stops at the start', () => {
      expect(undo(engine, last, LENGTH + 1)).toEqual(start);
      expect(undo(engine, start)).toEqual(start);
    });

    test('lets the same action be sent again, also after a trip through JSON', () => {
      const { action, meta } = frames.at(-1);
      expect(play(engine, undo(engine, copy(last)), action, { as: action.player, meta }).match).toEqual(last);
    });

    test.each([-1, 0.5, NaN, Infinity, '1', null])('throws on the count %s', (count) => {
      expect(() => undo(engine, last, count)).toThrow(error('invalid-count', /whole number/));
    });

    test('names the entry of a damaged record', () => {
      const damaged = copy(last);
      damaged.record.entries[2].action.step = 99;
      expect(() => undo(engine, damaged)).toThrow(error('invalid-record', /entries\[2\].*99/));
    });
  });

  describe('replay', () => {
    test.each([
      ['text', JSON.stringify(last.record)],
      ['a value', last.record],
    ])('gives back the match, and a frame for each action, from %s', (_, record) => {
      expect(replay(engine, record)).toEqual({ ok: true, match: last, frames, olderRules: false });
    });

    test('gives the start for a record with no entries', () => {
      expect(replay(engine, start.record)).toEqual({ ok: true, match: start, frames: [], olderRules: false });
    });

    test("neither freezes nor holds on to the app's record", () => {
      const record = copy(last.record);
      const { match } = replay(engine, record);
      record.setup.seed = record.entries[0].action.type = record.entries[0].meta.at = 'changed';
      record.entries.pop();
      expect(match).toEqual(last);
    });

    const corrected = { ...engine, rulesVersion: engine.rulesVersion + 1 };

    test('plays a record of older rules, says so, and leaves it marked as one', () => {
      expect(replay(corrected, last.record)).toEqual({ ok: true, match: last, frames, olderRules: true });
      expect(undo(corrected, last).record.rulesVersion).toBe(engine.rulesVersion);
    });

    test('blames older rules for a refused entry only if the record has them', () => {
      const record = { ...last.record, entries: last.record.entries.slice(2) };
      expect(replay(corrected, record).error.message).toMatch(/older rules/);
      expect(replay(engine, record).error.message).not.toMatch(/older rules/);
    });

    test.each([
      ['a wrong step', ({ action }) => ({ ...action, step: 99 })],
      ['an unknown player', ({ action }) => ({ ...action, player: 'C3' })],
      ['no action', () => null],
    ])('says at which entry it met %s, and what apply says of it', (_, spoil) => {
      const action = spoil(frames[5]);
      const { error } = replayEdited(({ entries }) => (entries[5].action = action));
      expect(error).toMatchObject({ code: 'invalid-record', entry: 5, path: 'entries[5]' });
      expect(error.message).toContain('entries[5]');
      expect(error.message).toContain(engine.apply(matches[5].state, action).error.message);
    });

    test('says at which entry a meta is too large', () => {
      const { error } = replayEdited(({ entries }) => (entries[3].meta = 'x'.repeat(100_001)));
      expect(error).toMatchObject({ code: 'invalid-record', entry: 3, message: expect.stringMatching(/meta/) });
    });

    test.each([
      ['later rules', (record) => record.rulesVersion++, 'unsupported-version', 'rulesVersion', /upgrade/],
      ['a later format', (record) => (record.version = 2), 'unsupported-version', 'version', /upgrade/],
      ['a bad setup', (record) => (record.setup.seed = 7), 'invalid-record', 'setup.seed', /seed/],
      ['an empty setup', (record) => (record.setup = null), 'invalid-record', 'setup', /null/],
      ['no entries', (record) => delete record.entries, 'invalid-record', 'entries', /missing/],
      ['an empty entry', (record) => (record.entries[4] = null), 'invalid-record', 'entries[4]', /null/],
    ])('refuses a record with %s', (_, edit, code, path, words) => {
      expect(replayEdited(edit).error).toMatchObject({ code, path, message: expect.stringMatching(words) });
    });

    test.each([
      ['cut text', JSON.stringify(last.record).slice(0, -9), 'invalid-json'],
      ['a cycle', cycle, 'too-large'],
      ['nothing', undefined, 'invalid-record'],
      ['a state', last.state, 'invalid-record'],
    ])('refuses %s', (_, record, code) => {
      expect(replay(engine, record).error.code).toBe(code);
    });

    test("refuses the other game's record", () => {
      expect(replay(otherEngine, last.record).error).toMatchObject({ code: 'wrong-game', path: 'game' });
    });
  });
});

const playAll = (engine, match, ...actions) =>
  actions.reduce((before, action) => accepted(play(engine, before, action)).match, match);

describe('a Tag Team match', () => {
  const { engine } = tagTeam;
  const start = startMatch(engine, { teams: [baseSet.slice(0, 2), baseSet.slice(2, 4)], seed: 'match' });
  const leads = [0, 1].map((player) => ({ type: 'lead', player, fighter: baseSet[2 * player].id }));

  test('gives two answers to one question the same step, and undoes them one at a time', () => {
    const led = playAll(engine, start, leads[1], leads[0]);
    expect(replay(engine, led.record).frames.map(({ step }) => step)).toEqual([0, 0]);
    expect(engine.view(undo(engine, led).state, 0)).toMatchObject({ step: 0, stage: 'lead', waitingFor: [0] });
  });

  test('replays and undoes a concession', () => {
    const over = playAll(engine, start, { type: 'concede', player: 0 });
    expect(engine.view(replay(engine, over.record).match.state, 0).result).toEqual({ winner: 1, reason: 'concession' });
    expect(undo(engine, over)).toEqual(start);
  });
});

describe('a WDF match', () => {
  const { engine } = wdf;
  const start = startMatch(engine, { teams, seed: 'match' });
  const seen = ({ state }) => engine.view(state, 'referee');

  test('records an offense as the act that was sent, and replays its penalty', () => {
    const { record } = playAll(engine, start, tag('A1'));
    expect(record.entries).toEqual([{ action: tag('A1') }]);
    expect(replay(engine, record).frames[0].events).toMatchObject([{ type: 'offense', team: 'A', level: 1 }]);
  });

  test('undoes an offense, which a rewind leaves standing', () => {
    const warned = playAll(engine, start, tag('A1'));
    const rewound = playAll(engine, warned, { type: 'ruling', reason: 'Back', rewindTo: 0 });
    expect(seen(rewound).teams.A.offenses).toBe(1);
    expect(undo(engine, warned)).toEqual(start);
    expect(play(engine, undo(engine, warned), tag('A1')).events).toMatchObject([{ type: 'offense', level: 1 }]);
  });

  test('undoes a rewind', () => {
    const hurt = playAll(engine, start, life('A1', ['A1', 'pay', 500]), endTurn('A1'));
    const rewound = playAll(engine, hurt, { type: 'ruling', reason: 'Back', rewindTo: 0 });
    expect(seen(rewound).players.A1.lp).toBe(8000);
    expect(undo(engine, rewound)).toEqual(hurt);
  });

  test("takes a ruling from the referee alone, and replays it with no sender's name", () => {
    const ruling = { type: 'ruling', reason: 'A slip', lp: { B2: 100 }, step: 0 };
    expect(play(engine, start, ruling, { as: 'A1' }).error.code).toBe('not-allowed');
    const { record } = play(engine, start, ruling, { as: 'referee' }).match;
    expect(seen(replay(engine, record).match).players.B2.lp).toBe(100);
  });

  const withList = (limits) =>
    startMatch(engine, {
      teams: teamsWithDecks,
      cards,
      banlist: { name: 'Spring list', whitelist: false, limits },
      seed: 'match',
    });

  test('checks the decks against the banlist', () => {
    expect(() => withList({ [passcode('B1', 'Giant')]: 1 })).toThrow(error('invalid-setup', /B1 Giant/));
  });

  test('keeps no banlist, and only the cards in the decks', () => {
    const match = withList({ [passcode('B1', 'Unplayed')]: 0 });
    const names = (cards) => cards.map(({ name }) => name).sort();
    expect(names(match.record.setup.cards)).toEqual(names(cards).filter((name) => !name.endsWith('Unplayed')));
    expect(JSON.stringify(match)).not.toMatch(/banlist|Spring list|Unplayed/);
    expect(replay(engine, match.record).match).toEqual(match);
  });
});
