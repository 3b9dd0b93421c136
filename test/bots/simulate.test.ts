import fc from 'fast-check';
import { randomBot, simulate } from 'tag-team-rules/bots';
import { bodvar, feyFolk, joan, wongFeiHung } from 'tag-team-rules/fighters';
import { apply, knockOut, view } from 'tag-team-rules/tag-team';
import { describe, expect, it, vi } from 'vitest';
import { batchedRandom } from '../../src/bots/simulate.js';
import { answerAtRandom } from '../../src/bots/random.js';
import { createRandom, keyOf, seedFrom } from '../../src/core/random.js';
import { startGame, storeGame } from '../../src/tag-team/stepper.js';
import { thrownBy } from '../tag-team/game/play.js';
import { holds } from '../tag-team/properties/support/holds.js';
import { teamsSetup } from '../tag-team/support/arbitraries.js';
import { accepted } from '../tag-team/support/play-out.js';
import { fighter, ROSTERS } from './support.js';

const teams = [
  [joan, feyFolk],
  [bodvar, wongFeiHung],
];
const run = { teams, games: 12, seed: 'a secret' };
const bots = [randomBot(), randomBot()];
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Adds two runs, field by field. */
function add(a = 0, b = 0) {
  if (Array.isArray(a)) return a.map((each, i) => each + b[i]);
  if (typeof a === 'number') return a + b;
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, add(a[key], b[key])]));
}

/** Game 0 of a seed, played through `apply`: its totals, and whether a board asked for a choice in mid-fight. */
function throughApply({ teams, seed }, answer) {
  const random = batchedRandom(createRandom(keyOf(seed), 0));
  let state = storeGame(startGame(teams.flat(), random, {}));
  const events = [];
  let paused = false;
  while (!state.result) {
    const seen = view(state, view(state, 0).waitingFor[0]);
    const outcome = accepted(apply(state, answer(seen, random)));
    paused ||= seen.stage === 'choose' && seen.round > 0;
    events.push(...outcome.events);
    state = outcome.state;
  }
  const { round, result } = view(state, 0);
  const totals = {
    games: 1,
    wins: [0, 1].map((player) => Number(result.winner === player)),
    draws: Number(result.winner === null),
    turns: events.filter(({ type }) => type === 'turn-ended').length,
    rounds: round,
    reasons: { [result.reason]: 1 },
  };
  return { totals, paused };
}

describe.each([
  ['without bots', {}],
  ['with bots', { bots }],
])('simulate %s', (_, players) => {
  const options = { ...run, ...players };

  it('counts every game once', () => {
    const { games, wins, draws, reasons } = simulate(options);
    expect([games, sum([...wins, draws]), sum(Object.values(reasons))]).toEqual([12, 12, 12]);
  });

  it('credits the winner', () => {
    const [mate, foe, second] = ['mate', 'foe', 'second'].map((id) => fighter(id));
    const winners = [fighter('champion', { start: [knockOut('opponent')] }), mate];
    expect(simulate({ ...options, teams: [winners, [foe, second]] })).toMatchObject({ wins: [12, 0], rounds: 12 });
    expect(simulate({ ...options, teams: [[foe, second], winners] })).toMatchObject({ wins: [0, 12], rounds: 12 });
  });

  it('draws a game in which nobody is hurt', () => {
    // 18 cards allow 16 Builds, so the Fight steps have 2, 3, … 18 turns.
    const idle = ['ab', 'xy'].map((ids) => [...ids].map((id) => fighter(id)));
    expect(simulate({ ...options, teams: idle, games: 2 })).toEqual({
      games: 2,
      wins: [0, 0],
      draws: 2,
      turns: 2 * 170,
      rounds: 2 * 17,
      reasons: { 'empty-build-deck': 2 },
    });
  });

  it('splits by firstGame into parts that add up to the whole', () => {
    const part = (firstGame, games) => simulate({ ...options, firstGame, games });
    expect([part(5, 7), part(0, 1), part(1, 4)].reduce(add)).toEqual(simulate(options));
  });

  it('plays other games for another seed or firstGame', () => {
    const changes = [{}, { seed: 'another' }, { firstGame: 12 }, { firstGame: 2 ** 32 }];
    expect(new Set(changes.map((change) => JSON.stringify(simulate({ ...options, ...change })))).size).toBe(4);
  });

  it('gives zeros for no games', () => {
    const zeros = { games: 0, wins: [0, 0], draws: 0, turns: 0, rounds: 0, reasons: {} };
    expect(simulate({ ...options, games: 0 })).toEqual(zeros);
  });
});

describe.each(ROSTERS)('simulate over %s', (_, roster) => {
  it('counts the turns, rounds and result of the same game played through apply', () => {
    const setups = fc.noBias(teamsSetup(roster));
    holds(setups, { runs: 20, floors: { 'mid-fight choice': 2 } }, (setup, hit) => {
      const alone = throughApply(setup, ({ own, viewer }, random) => answerAtRandom(own.prompt, viewer, random));
      expect(simulate({ ...setup, games: 1 })).toEqual(alone.totals);
      hit('mid-fight choice', alone.paused);

      const bot = (seen) => randomBot()(seen, 'its own');
      expect(simulate({ ...setup, games: 1, bots: [bot, bot] })).toEqual(throughApply(setup, bot).totals);
    });
  });
});

describe('onProgress', () => {
  it.each([
    ['without bots', { games: 1001 }],
    ['with bots', { games: 3, bots }],
  ])('counts up to the games of this call, %s', (_, options) => {
    const onProgress = vi.fn();
    simulate({ ...run, ...options, firstGame: 5000, onProgress });
    const { calls } = onProgress.mock;
    expect(calls.length).toBeGreaterThan(1);
    calls.forEach(([played, games], i) => {
      expect(played).toBeGreaterThan(calls[i - 1]?.[0] ?? 0);
      expect(games).toBe(options.games);
    });
    expect(calls.at(-1)[0]).toBe(options.games);
  });
});

describe('bad options', () => {
  it.each([
    ['games', { games: -1 }],
    ['games', { games: 1.5 }],
    ['games', { games: Infinity }],
    ['games', { games: undefined }],
    ['seed', { seed: 7 }],
    ['firstGame', { firstGame: -1 }],
    ['bots[1]', { bots: [randomBot(), 'greedy'] }],
    ['onProgress', { onProgress: true }],
    ['teams', { teams: undefined }],
    ['teams[1][0]', { teams: [teams[0], teams[0]] }],
    ['teams[1][1]', { teams: [teams[0], [bodvar, 'shango']] }],
  ])('are refused at %s: case %#', (path, change) => {
    expect(thrownBy(() => simulate({ ...run, ...change }))).toMatchObject({ code: 'invalid-setup', path });
  });

  it.each([
    ['none', undefined],
    ['one bot', { ...run, bots: [randomBot()] }],
    ['a misspelt name', { ...run, firstgame: 3 }],
  ])('are refused: %s', (_, options) => {
    expect(thrownBy(() => simulate(options)).code).toBe('invalid-setup');
  });
});

describe('a bot in simulate', () => {
  const against = (bot) => simulate({ ...run, bots: [randomBot(), bot] });

  it.each([
    ['an illegal action', () => ({ type: 'lead', player: 1, fighter: 'joan' })],
    ["an action in the other's name", () => ({ type: 'concede', player: 0 })],
    ['a stale action', (seen, seed) => ({ ...randomBot()(seen, seed), step: seen.step + 1 })],
    ['no action', () => undefined],
  ])('is named for %s', (_, bot) => {
    const { code, message } = thrownBy(() => against(bot));
    expect(code).toBe('invalid-bot');
    expect(message).toContain('Player 1');
  });

  it('may leave out the step', () => {
    const stepless = (seen, seed) => JSON.parse(JSON.stringify({ ...randomBot()(seen, seed), step: undefined }));
    expect(against(stepless)).toEqual(against(randomBot()));
  });

  it('may concede', () => {
    expect(against(() => ({ type: 'concede', player: 1 }))).toMatchObject({
      wins: [12, 0],
      reasons: { concession: 12 },
    });
  });

  it("gets its own view and a fresh seed, never the game's", () => {
    const spies = bots.map((bot) => vi.fn(bot));
    simulate({ ...run, games: 2, bots: spies });
    spies.forEach(({ mock }, player) => {
      expect(new Set(mock.calls.map(([{ viewer }]) => viewer))).toEqual(new Set([player]));
    });
    const calls = spies.flatMap(({ mock }) => mock.calls);
    expect(new Set(calls.map(([, seed]) => seed)).size).toBe(calls.length);
    const given = JSON.stringify(calls);
    expect([run.seed, seedFrom(run.seed)].filter((secret) => given.includes(secret))).toEqual([]);
  });
});

describe('onGame', () => {
  it.each([
    ['random play', undefined],
    ['bots', [randomBot(), randomBot()]],
  ])('reports each game of %s, and changes none', (_, bots) => {
    const games = [];
    const totals = simulate({ ...run, bots, firstGame: 5, onGame: (game) => games.push(game) });
    expect(totals).toEqual(simulate({ ...run, bots, firstGame: 5 }));
    expect(games.map(({ game }) => game)).toEqual(Array.from({ length: run.games }, (_, i) => 5 + i));
    expect([0, 1].map((player) => games.filter(({ result }) => result.winner === player).length)).toEqual(totals.wins);
    for (const player of [0, 1]) {
      const decks = games.map(({ fightDecks, removed }) => [...fightDecks[player], ...removed[player]]);
      // A Fight Deck has two cards in round 1, and gains one in each later round.
      expect(decks.flat()).toHaveLength(totals.rounds + run.games);
      expect(teams[player].flatMap(({ cards }) => cards.map(({ id }) => id))).toEqual(
        expect.arrayContaining(decks.flat()),
      );
    }
  });

  it('must be a function', () => {
    expect(() => simulate({ ...run, onGame: true })).toThrow(/onGame/);
  });
});
