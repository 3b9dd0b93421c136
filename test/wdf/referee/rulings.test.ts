import { describe, expect, it } from 'vitest';
import { atRoll, opening, tagStage } from '../support/duel.js';
import { refused } from '../support/refused.js';
import { error } from '../support/table-talk.js';
import { concede, gain, hotTag, penalize, roll, ruling, start, tag } from './acts.js';
import { ended, entered, lpChanged, rewound, ruled, table, taggedIn } from './expected.js';

const bIsOut = () => tagStage().play(concede('B2'), concede('B1'));
const aHasFour = () => tagStage().play(penalize('A', { level: 4 }));
const revived = (player) => ({ type: 'revived', player });
const resumed = { type: 'resumed' };

it('[ruling] a ruling needs a reason, and changes only what it names', () => {
  expect(tagStage().refusal({ type: 'ruling' })).toEqual(error('invalid-action', /reason/));
  const duel = tagStage().play(ruling({ lp: {}, active: {}, hotTags: {}, offenses: {} }));
  expect(duel.events).toEqual([ruled]);
  expect(table(duel)).toEqual(table(tagStage()));
});

it('[ruling] it rewinds without a penalty, and then sets the rest', () => {
  const duel = tagStage().play(
    gain('A1'),
    ruling({ rewindTo: 7, lp: { A1: 5 }, active: { B: 'B2' }, hotTags: { B: 3 }, result: { winner: 'B' } }),
  );
  expect(duel.events).toEqual([
    ruled,
    rewound(7),
    lpChanged('A1', 8000, 5, 'ruling'),
    taggedIn('B2', 'ruling'),
    { type: 'hot-tags-set', team: 'B', count: 3 },
    ended('B', 'ruling'),
  ]);
  expect(duel.view.teams).toMatchObject({ A: { offenses: 0 }, B: { offenses: 0 } });
});

describe('[ruling] Life Points', () => {
  it('are set', () => {
    const duel = tagStage().play(ruling({ lp: { A2: 9000, B1: 1 } }));
    expect(duel.events).toEqual([ruled, lpChanged('A2', 8000, 9000, 'ruling'), lpChanged('B1', 8000, 1, 'ruling')]);
    expect(duel.lp).toEqual([8000, 9000, 1, 8000]);
  });

  it('eliminate at 0, and the partner comes in', () => {
    expect(
      tagStage()
        .to('battle')
        .play(ruling({ lp: { A1: 0 } })).events,
    ).toEqual([
      ruled,
      lpChanged('A1', 8000, 0, 'ruling'),
      { type: 'eliminated', player: 'A1', reason: 'ruling' },
      taggedIn('A2', 'elimination'),
      entered('main2'),
    ]);
  });

  it('revive above 0, on the bench', () => {
    const duel = tagStage().play(concede('A1'), ruling({ lp: { A1: 1 } }));
    expect(duel.events).toEqual([ruled, lpChanged('A1', 0, 1, 'ruling'), revived('A1')]);
    expect(duel.view).toMatchObject({ players: { A1: { lp: 1, eliminated: false } }, teams: { A: { active: 'A2' } } });
  });

  it('leave an eliminated player out at 0', () => {
    const duel = tagStage().play(concede('A1'), ruling({ lp: { A1: 0 } }));
    expect([...duel.eventsOf('revived'), ...duel.eventsOf('eliminated')]).toEqual([]);
    expect(duel.view.players.A1.eliminated).toBe(true);
  });

  it('are judged together', () => {
    const duel = tagStage().play(concede('A2'), ruling({ lp: { A1: 0, A2: 100 } }));
    expect(duel.view).toMatchObject({ result: null, teams: { A: { active: 'A2', lp: 100 } } });
  });

  it.each([
    [{ A1: 0, A2: 0 }, 'B'],
    [{ A1: 0, A2: 0, B1: 0, B2: 0 }, null],
  ])('end the duel at %j', (lp, winner) => {
    const duel = tagStage().play(ruling({ lp }));
    expect(duel.eventsOf('game-ended')).toEqual([ended(winner, 'elimination')]);
    expect(duel.view.result).toEqual({ winner, reason: 'elimination' });
  });

  describe('after a rewind to a finished step', () => {
    it('undo a result by elimination', () => {
      const duel = bIsOut().play(ruling({ rewindTo: 7 }), ruling({ rewindTo: 9, lp: { B1: 100 } }));
      expect(duel.view.result).toBeNull();
      expect(duel.events.at(-1)).toEqual(resumed);
    });

    it('end the duel only once if they change nothing about the result', () => {
      const duel = bIsOut().play(ruling({ rewindTo: 7 }), ruling({ rewindTo: 9, lp: { A1: 100 } }));
      expect(duel.eventsOf('game-ended')).toEqual([ended('A', 'elimination')]);
    });

    it('change the result if they put the other team out as well, or instead', () => {
      const again = (lp) => bIsOut().play(ruling({ rewindTo: 7 }), ruling({ rewindTo: 9, lp }));
      expect(again({ A1: 0, A2: 0 }).events.at(-1)).toEqual(ended(null, 'elimination'));
      expect(again({ A1: 0, A2: 0, B1: 1 }).events.at(-1)).toEqual(ended('B', 'elimination'));
    });

    it.each([
      ['A', 'B'],
      ['B', 'A'],
    ])('do not let team %s play on with four offenses', (team, winner) => {
      const counted = bIsOut().play(ruling({ rewindTo: 7 }), penalize(team, { level: 4, rewindTo: 9 }));
      const duel = counted.play(ruling({ rewindTo: 9, lp: { B1: 100 } }));
      expect(duel.view.result).toEqual({ winner, reason: 'offenses' });
      expect(duel.events.at(-1)).toEqual(ended(winner, 'offenses'));
    });

    it('leave a result that the referee declared', () => {
      const duel = tagStage().play(ruling({ result: { winner: 'A' } }), ruling({ result: null }));
      expect(duel.play(ruling({ rewindTo: 8, lp: { B1: 100 } })).view.result).toEqual({
        winner: 'A',
        reason: 'ruling',
      });
    });
  });
});

describe('[ruling] the tagged-in player', () => {
  it('is set, free of charge', () => {
    const duel = tagStage()
      .to('battle')
      .play(ruling({ active: { A: 'A2', B: 'B1' } }));
    expect(duel.events).toEqual([ruled, taggedIn('A2', 'ruling')]);
    expect(duel.view).toMatchObject({
      phase: 'battle',
      teams: { A: { active: 'A2', hotTags: 1 }, B: { active: 'B1' } },
    });
  });

  it('is set only from turn 5', () => {
    for (const duel of [opening(), opening().endTurns(3), atRoll(), atRoll().play(roll(6, 1), start('A1', 'A'))]) {
      expect(duel.refusal(ruling({ active: { B: 'B1' } }))).toEqual(refused('invalid-ruling', 'active-too-early'));
    }
  });

  it('must be of that team', () => {
    expect(tagStage().refusal(ruling({ active: { A: 'B2' } }))).toEqual(error('invalid-action', /active/));
  });

  it('must be living once the Life Points are set', () => {
    const active = { A: 'A2' };
    const error = refused('invalid-ruling', 'active-eliminated', { seat: 'A2' });
    const duel = tagStage().play(concede('A2'));
    expect(duel.check('referee', ruling({ active }))).toEqual({ verdict: 'refused', error });
    expect(tagStage().refusal(ruling({ active, lp: { A2: 0 } }))).toEqual(error);
    expect(duel.play(ruling({ active, lp: { A2: 1 } })).view.teams.A.active).toBe('A2');
  });

  it('overrules a forced tag that is waiting, for that team alone', () => {
    const waiting = tagStage()
      .to('battle')
      .play(penalize('B', { level: 3 }));
    expect(waiting.play(ruling({ active: { B: 'B1' } })).to('main2').view.teams.B.active).toBe('B1');
    expect(waiting.play(ruling({ active: { A: 'A2' } })).to('main2').view.teams.B.active).toBe('B2');
  });

  it('is judged in the game behind a rewind, which check cannot see', () => {
    const early = ruling({ rewindTo: 6, active: { A: 'A2' } });
    expect(tagStage().check('referee', early)).toEqual({ verdict: 'legal' });
    expect(tagStage().refusal(early)).toEqual(refused('invalid-ruling', 'active-too-early'));
    const duel = tagStage().play(concede('A2'), ruling({ rewindTo: 7, active: { A: 'A2' } }));
    expect(duel.view.teams.A.active).toBe('A2');
  });

  it('is judged after the penalties that the rewind applies again', () => {
    const duel = tagStage({ rules: { startingLp: 1500 } }).play(penalize('A', { level: 2 }));
    const action = ruling({ rewindTo: 7, active: { A: 'A1' } });
    expect(duel.refusal(action)).toEqual(refused('invalid-ruling', 'active-eliminated', { seat: 'A1' }));
    expect(duel.play({ ...action, offenses: { A: 1 } }).lp).toEqual([1500, 1500, 1500, 1500]);
  });
});

it('[ruling] Hot Tags left are set', () => {
  const duel = tagStage()
    .to('battle')
    .play(ruling({ hotTags: { A: 2, B: 0 } }));
  expect(duel.view.teams).toMatchObject({ A: { hotTags: 2 }, B: { hotTags: 0 } });
  expect(duel.play(hotTag('A1')).view.teams.A.hotTags).toBe(1);
});

it('[ruling] an offense count is set from 0 to 3, with no penalty', () => {
  const duel = tagStage().play(ruling({ offenses: { B: 3 } }));
  expect(duel.events).toEqual([ruled, { type: 'offenses-set', team: 'B', count: 3, pardoned: [] }]);
  expect(duel.play(tag('B1')).view.result).toEqual({ winner: 'A', reason: 'offenses' });
  for (const B of [-1, 4]) expect(duel.refusal(ruling({ offenses: { B } }))).toEqual(refused('invalid-action'));
});

describe('[ruling] the result', () => {
  it.each(['A', 'B', null])('is declared for %s, even over another', (winner) => {
    for (const before of [opening(), bIsOut(), aHasFour()]) {
      const duel = before.play(ruling({ result: { winner } }));
      expect(duel.events).toEqual([ruled, ended(winner, 'ruling')]);
      expect(duel.view).toMatchObject({ stage: 'over', result: { winner, reason: 'ruling' } });
    }
  });

  it('as declared outranks the Life Points set with it', () => {
    const duel = tagStage().play(ruling({ lp: { A1: 0, A2: 0 }, result: { winner: 'A' } }));
    expect(duel.eventsOf('game-ended')).toEqual([ended('A', 'ruling')]);
  });

  it('once there, must be stated or rewound by any ruling', () => {
    for (const more of [{}, { lp: { B1: 100 } }, { result: undefined }, { rewindTo: undefined }]) {
      expect(bIsOut().refusal(ruling(more))).toEqual(refused('game-over'));
    }
  });

  it('is cleared, and play resumes where it stopped', () => {
    const before = tagStage().to('battle');
    const duel = before.play(ruling({ result: { winner: 'A' } }), ruling({ result: null }));
    expect(duel.events).toEqual([ruled, resumed]);
    expect(table(duel)).toEqual(table(before));
    expect(before.play(ruling({ result: null })).events).toEqual([ruled]);
  });

  it('is not cleared while a team is out', () => {
    const error = refused('invalid-ruling', 'team-out', { team: 'B' });
    expect(bIsOut().refusal(ruling({ result: null }))).toEqual(error);
    expect(tagStage().refusal(ruling({ result: null, lp: { B1: 0, B2: 0 } }))).toEqual(error);
    const duel = bIsOut().play(ruling({ result: null, lp: { B2: 100 } }));
    expect(duel.view).toMatchObject({ stage: 'tag', result: null, teams: { B: { active: 'B2' } } });
  });

  it('is not cleared while a team has four offenses', () => {
    const error = refused('invalid-ruling', 'team-disqualified', { team: 'A' });
    for (const more of [{}, { offenses: { B: 0 } }, { rewindTo: 7 }]) {
      expect(aHasFour().refusal(ruling({ result: null, ...more }))).toEqual(error);
    }
    expect(aHasFour().play(ruling({ result: null, offenses: { A: 3 } })).view.result).toBeNull();
  });
});
