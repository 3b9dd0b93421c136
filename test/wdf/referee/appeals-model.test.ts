// Offenses, escalations, pardons, new counts and rewinds in any order, checked against a model of the referee's rules.
// The duel stays in turn 5, so that no skipped Battle Phase is ever used up.
import assert from 'node:assert/strict';
import { play, publicLog, startMatch } from 'tag-team-rules';
import { engine, view } from 'tag-team-rules/wdf';
import { test } from 'vitest';
import { holds } from '../../tag-team/properties/support/holds.js';
import { TEAMS } from '../support/cards-in.js';
import { teams } from '../support/duel.js';
import { moveSeeds } from '../support/moves.js';
import { countOf, hasLevel, recordAfter } from '../support/offense-record.js';
import { rngFrom } from '../support/rng.js';
import { endTurn, penalize, roll, ruling, start, tag } from './acts.js';

const OPENING = [...['A1', 'B1', 'A2', 'B2'].map(endTurn), roll(6, 1), start('A1', 'A'), start('B1')];

/** An action that the rules allow. */
function nextAction(records, step, rng) {
  const loser = TEAMS.find((team) => countOf(records[team]) === 4);
  const team = loser ?? rng.pick(['A', 'A', 'B']);
  const count = countOf(records[team]);
  const offense = rng.pick(records[team].filter(({ isOffense }) => isOffense));
  const rewind = step > OPENING.length && { rewindTo: OPENING.length + rng.below(step - OPENING.length) };
  const maybeRewind = rng.odds(0.25) && rewind;
  const damage = { type: 'life', player: 'referee', changes: [{ seat: `${team}2`, kind: 'damage', amount: 10 }] };
  const liftsLoss = (action) => countOf(recordAfter(records[team], team, action, step)) < 4;
  const pardon = offense && ruling({ pardon: offense.step, ...maybeRewind });
  return rng.weighted([
    [loser ? 0 : 4, tag(`${team}1`)],
    [loser ? 0 : 2, penalize(team, maybeRewind)],
    [loser ? 0 : 2, penalize(team, { level: count + 1 + rng.below(4 - count), ...maybeRewind })],
    [loser ? 0 : 1, damage],
    [pardon && (maybeRewind || liftsLoss(pardon)) ? 3 : 0, pardon],
    [1, ruling({ offenses: { [team]: rng.below(4) }, ...maybeRewind })],
    [rewind ? 2 : 0, ruling(rewind)],
  ]);
}

const asPenalty = (action) => (action.type === 'tag' ? penalize(action.player[0]) : action);

function played(match, action) {
  const outcome = play(engine, match, action);
  assert.ifError(outcome.error);
  return outcome.match;
}

function assertAgrees(match, records, reports) {
  const seen = view(match.state, 'spectator');
  const standing = (type) => publicLog(engine, match).filter((line) => line.standing && line.event.type === type);
  const loser = TEAMS.find((team) => countOf(records[team]) === 4);
  assert.deepEqual(seen.result, loser ? { winner: loser === 'A' ? 'B' : 'A', reason: 'offenses' } : null);
  assert.equal(standing('game-ended').length, loser ? 1 : 0);

  for (const team of TEAMS) {
    const record = records[team];
    const offenses = record.filter(({ isOffense }) => isOffense).map(({ step, level }) => [step, level]);
    const notes = seen.refereeLog.filter((note) => note.type === 'offense' && note.team === team && !note.pardoned);
    assert.equal(seen.teams[team].offenses, countOf(record));
    assert.deepEqual(
      notes.map(({ step, level }) => [step, level]),
      offenses,
    );
    assert.deepEqual(
      standing('offense').flatMap(({ step, event }) => (event.team === team ? step : [])),
      offenses.map(([step]) => step),
    );
    const changes = standing('lp-changed').filter(({ event }) => event.player[0] === team);
    assert.equal(
      changes.reduce((lp, { event }) => lp + event.to - event.from, 16000),
      seen.teams[team].lp,
      'LP in the log',
    );

    // Once the duel is over, penalties are only counted.
    if (loser) continue;
    const damage = 10 * reports.filter((each) => each === team).length;
    assert.equal(seen.teams[team].lp, 16000 - damage - (hasLevel(record, 2) ? 2000 : 0), `LP of ${team}`);
    const skipsBattle = seen.teams[team].battleSkips > 0 || (team === 'A' && !seen.battleAllowed);
    assert.equal(skipsBattle, hasLevel(record, 3), `skip of ${team}`);
    assert.equal(seen.teams[team].tagBarred, hasLevel(record, 3), `tag ban of ${team}`);
  }
}

test("the counts, the log's standing and the penalties in force agree with the model", () => {
  const floors = {
    ...{ offense: 100, escalation: 40, 'rewind past a pardon': 50, 'count lowered': 15, 'count raised': 10 },
    ...{ 'level 2 lifted': 15, 'level 3 lifted': 15, 'level 4 lifted': 15, 'earlier offense pardoned': 15 },
    ...{ 'escalation keeps its level': 5, 'pardon with a rewind': 15, 'rewind of damage': 5 },
  };
  const opened = OPENING.reduce(played, startMatch(engine, { teams, seed: 'appeals' }));
  holds(moveSeeds(24), { runs: 150, floors }, (seeds, hit) => {
    let match = opened;
    let records = { A: [], B: [] };
    // By step: the teams that had taken damage, on the line of play that led there.
    const reportsAt = { [OPENING.length]: [] };
    const sent = [];
    for (const seed of seeds) {
      const step = OPENING.length + sent.length;
      const action = nextAction(records, step, rngFrom(seed));
      const before = records;
      records = Object.fromEntries(
        TEAMS.map((team) => [team, recordAfter(before[team], team, asPenalty(action), step)]),
      );
      const reports = [...reportsAt[action.rewindTo ?? step], ...(action.changes ?? []).map(({ seat }) => seat[0])];
      reportsAt[step + 1] = reports;
      hit(
        'rewind past a pardon',
        sent.some(({ pardon }, i) => pardon && OPENING.length + i >= action.rewindTo),
      );
      sent.push(action);
      try {
        match = played(match, action);
        assertAgrees(match, records, reports);
      } catch (cause) {
        throw new Error(`From step ${OPENING.length}: ${JSON.stringify(sent)}`, { cause });
      }

      hit('offense', action.type === 'tag');
      hit('escalation', action.level !== undefined);
      hit('pardon with a rewind', action.pardon && action.rewindTo);
      hit('rewind of damage', reports.length < reportsAt[step].length);
      for (const team of TEAMS) {
        const [was, now] = [before[team], records[team]];
        for (const level of [2, 3, 4]) hit(`level ${level} lifted`, hasLevel(was, level) && !hasLevel(now, level));
        hit('count lowered', action.offenses?.[team] < countOf(was));
        hit('count raised', action.offenses?.[team] > countOf(was));
        const later = now.length < was.length ? now.filter((entry) => entry.step > action.pardon) : [];
        hit('earlier offense pardoned', later.length > 0);
        hit(
          'escalation keeps its level',
          later.some(({ isOffense, isFixed }) => isOffense && isFixed),
        );
      }
    }
  });
});
