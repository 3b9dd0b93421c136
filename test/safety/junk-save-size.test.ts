import fc from 'fast-check';
import { baseSet } from 'tag-team-rules/fighters';
import { createGame, legalActions, parseState, reducer, view } from 'tag-team-rules/tag-team';
import { expect, it } from 'vitest';
import { shippedRoster, choices, setup } from '../tag-team/support/arbitraries.js';
import { playOut } from '../tag-team/support/play-out.js';

const kilobytes = (state) => Buffer.byteLength(JSON.stringify(state)) / 1000;
const savesOf = ({ first, frames }) => [first, ...frames.map(({ state }) => state)];

it('keeps nine in ten saves of base-set games under 30 kB, and all under 80', () => {
  const games = fc.sample(fc.tuple(setup(shippedRoster), choices), 50).map(([setup, picks]) => playOut(setup, picks));
  const sizes = games.flatMap(savesOf).map(kilobytes);
  expect(sizes.filter((size) => size < 30).length / sizes.length).toBeGreaterThan(0.9);
  expect(Math.max(...sizes)).toBeLessThan(80);
});

it('keeps a draft from the whole base set under 80 kB', () => {
  const game = playOut({ draft: { roster: baseSet }, seed: 'x'.repeat(10_000) }, [0]);
  expect(Math.max(...savesOf(game).map(kilobytes))).toBeLessThan(80);
});

it('keeps a game of all 17 rounds under 80 kB', () => {
  // Found by a search for the largest save. Each number is an index into the legal actions.
  const picks = '0 0 0 2 6 10 5 9 3 0 8 9 10 22 10 8 23 24 10 11 6 21 1 36 2 1 0 5 27 4 13 2 32 33 26 48'.split(' ');
  const team = (...ids) => ids.map((id) => baseSet.find((fighter) => fighter.id === id));
  let state = createGame({ teams: [team('joan', 'fey-folk'), team('milady', 'ching-shih')], seed: '242' });
  for (const pick of picks) {
    state = reducer(state, legalActions(view(state, view(state, 'spectator').waitingFor[0]))[pick]);
    expect(kilobytes(state)).toBeLessThan(80);
  }
  expect(view(state, 'spectator')).toMatchObject({ round: 17, result: { reason: 'empty-build-deck' } });
  expect(parseState(JSON.stringify(state))).toEqual({ ok: true, state });
});
