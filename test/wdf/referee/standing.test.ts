import { play, publicLog, startMatch } from 'tag-team-rules';
import { engine } from 'tag-team-rules/wdf';
import { describe, expect, it } from 'vitest';
import { teams } from '../support/duel.js';
import { penalize, ruling } from './acts.js';

const played = (setup, actions) =>
  actions.reduce(
    (match, action) => {
      const outcome = play(engine, match, action);
      if (!outcome.ok) throw new Error(outcome.error.message);
      return outcome.match;
    },
    startMatch(engine, { teams, seed: 'log', ...setup }),
  );
const linesOf = (match) =>
  publicLog(engine, match).map(({ step, event, standing }) => `${step} ${standing ? '' : '~'}${event.type}`);
const lines = (...actions) => linesOf(played({}, actions));

const damage = (seat, amount) => ({ type: 'life', player: 'referee', changes: [{ seat, kind: 'damage', amount }] });

describe("the log's standing", () => {
  it('brings back what an earlier rewind undid', () => {
    expect(lines(damage('A1', 1), ruling({ rewindTo: 0 }), damage('B1', 2), ruling({ rewindTo: 1 }))).toEqual([
      '0 lp-changed',
      '1 ~ruling',
      '1 ~rewound',
      '2 ~lp-changed',
      '3 ruling',
      '3 rewound',
    ]);
  });

  it('leaves one winner when a fourth offense is pardoned by rewinding', () => {
    expect(
      lines(penalize('A', { level: 4 }), ruling({ rewindTo: 0, offenses: { A: 3 } }), penalize('B', { level: 4 })),
    ).toEqual([
      '0 ~offense',
      '0 ~game-ended',
      '1 ruling',
      '1 offenses-set',
      '1 rewound',
      '1 resumed',
      '2 offense',
      '2 game-ended',
    ]);
  });

  it('keeps a pardon that a rewind goes past', () => {
    expect(lines(penalize('A', { level: 2 }), ruling({ offenses: { A: 0 } }), ruling({ rewindTo: 0 }))).toEqual([
      '0 ~offense',
      '0 ~lp-changed',
      '1 ruling',
      '1 offenses-set',
      '1 ~penalty-lifted',
      '1 ~lp-changed',
      '2 ruling',
      '2 rewound',
    ]);
  });

  it('keeps an offense that a rewind goes past, and counts its loss once', () => {
    expect(lines(penalize('A', { level: 2 }), ruling({ rewindTo: 0 }))).toEqual([
      '0 offense',
      '0 ~lp-changed',
      '1 ruling',
      '1 rewound',
      '1 penalty-repeated',
      '1 lp-changed',
    ]);
  });

  it('keeps a pardoned loss of Life Points, and the event that gives them back', () => {
    expect(lines(penalize('A', { level: 2 }), ruling({ offenses: { A: 0 } }))).toEqual([
      '0 ~offense',
      '0 lp-changed',
      '1 ruling',
      '1 offenses-set',
      '1 penalty-lifted',
      '1 lp-changed',
    ]);
  });

  it('strikes a repeated penalty once it is pardoned, or its rewind is undone', () => {
    const repeated = (...later) =>
      lines(penalize('A', { level: 2 }), ruling({ rewindTo: 0 }), ...later).filter((line) =>
        /^1 .*repeated/.test(line),
      );
    expect(repeated(ruling({ offenses: { A: 2 } }))).toEqual(['1 penalty-repeated']);
    expect(repeated(ruling({ offenses: { A: 1 } }))).toEqual(['1 ~penalty-repeated']);
    expect(repeated(ruling({ rewindTo: 1 }))).toEqual(['1 ~penalty-repeated']);
  });

  it('strikes a repeated penalty that is lifted although the count stays above it', () => {
    const log = lines(
      penalize('A', { level: 2 }),
      penalize('A', { level: 3 }),
      ruling({ rewindTo: 0 }),
      ruling({ pardon: 0 }),
    );
    expect(log.filter((line) => /repeated/.test(line))).toEqual(['2 ~penalty-repeated', '2 penalty-repeated']);
  });

  it('strikes a repeated penalty that is pardoned under rules version 2, which lifts nothing', () => {
    const actions = [penalize('A', { level: 2 }), ruling({ rewindTo: 0 }), ruling({ offenses: { A: 1 } })];
    expect(linesOf(played({ rulesVersion: 2 }, actions))).toContain('1 ~penalty-repeated');
  });

  it('keeps an offense that a lower count does not reach', () => {
    expect(
      lines(penalize('A', { level: 1 }), penalize('A', { level: 2 }), ruling({ offenses: { A: 1 } })).filter((line) =>
        /offense$/.test(line),
      ),
    ).toEqual(['0 offense', '1 ~offense']);
  });

  it('strikes a result that a ruling replaces or clears', () => {
    const results = (result) =>
      lines(ruling({ result: { winner: 'A' } }), ruling({ result })).filter((line) => /ended/.test(line));
    expect(results({ winner: 'B' })).toEqual(['0 ~game-ended', '1 game-ended']);
    expect(results(null)).toEqual(['0 ~game-ended']);
  });

  it('strikes a pardoned game loss that a rewind goes back to', () => {
    const log = lines(penalize('A', { level: 4 }), ruling({ pardon: 0 }), ruling({ rewindTo: 1 }));
    expect(log.filter((line) => /ended/.test(line))).toEqual(['0 ~game-ended']);
  });

  it('is empty before the first action', () => {
    expect(lines()).toEqual([]);
  });
});
