import { parseState } from 'tag-team-rules/wdf';
import { describe, expect, it } from 'vitest';
import { opening, tagStage } from '../support/duel.js';
import { refused } from '../support/refused.js';
import { error } from '../support/table-talk.js';
import { attack, concede, endTurn, enter, gain, hotTag, penalize, roll, ruling, setLp, start, tag } from './acts.js';
import { ended, lpChanged, penalized, repeated, rewound, ruled, skipped, table, taggedIn } from './expected.js';

// `tagStage()` is at step 7.
const back = (rewindTo) => ruling({ rewindTo });

it("[ruling] any earlier step can be named, and the game is again what that step's view showed", () => {
  const steps = [opening()];
  for (const action of [
    ...['A1', 'B1', 'A2', 'B2'].map(endTurn),
    roll(6, 1),
    start('A1', 'A'),
    start('B1'),
    enter('A1', 'main1'),
    { type: 'normal-summon', player: 'A1', card: { name: 'Brawler', level: 4, atk: 1800, def: 1000 } },
    { type: 'action-card', player: 'B1', card: "Bea's Chair" },
    enter('A1', 'battle'),
    attack('A1', 'B1', 8000),
    hotTag('A1'),
    concede('A1'),
    endTurn('A2'),
    concede('B2'),
    ruling({ result: { winner: null } }),
  ]) {
    steps.push(steps.at(-1).play(action));
  }
  const last = steps.pop();
  for (const [rewindTo, then] of steps.entries()) {
    for (const action of [back(rewindTo), penalize('A', { rewindTo })]) {
      const after = last.play(action);
      expect(table(after)).toEqual(table(then));
      expect(after.view.step).toBe(last.view.step + 1);
    }
  }
});

it.each([7, 8])('[ruling] step %i is not earlier than step 7', (rewindTo) => {
  for (const action of [back(rewindTo), penalize('A', { rewindTo })]) {
    const error = refused('invalid-rewind', 'not-earlier', { current: 7, rewindTo });
    expect(tagStage().refusal(action)).toEqual(error);
    expect(tagStage().check('referee', action)).toEqual({ verdict: 'refused', error });
  }
});

it.each([-1, 1.5, '3', null])('%j is not a step', (rewindTo) => {
  expect(tagStage().refusal(back(rewindTo))).toEqual(error('invalid-action', /rewindTo/));
});

describe('[ruling] penalties given since the step', () => {
  it('are applied again in order, and then the new one; counts never go back', () => {
    const duel = tagStage().play(tag('A1'), tag('B1'), tag('A1'), tag('A1'), penalize('B', { rewindTo: 7 }));
    expect(duel.events).toEqual([
      rewound(7),
      repeated('A', 1),
      repeated('B', 1),
      repeated('A', 2),
      lpChanged('A1', 8000, 6000, 'penalty'),
      repeated('A', 3),
      taggedIn('A2', 'penalty'),
      skipped('A'),
      penalized('B', 2),
      lpChanged('B1', 8000, 6000, 'penalty'),
    ]);
    expect(duel.view.teams).toMatchObject({ A: { offenses: 3 }, B: { offenses: 2 } });
  });

  it("do not include one that the step's view already showed", () => {
    const duel = tagStage().play(penalize('A', { level: 2 }), gain('A1'), back(8));
    expect(duel.events).toEqual([ruled, rewound(8)]);
    expect(duel.lp).toEqual([6000, 8000, 8000, 8000]);
  });

  it('take LP from the same player, while the new one takes it from whoever is in then', () => {
    const tagged = tagStage().to('battle').play(hotTag('A1'));
    expect(tagged.play(penalize('A', { level: 2 }), back(7)).lp).toEqual([8000, 6000, 8000, 8000]);
    expect(tagged.play(penalize('A', { level: 2, rewindTo: 7 })).lp).toEqual([6000, 8000, 8000, 8000]);
  });

  it.each([
    ['active', 'A1', { A1: 500 }, [7500, 6500]],
    ['active', 'A2', { A2: 500 }, [6500, 7500]],
    ['split', 'A1', { A2: 400 }, [6400, 7600]],
    ['split', 'A2', { A1: 400 }, [7600, 6400]],
    // What the team could not pay is still owed by the tagged-in player.
    ['active', 'A1', { A1: 500, A2: 700 }, [6700, 7300]],
    ['active', 'A2', { A1: 700, A2: 500 }, [7300, 6700]],
  ])('keep the shares of a loss under %s with %s in at %j', (lpPenalty, active, lp, after) => {
    const duel = tagStage({ rules: { lpPenalty } }).play(
      ruling({ lp, active: { A: active } }),
      penalize('A', { level: 2 }),
    );
    expect(duel.play(back(7)).lp.slice(0, 2)).toEqual(after);
  });

  it('take from the partner what that player cannot pay at the earlier step', () => {
    const duel = tagStage().play(setLp({ A1: 500 }), setLp({ A1: 8000 }), penalize('A', { level: 2 }), back(8));
    expect(duel.lp).toEqual([0, 6500, 8000, 8000]);
  });

  it('follow the timing of the earlier step', () => {
    const duel = tagStage().play(penalize('A', { level: 3 }), back(0));
    expect(duel.view.teams.A).toMatchObject({ active: 'A1', forcedIn: 'A2', battleSkips: 1 });
  });

  it('include a fourth offense, after which the new one is only counted', () => {
    const duel = tagStage().play(penalize('A', { level: 4 }), penalize('B', { level: 2, rewindTo: 7 }));
    expect(duel.events).toEqual([
      rewound(7),
      { type: 'resumed' },
      repeated('A', 4),
      ended('B', 'offenses'),
      penalized('B', 2),
    ]);
    expect(duel.view.teams.B).toMatchObject({ lp: 16000, offenses: 2 });
  });

  it('include one that was only counted', () => {
    const over = tagStage().play(penalize('A', { level: 4 }), penalize('B', { level: 2, rewindTo: 7 }));
    expect(over.play(ruling({ rewindTo: 7, offenses: { A: 3 } })).lp).toEqual([8000, 8000, 6000, 8000]);
  });
});

describe('[ruling] once there is a result', () => {
  const over = () => tagStage().play(concede('B1'), concede('B2'));

  it('a penalty must rewind', () => {
    expect(over().refusal(penalize('A'))).toEqual(refused('game-over'));
    expect(over().refusal(penalize('A', { rewindTo: undefined }))).toEqual(refused('game-over'));
    expect(over().play(penalize('A', { rewindTo: 8 })).view).toMatchObject({ stage: 'tag', result: null });
  });

  it('a rewind to a finished step restores that result, and the penalty is only counted', () => {
    const duel = over().play(back(7), penalize('A', { level: 4, rewindTo: 9 }));
    expect(duel.events).toEqual([rewound(9), ended('A', 'elimination'), penalized('A', 4)]);
    expect(duel.view).toMatchObject({ result: { winner: 'A', reason: 'elimination' }, teams: { A: { offenses: 4 } } });
  });
});

describe('[ruling] nested rewinds', () => {
  const nested = () =>
    tagStage().play(
      setLp({ B1: 1000 }), // 7
      penalize('A', { level: 2 }), // 8
      penalize('B', { level: 2, rewindTo: 7 }), // 9
      setLp({ B2: 3000 }), // 10
      back(9), // 11
      gain('A1'), // 12
    );

  it.each([
    [0, [6000, 8000, 6000, 8000]],
    [7, [6000, 8000, 6000, 8000]],
    [8, [6000, 8000, 0, 7000]],
    [9, [6000, 8000, 0, 7000]],
    [10, [6000, 8000, 6000, 8000]],
    [11, [6000, 8000, 6000, 3000]],
    [12, [6000, 8000, 0, 7000]],
  ])('reach step %i, even one that was rewound away, with each penalty paid once', (step, lp) => {
    expect(nested().play(back(step)).lp).toEqual(lp);
    expect(nested().play(back(7), back(step), back(step)).lp).toEqual(lp);
  });

  it('survive a save', () => {
    const { state } = nested().play(ruling({ rewindTo: 11, offenses: { A: 0 } }));
    expect(parseState(JSON.stringify(state))).toEqual({ ok: true, state });
  });
});
