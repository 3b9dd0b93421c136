import { replay, startMatch } from 'tag-team-rules';
import * as tagTeam from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { accepted } from '../tag-team/support/play-out.js';
import { rngFrom } from '../wdf/support/rng.js';
import { finishGame, reload } from './support/carry-on.js';
import { create, nest, safely } from './support/junk.js';

const { createGame, createPosition, defineFighter, parseFighter, view } = tagTeam;

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const longId = (start, i) => `${start}-${i}-`.padEnd(48, 'x');
const gain = (counter, amount) => ({ type: 'gain-counter', counter, amount });
const MOST = { type: 'times', left: { type: 'times', left: 99, right: 99 }, right: 99 };

/** A Fighter whose ten cards all do `effects`. */
const definition = (id, { effects = [], ...board }) => ({
  format: 1,
  id,
  name: id,
  power: 1,
  health: { max: 99, start: 50 },
  cards: [{ id: 'card', name: 'Card', copies: 10, starting: true, effects }],
  ...board,
});

function teamsOf(board) {
  const four = times(4, (i) => defineFighter(definition(longId('brew', i), board)));
  return [four.slice(0, 2), four.slice(2)];
}

const dial = (max, icons) => ({ counters: [{ id: 'dial', max, loopsTo: 0, icons }] });
const everySpace = times(99, (i) => i + 1);

describe('effects that feed each other or multiply', () => {
  const heal = { type: 'heal', amount: 1, target: 'you' };
  const hurt = { type: 'damage', amount: 1, target: 'you' };
  const again = times(12, () => gain('dial', MOST));
  const bounce = (effects) => ({
    health: {
      max: 99,
      start: 50,
      icons: [
        { at: [49], effects: [heal] },
        { at: [50], effects },
      ],
    },
  });

  it.each([
    ['two Health icons', { effects: [hurt], ...bounce([hurt]) }],
    [
      'a dial that turns itself',
      { effects: [gain('dial', 1)], ...dial(1, [{ at: [0, 1], effects: [gain('dial', 1)] }]) },
    ],
    ['immediate icons', { effects: again, ...dial(1, [{ at: [0, 1], immediate: true, effects: again }]) }],
    ['a setup', { setup: [hurt], ...bounce([hurt]) }],
    ['icons that wait until last', { effects: [hurt], ...bounce([{ type: 'last', effects: [hurt] }]) }],
    [
      'icons on every space',
      {
        effects: again,
        ...dial(
          99,
          times(8, () => ({ at: everySpace, effects: again })),
        ),
      },
    ],
    [
      'icons that do nothing',
      {
        effects: again,
        ...dial(
          99,
          times(8, () => ({ at: everySpace, effects: [] })),
        ),
      },
    ],
  ])('end in a draw, in a save that loads: %s', (_, board) => {
    const states = finishGame(createGame({ teams: teamsOf(board), seed: 'loop' }), rngFrom(1));
    const { result, round, lastFight } = view(states.at(-1), 'spectator');
    expect(result).toEqual({ winner: null, reason: 'endless-turn' });
    expect(round).toBeLessThanOrEqual(1);
    expect(lastFight?.events.length ?? 0).toBeLessThan(20_000);
    reload(tagTeam, states.at(-1));
  });

  it('save after Attacks that add up to more than any one Power', () => {
    const attacks = times(12, () => ({ type: 'attack' }));
    const state = createGame({ teams: teamsOf({ effects: attacks }), seed: 'strong' });
    const strongest = { ...state, pieces: state.pieces.map((own) => ({ ...own, power: 1e9 })) };
    const last = finishGame(accepted(tagTeam.parseState(strongest)).state, rngFrom(1)).at(-1);
    expect(view(last, 'spectator').result).toEqual({ winner: null, reason: 'double-defeat' });
    reload(tagTeam, last);
  });
});

describe('a Fighter at the limits', () => {
  const accepts = (board) => safely(() => parseFighter(definition('edge', board))).ok;
  const healing = (amount) => ({ effects: [{ type: 'heal', amount, target: 'you' }] });

  it('may print 99, and have 12 effects in a list and 8 parts of a kind, but no more', () => {
    const effects = (count) => ({ effects: times(count, () => ({ type: 'attack' })) });
    const counters = (count) => ({ counters: times(count, (i) => ({ id: `c${i}`, max: 1 })) });
    expect([healing(99), effects(12), counters(8)].map(accepts)).toEqual([true, true, true]);
    expect([healing(100), effects(13), counters(9)].map(accepts)).toEqual([false, false, false]);
  });

  it('can be saved in a game and a record when it is nested 24 levels deep', () => {
    const halved = (count) => healing(nest(count, (amount) => ({ type: 'half', amount }), 99));
    expect([19, 20].map((count) => accepts(halved(count)))).toEqual([true, false]);
    const setup = { draft: { roster: teamsOf(halved(19)).flat() }, seed: 'deep' };
    expect(finishGame(createGame(setup), rngFrom(1)).length).toBeGreaterThan(30);
    expect(replay(tagTeam.engine, JSON.stringify(startMatch(tagTeam.engine, setup).record)).ok).toBe(true);
  });

  it('is refused as too large when a few shared parts stand for millions', () => {
    const amount = nest(18, (half) => ({ type: 'plus', left: half, right: half }), 1);
    expect(parseFighter(definition('edge', healing(amount))).error.code).toBe('too-large');
  });

  it.each(['constructor', 'prototype'])('may not call a part %j, which a save would drop', (id) => {
    const { error } = parseFighter(definition('edge', { counters: [{ id, max: 3, start: 1 }] }));
    expect(error).toMatchObject({ code: 'invalid-fighter', path: 'counters[0].id' });
  });

  it('keeps a message short that could list all its parts', () => {
    const tokens = times(8, (i) => ({ id: longId('token', i), supply: 1 }));
    const counters = times(8, (i) => ({ id: longId('counter', i), max: 1 }));
    const bags = times(8, (i) => ({
      id: longId('bag', i),
      counter: longId('planted', i),
      tokens: [{ id: 't', copies: 1, effects: [] }],
    }));
    const roster = times(64, (i) => defineFighter(definition(longId('brew', i), { tokens, counters, bags })));
    const teams = [[{ fighter: roster[0], counters: { nothing: 1 } }, roster[1]], roster.slice(2, 4)];
    expect(safely(() => createPosition({ teams })).error.code).toBe('invalid-setup');
    const setup = { draft: { roster }, seed: '', fixed: { bags: { nothing: [] } } };
    expect(safely(() => create(tagTeam.engine, setup)).error.code).toBe('invalid-setup');
  });
});
