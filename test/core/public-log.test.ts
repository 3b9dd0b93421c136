import fc from 'fast-check';
import { play, publicLog, replay, startMatch, undo } from 'tag-team-rules';
import { baseSet } from 'tag-team-rules/fighters';
import { engine as tagTeam } from 'tag-team-rules/tag-team';
import { engine as wdf } from 'tag-team-rules/wdf';
import { describe, expect, it, vi } from 'vitest';
import { viaJson } from '../conformance/record.js';
import { randomFrom } from '../wdf/client/random.js';
import { ruling } from '../wdf/referee/acts.js';
import { nextMove, setups } from '../wdf/support/moves.js';

const games = [
  {
    engine: tagTeam,
    setupOf: (seed) => ({ draft: { roster: baseSet }, seed: `log-${seed}` }),
    actionOf: (see, { pick }) => pick(tagTeam.players.flatMap((player) => tagTeam.legalActions(see(player)))),
    cases: ['undo', 'replay', 'earlier match'],
  },
  {
    engine: wdf,
    setupOf: (seed) => fc.sample(setups, { seed, numRuns: 1 })[0],
    actionOf: (see, { below }) =>
      below(8) === 0 ? ruling({ rewindTo: below(see('referee').step || 1) }) : nextMove(see, below(2 ** 30))?.action,
    cases: ['undo', 'replay', 'earlier match', 'rewound', 'not standing'],
  },
];

/** Overwrites whatever is not frozen. */
function spoil(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, child] of Object.entries(value)) {
    spoil(child);
    Reflect.set(value, key, 'spoiled');
  }
}

describe.each(games)('publicLog of $engine.game', ({ engine, setupOf, actionOf, cases }) => {
  /** Plays at random, and spoils every list of events that it is given. */
  function* matchesOf(seed, reached = new Set()) {
    const random = randomFrom(seed);
    const matches = [startMatch(engine, setupOf(seed))];
    for (let move = 0; move < 50; move++) {
      let match = matches.at(-1);
      const kind = ['undo', 'replay', 'earlier match'][random.below(20)];
      if (kind === 'undo') match = undo(engine, match, 1 + random.below(3));
      else if (kind === 'earlier match') match = random.pick(matches.slice(-4));
      else {
        const action = actionOf((viewer) => engine.view(match.state, viewer), random);
        const result = kind === 'replay' ? replay(engine, match.record) : play(engine, match, action);
        if (!result.ok) continue;
        spoil([result.events, result.frame, result.frames]);
        match = result.match;
      }
      reached.add(kind);
      matches.push(match);
      yield match;
    }
  }

  it('equals that of a JSON copy without replaying, whatever the caller did to earlier results', () => {
    const reached = new Set();
    const watched = { ...engine, apply: vi.fn(engine.apply) };
    for (let seed = 0; seed < 4; seed++) {
      for (const match of matchesOf(seed, reached)) {
        const log = publicLog(watched, match);
        expect(log).toEqual(publicLog(engine, viaJson(match)));
        for (const { event, standing } of log) reached.add(standing ? event.type : 'not standing');
        spoil(log);
      }
    }
    expect(watched.apply).not.toHaveBeenCalled();
    expect([...reached]).toEqual(expect.arrayContaining(cases));
  }, 60_000);

  it('replays at most once after a stored match is played on', () => {
    const match = [...matchesOf(0)].at(-1);
    const resumed = undo(engine, viaJson(match));
    const expected = publicLog(engine, undo(engine, match));
    expect(resumed.record.entries.length).toBeGreaterThan(5);
    expect(publicLog(engine, resumed)).toEqual(expected);
    const watched = { ...engine, apply: vi.fn(engine.apply) };
    expect(publicLog(watched, resumed)).toEqual(expected);
    expect(watched.apply).not.toHaveBeenCalled();
  });
});
