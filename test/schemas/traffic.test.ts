import Ajv from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { publicLog, startMatch } from 'tag-team-rules';
import { joan } from 'tag-team-rules/fighters';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { playedGame, ROSTERS, setup } from '../tag-team/support/arbitraries.js';
import { accepted } from '../tag-team/support/play-out.js';
import { SEATS } from '../wdf/support/cards-in.js';
import { cards, passcode, teamsWithDecks } from '../wdf/support/dealt.js';
import { tagStage, teams } from '../wdf/support/duel.js';
import { nextMove, setups } from '../wdf/support/moves.js';
import { NAMES, published } from './published.js';
import { shipped } from '../tag-team/support/shipped.js';

const ajv = new Ajv({ strict: true, inlineRefs: false, code: { optimize: false } });
const validators = Object.fromEntries(NAMES.map((name) => [name, ajv.compile(published(name))]));
const fits = (name, value) => validators[name](JSON.parse(JSON.stringify(value)));

/** Checks one game's messages, and remembers which types went by. */
function wire(game) {
  const met = { action: new Set(), event: new Set() };
  return {
    send(kind, ...values) {
      const name = `${game}/${kind}`;
      for (const value of values) {
        if (!fits(name, value)) expect.fail(`${JSON.stringify(value)}: ${ajv.errorsText(validators[name].errors)}`);
        met[kind]?.add(value.type);
      }
    },
    unmet(kind) {
      const { oneOf, $defs } = published(`${game}/${kind}`);
      const types = oneOf.map(({ $ref }) => $defs[$ref.split('/').at(-1)].properties.type.const);
      return types.filter((type) => !met[kind].has(type));
    },
  };
}

const [a, b, c, d] = shipped;
const chosen = {
  teams: [
    [a, b],
    [c, d],
  ],
  seed: '',
};

test('Tag Team games fit, with drafts and homebrew Fighters, and use every action and event', () => {
  const { send, unmet } = wire('tag-team');
  const sendViews = (state) => send('view', ...[0, 1, 'spectator'].map((viewer) => tagTeam.view(state, viewer)));
  const sendStep = ({ action, events }) => {
    send('action', action);
    send('event', ...events);
  };

  send('fighter', ...shipped);
  send('setup', { ...chosen, fixed: { buildDecks: [[a.cards.at(-1).id], []], bags: {} } });
  for (const [, roster] of ROSTERS) {
    fc.sample(playedGame(setup(roster)), 50).forEach(({ setup, first, frames }, i) => {
      send('setup', setup);
      frames.forEach(sendStep);
      // Views are large, since each holds the Fighters' definitions.
      if (i < 6) [first, ...frames.map(({ state }) => state)].forEach(sendViews);
    });
  }
  const action = { type: 'concede', player: 1 };
  const { events, state } = accepted(tagTeam.apply(tagTeam.createGame(chosen), action));
  sendStep({ action, events });
  sendViews(state);
  const end = { type: 'end', winner: null, reason: 'out of time' };
  const ended = tagTeam.apply(tagTeam.createGame(chosen), end);
  sendStep({ action: end, events: ended.events });
  sendViews(ended.state);
  send('event', ...publicLog(tagTeam.engine, startMatch(tagTeam.engine, chosen)).map(({ event }) => event));
  expect([unmet('action'), unmet('event')]).toEqual([[], []]);
});

test('WDF duels fit, with and without decks, and use every action and event', () => {
  const { send, unmet } = wire('wdf');
  const viewers = [...SEATS, 'spectator', 'referee'];
  const banlist = { name: 'House list', whitelist: false, limits: { [passcode('A1', 'Unplayed')]: 0 } };
  let malformed = 0;

  fc.sample(fc.tuple(setups, fc.noBias(fc.nat())), 30).forEach(([plain, seed], i) => {
    const setup = i % 2 ? { ...plain, teams: teamsWithDecks, cards, banlist } : plain;
    send('setup', setup);
    let state = wdf.createGame(setup);
    for (let move = 0; move < 400; move++) {
      const { action, as } = nextMove((viewer) => wdf.view(state, viewer), seed + move);
      // As in 1.0.0, the engine takes an empty list for a card of which nothing is said. The schema does not.
      if (/"(card|details|token)":\[\]/.test(JSON.stringify(action))) continue;
      const outcome = wdf.apply(state, action, { as });
      if (outcome.ok) {
        state = outcome.state;
        send('action', action);
        send('event', ...outcome.events);
        if (move % 5 === 0) send('view', wdf.view(state, viewers[move % viewers.length]));
      } else if (!fits('wdf/action', action)) {
        expect(outcome.error.code, JSON.stringify(action)).toBe('invalid-action');
        malformed++;
      }
    }
  });
  expect([unmet('action'), unmet('event')]).toEqual([[], []]);
  expect(malformed).toBeGreaterThan(100);
});

describe('a good value with one bad field is rejected', () => {
  const card = (...effects) => [{ ...joan.cards[0], effects }];
  const seen = tagTeam.view(tagTeam.createGame(chosen), 0);
  const duel = tagStage().view;
  const cases = {
    'tag-team/fighter': [
      joan,
      { format: 99 },
      { id: 'Joan' },
      { id: 'constructor' },
      { power: 100 },
      { cards: [] },
      { cards: card({ type: 'dance' }) },
      { cards: card({ type: 'block', success: [{ type: 'cancel' }] }) },
      { cards: card({ type: 'set-hp', amount: { type: 'half', amount: -1 } }) },
    ],
    'tag-team/setup': [
      chosen,
      { seed: 1 },
      { teams: [[a, b], [c]] },
      {
        teams: [
          [a, b],
          [c, 'joan'],
        ],
      },
      { draft: { roster: shipped } },
    ],
    'tag-team/action': [
      { type: 'build', player: 0, card: 'x', position: 0, bottom: ['y', 'z'] },
      { type: 'lead' },
      { player: 'A1' },
      { card: undefined },
      { position: 0.5 },
      { bottom: ['x', 'y', 'z'] },
      { step: -1 },
    ],
    'tag-team/event': [
      { type: 'healed', fighter: 'joan', amount: 1, cause: { type: 'board', fighter: 'joan' } },
      { type: 'drew' },
      { amount: '1' },
      { cause: { type: 'card', fighter: 'joan' } },
    ],
    'tag-team/view': [
      seen,
      { game: 'wdf' },
      { viewer: 2 },
      { result: undefined },
      { own: { ...seen.own, answer: { type: 'concede', player: 0 } } },
    ],
    'wdf/setup': [
      { teams, seed: '' },
      { seed: 7 },
      { teams: { A: teams.A } },
      { rules: { startingLp: 0 } },
      { banlist: { name: '', whitelist: false, limits: { pot: 0 } } },
    ],
    'wdf/action': [
      { type: 'activate', player: 'A1', card: { name: 'Ring' } },
      { type: 'build' },
      { player: 'referee' },
      { card: { name: ' ' } },
      { card: { top: 'A1', random: 'A1' } },
      { slot: 5 },
    ],
    'wdf/event': [
      { type: 'lp-changed', player: 'A1', from: 1, to: 0, reason: 'pay', by: 'A1' },
      { type: 'healed' },
      { to: 0.5 },
      { reason: 'luck' },
    ],
    'wdf/view': [
      duel,
      { game: 'tag-team' },
      { phase: 'main3' },
      { reports: ['build'] },
      { teams: { ...duel.teams, A: { ...duel.teams.A, spellTraps: [1] } } },
    ],
  };

  test.each(NAMES)('%s', (name) => {
    const [good, ...faults] = cases[name];
    expect(fits(name, good)).toBe(true);
    expect([...faults, { unheardOf: 1 }].filter((fault) => fits(name, { ...good, ...fault }))).toEqual([]);
    expect([null, [], 'text', {}].filter((junk) => fits(name, junk))).toEqual([]);
  });
});
