import { play, publicLog, startMatch } from 'tag-team-rules';
import { engine, legalActions, SEATS, view } from 'tag-team-rules/wdf';
import { describe, expect, it } from 'vitest';
import { penalize, ruling } from '../referee/acts.js';
import { teams } from '../support/duel.js';
import { randomFrom } from './random.js';

const start = () => startMatch(engine, { teams, seed: 'log' });
const damage = (seat, amount) => ({ type: 'life', player: 'referee', changes: [{ seat, kind: 'damage', amount }] });

describe("the log's standing", () => {
  it('agrees with the state after any mix of rewinds, penalties and pardons', () => {
    const reached = new Map();
    for (let seed = 0; seed < 24; seed++) {
      const random = randomFrom(seed);
      let match = start();
      let before = [];
      for (let tries = 0; tries < 40; tries++) {
        const was = view(match.state, 'referee');
        const action = randomAction(match.state, was, random);
        const outcome = play(engine, match, action);
        if (!outcome.ok) continue;
        match = outcome.match;
        const log = publicLog(engine, match);
        const seen = view(match.state, 'referee');
        expectAgreement(log, seen);
        for (const [name, isReached] of Object.entries(casesOf(action, was, seen, before, log))) {
          reached.set(name, (reached.get(name) ?? 0) + Number(isReached));
        }
        before = log;
      }
    }
    expect([...reached].filter(([, count]) => count < 5)).toEqual([]);
  }, 60_000);
});

function randomAction(state, { step, waitingFor }, { below, pick }) {
  const [team, seat, rewindTo] = [pick(['A', 'B']), pick(SEATS), below(step || 1)];
  const offenses = { [team]: below(4) };
  const turnOn = waitingFor.flatMap((player) => legalActions(view(state, player)));
  return pick([
    ...Array.from({ length: 3 }, () => pick(turnOn) ?? ruling({ rewindTo })),
    { type: 'end-turn', player: waitingFor[0] },
    { type: 'hot-tag', player: seat },
    damage(seat, pick([500, 3000, 8000])),
    penalize(team, { level: pick([undefined, 2, 4]) }),
    penalize(team, { rewindTo }),
    ruling({ rewindTo }),
    ruling({ offenses }),
    ruling({ offenses, rewindTo }),
    ruling({ offenses, result: null }),
    ruling({ lp: { [seat]: pick([0, 5000]) }, rewindTo: pick([undefined, rewindTo]) }),
    ruling({ result: pick([null, { winner: team }]) }),
  ]);
}

/** Reads the standing events as a client would, knowing nothing of rewinds. */
function expectAgreement(log, seen) {
  const lp = Object.fromEntries(SEATS.map((seat) => [seat, 8000]));
  const offenses = { A: 0, B: 0 };
  const results = [];
  let turn = 1;
  for (const { event } of log.filter(({ standing }) => standing)) {
    if (event.type === 'lp-changed') {
      expect(event.from).toBe(lp[event.player]);
      lp[event.player] = event.to;
    }
    if (event.type === 'eliminated') lp[event.player] = 0;
    if (event.type === 'turn-started') expect(event.turn).toBe(++turn);
    if (event.type === 'offense') offenses[event.team] = event.level;
    if (event.type === 'offenses-set') offenses[event.team] = event.count;
    if (event.type === 'game-ended') results.push(event.result);
  }
  const pardoned = log.filter(({ event }) => event.type === 'offense').map(({ standing }) => !standing);
  expect({ lp, turn, offenses, results, pardoned }).toEqual({
    lp: Object.fromEntries(SEATS.map((seat) => [seat, seen.players[seat].lp])),
    turn: seen.turn,
    offenses: { A: seen.teams.A.offenses, B: seen.teams.B.offenses },
    results: seen.result ? [seen.result] : [],
    pardoned: seen.refereeLog.filter(({ type }) => type === 'offense').map((note) => note.pardoned),
  });
}

function casesOf({ rewindTo }, was, seen, before, log) {
  const rewinds = rewindTo !== undefined;
  const pardons = ({ refereeLog }) => refereeLog.filter((note) => note.pardoned);
  const fourths = (shown) => pardons(shown).filter(({ level }) => level === 4).length;
  const turned = (type, to) =>
    before.some(({ event, standing }, i) => event.type === type && standing !== to && log[i].standing === to);
  return {
    'a loss brought back': turned('lp-changed', true),
    'a turn undone': turned('turn-started', false),
    'a fourth offense pardoned by rewinding': rewinds && fourths(seen) > fourths(was),
    'a pardon with no rewind': !rewinds && pardons(seen).length > pardons(was).length,
    'a rewind past a pardon': was.refereeLog.some(
      (note) =>
        note.step >= rewindTo &&
        pardons(was).some(({ step, team, level }) => step < note.step && note.offenses?.[team] < level),
    ),
    'a repeated penalty struck': turned('penalty-repeated', false),
    'a result overruled with no rewind': !rewinds && turned('game-ended', false),
  };
}
