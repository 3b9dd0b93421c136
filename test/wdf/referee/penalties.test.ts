import { describe, expect, it } from 'vitest';
import { atRoll, opening, tagStage } from '../support/duel.js';
import { refused } from '../support/refused.js';
import { attack, concede, enter, gain, hotTag, penalize, roll, ruling, setLp, start, tag } from './acts.js';
import { ended, entered, lpChanged, skipped, table, taggedIn } from './expected.js';

/** The duel after this act is its team's offense of that level. */
const commit = (level, duel, action) => duel.play(ruling({ offenses: { [action.player[0]]: level - 1 } }), action);
const third = (duel, action) => commit(3, duel, action);
const penalty = (duel) => duel.events.slice(1);

it('climbs from a warning to 2,000 LP, a forced tag with a skipped Battle Phase, and the loss', () => {
  const before = tagStage();
  const first = before.play(tag('A1'));
  expect(table(first)).toEqual(table(before));
  const second = first.play(gain('A2'));
  expect(penalty(second)).toEqual([lpChanged('A1', 8000, 6000, 'penalty')]);
  const forced = second.play(hotTag('A1'));
  expect(penalty(forced)).toEqual([taggedIn('A2', 'penalty'), skipped('A')]);
  const fourth = forced.play(attack('A1', 'B1'));
  expect(penalty(fourth)).toEqual([ended('B', 'offenses')]);
  expect(fourth.view).toMatchObject({ stage: 'over', result: { winner: 'B', reason: 'offenses' } });
  expect(fourth.view.teams.A.offenses).toBe(4);
  expect(fourth.lp).toEqual([6000, 8000, 8000, 8000]);
});

it('[ruling] counts offenses per team', () => {
  const duel = tagStage().play(tag('A1'), tag('B1'), tag('A2'));
  expect(duel.view.teams).toMatchObject({ A: { offenses: 2, lp: 14000 }, B: { offenses: 1, lp: 16000 } });
});

it.each([1, 2, 3, 4])('[ruling] the act does not stand at level %i', (level) => {
  expect(commit(level, tagStage().to('battle'), attack('A2', 'B1')).view.teams.B.lp).toBe(16000);
  expect(commit(level, tagStage().to('battle'), hotTag('A2')).view.teams.A.hotTags).toBe(1);
});

describe('[ruling] the 2,000 LP', () => {
  describe.each([
    ['A1', 'A2'],
    ['A2', 'A1'],
    ['B1', 'B2'],
    ['B2', 'B1'],
  ])('with %s tagged in', (active, partner) => {
    it.each([
      ['active', [8000, 8000], [6000, 8000]],
      ['active', [8000, 1], [6000, 1]],
      ['active', [2001, 8000], [1, 8000]],
      ['active', [2000, 8000], [0, 8000]],
      ['active', [500, 8000], [0, 6500]],
      ['active', [500, 700], [0, 0]],
      ['split', [8000, 8000], [7000, 7000]],
      ['split', [400, 8000], [0, 6400]],
      ['split', [8000, 400], [6400, 0]],
      ['split', [8000, 0], [6000, 0]],
      ['split', [1500, 400], [0, 0]],
    ])('under %s takes %j to %j', (lpPenalty, from, to) => {
      const team = active[0];
      const { view, eventsOf } = tagStage({ rules: { lpPenalty } }).play(
        ruling({ active: { [team]: active }, lp: { [active]: from[0], [partner]: from[1] } }),
        penalize(team, { level: 2 }),
      );
      const seats = [active, partner];
      expect(seats.map((seat) => view.players[seat])).toMatchObject(to.map((lp) => ({ lp, eliminated: lp === 0 })));
      expect(eventsOf('lp-changed')).toEqual(
        seats
          .map((seat, i) => lpChanged(seat, from[i], to[i], 'penalty'))
          .filter((change) => change.from !== change.to)
          .sort((a, b) => a.player.localeCompare(b.player)),
      );
    });
  });

  it('can eliminate the tagged-in player, whose partner goes on in Main Phase 2', () => {
    expect(
      penalty(
        commit(
          2,
          tagStage()
            .to('battle')
            .play(setLp({ A1: 500 })),
          gain('A2'),
        ),
      ),
    ).toEqual([
      lpChanged('A1', 500, 0, 'penalty'),
      lpChanged('A2', 8000, 6500, 'penalty'),
      { type: 'eliminated', player: 'A1', reason: 'lp' },
      taggedIn('A2', 'elimination'),
      entered('main2'),
    ]);
  });

  it('can eliminate the team', () => {
    const duel = commit(2, tagStage({ rules: { startingLp: 1000 } }), tag('B1'));
    expect(duel.view.result).toEqual({ winner: 'A', reason: 'elimination' });
  });
});

describe('[ruling] the forced tag', () => {
  it('swaps at once, even to bring in the offender, and spends no Hot Tag', () => {
    const duel = third(tagStage().to('main1'), gain('A2'));
    expect(duel.view).toMatchObject({ phase: 'main1', teams: { A: { active: 'A2', hotTags: 1, forcedIn: null } } });
  });

  it("swaps at once in the other team's turn, outside its Battle Phase", () => {
    expect(penalty(third(tagStage().to('main1'), tag('B1')))).toEqual([taggedIn('B2', 'penalty')]);
  });

  it('swaps at once for the team that won the roll or lost it', () => {
    for (const team of ['A', 'B']) {
      expect(tagStage().play(penalize(team, { level: 3 })).view.teams[team].active).toBe(`${team}2`);
    }
  });

  describe("in the other team's Battle Phase", () => {
    const waiting = (setup) => third(tagStage(setup).to('battle'), tag('B1'));

    it('waits, so the attack still lands on the same player', () => {
      expect(penalty(waiting())).toEqual([{ type: 'tag-forced', player: 'B2' }]);
      expect(waiting().view).toMatchObject({ phase: 'battle', teams: { B: { active: 'B1', forcedIn: 'B2' } } });
      expect(waiting().play(attack('A1', 'B1')).lp).toEqual([8000, 8000, 7000, 8000]);
    });

    it.each([
      ['Main Phase 2', enter('A1', 'main2')],
      ['the End Phase', enter('A1', 'end')],
      ['the end of the turn', { type: 'end-turn', player: 'A1' }],
      ['a Hot Tag', hotTag('A1')],
      ["the attacker's elimination", concede('A1')],
      ["the attackers' own third offense", penalize('A', { level: 3 })],
    ])('happens when %s ends that phase', (_, action) => {
      const duel = waiting().play(action);
      expect(duel.events).toContainEqual(taggedIn('B2', 'penalty'));
      expect(duel.view.teams.B).toMatchObject({ active: 'B2', forcedIn: null });
    });

    it.each([
      ['B1', 'B2'],
      ['B2', 'B1'],
    ])('leaves the survivor in if %s is eliminated first', (out, survivor) => {
      expect(waiting().play(concede(out)).to('main2').view.teams.B).toMatchObject({ active: survivor, forcedIn: null });
    });

    it("is not undone by the defender's Hot Tag", () => {
      expect(waiting({ rules: { hotTagWindow: 'either-turn' } }).play(hotTag('B1')).view.teams.B.active).toBe('B2');
    });
  });

  it("bars a tag in the team's open window, and no later one", () => {
    const duel = third(tagStage().endTurns(), hotTag('B1'));
    expect(duel.view).toMatchObject({ phase: 'tag-window', teams: { B: { active: 'B2', tagBarred: true } } });
    for (const seat of ['B1', 'B2']) expect(duel.refusal(tag(seat))).toEqual(refused('tag-barred'));
    expect(duel.endTurns(2).play(tag('B2')).view.teams.B).toMatchObject({ active: 'B1', offenses: 3 });
  });

  it("bars a tag in the team's next window, and not the other team's", () => {
    const duel = third(tagStage(), tag('A1')).endTurns();
    expect(duel.play(tag('B1')).view.teams.B.active).toBe('B2');
    expect(duel.endTurns().refusal(tag('A2'))).toEqual(refused('tag-barred'));
    expect(duel.endTurns(3).play(tag('A2')).view.teams.A.active).toBe('A1');
  });

  it('leaves only the skip when there is no partner', () => {
    const duel = tagStage().play(concede('A2'), penalize('A', { level: 3 }));
    expect(penalty(duel)).toEqual([skipped('A')]);
    expect(duel.view.teams.A).toMatchObject({ active: 'A1', forcedIn: null, tagBarred: false });
  });
});

describe('[ruling] a third offense before turn 5', () => {
  const mustStart = (seat) => refused('invalid-option', 'forced-starter', { starter: seat });

  it('makes no swap: whoever was not in must start', () => {
    const duel = third(opening(), tag('A1'));
    expect(penalty(duel)).toEqual([{ type: 'tag-forced', player: 'A2' }]);
    expect(duel.view.teams.A).toMatchObject({ active: 'A1', forcedIn: 'A2' });
    const choosing = duel.endTurns(4).play(roll(6, 1));
    expect(choosing.refusal(start('A1', 'A'))).toEqual(mustStart('A2'));
    expect(choosing.play(start('A2', 'A'), start('B1')).view.teams.A).toMatchObject({ active: 'A2', forcedIn: null });
  });

  it.each([
    ['before', (duel) => third(duel, tag('A2')).to('battle')],
    ['during', (duel) => third(duel.to('battle'), tag('A2'))],
  ])("still makes no swap when it comes %s the other team's Battle Phase in turn 4", (_, offend) => {
    const duel = offend(opening().endTurns(3)).to('main2');
    expect(duel.view.teams.A).toMatchObject({ active: 'A2', forcedIn: 'A1' });
    expect(duel.endTurns().play(roll(6, 1)).refusal(start('A2', 'A'))).toEqual(mustStart('A1'));
  });

  it('lets the other start if that player is eliminated by then', () => {
    const duel = third(opening(), tag('A1')).endTurns(4);
    expect(duel.play(concede('A2'), roll(6, 1), start('A1', 'A'), start('B1')).view.teams.A.active).toBe('A1');
  });

  it('binds a team before the roll', () => {
    expect(third(atRoll(), tag('A1')).play(roll(6, 1)).refusal(start('A2', 'A'))).toEqual(mustStart('A1'));
  });

  it("binds the roll's winner before it chooses", () => {
    const duel = third(atRoll().play(roll(6, 1)), tag('A1'));
    expect(penalty(duel)).toEqual([{ type: 'tag-forced', player: 'A1' }]);
    expect(duel.refusal(start('A2', 'A'))).toEqual(mustStart('A1'));
  });

  it("binds the roll's loser after the winner has chosen", () => {
    const duel = third(atRoll().play(roll(6, 1), start('A1', 'A')), tag('B1'));
    expect(duel.refusal(start('B2'))).toEqual(mustStart('B1'));
  });

  it('replaces a starter who is already chosen', () => {
    const duel = third(atRoll().play(roll(6, 1), start('A2', 'A')), tag('A1'));
    expect(penalty(duel)).toEqual([taggedIn('A1', 'penalty')]);
    expect(duel.play(start('B1')).view).toMatchObject({
      turn: 5,
      battleAllowed: false,
      teams: { A: { active: 'A1' } },
    });
  });
});

describe('[ruling] the skipped Battle Phase', () => {
  /** Whether this turn and the following ones have a Battle Phase. */
  const battles = (duel, turns) => Array.from({ length: turns }, (_, i) => duel.endTurns(i).view.battleAllowed);

  it('ends if it is under way, and Main Phase 2 follows', () => {
    const duel = third(tagStage().to('battle'), tag('A1'));
    expect(penalty(duel)).toEqual([taggedIn('A2', 'penalty'), skipped('A'), entered('main2')]);
    expect(battles(duel.endTurns(), 2)).toEqual([true, true]);
  });

  it.each(['tag-window', 'draw', 'standby', 'main1'])("is this turn's in %s", (phase) => {
    const turn6 = tagStage().endTurns();
    const duel = third(phase === 'tag-window' ? turn6 : turn6.to(phase), hotTag('B1'));
    expect(duel.view.phase).toBe(phase);
    expect(duel.refusal(enter('B2', 'battle'))).toEqual(refused('no-battle-phase', 'battle-skipped', { team: 'B' }));
    expect(battles(duel, 3)).toEqual([false, true, true]);
  });

  it.each(['main2', 'end'])("is the next own turn's in %s, which uses it up untried", (phase) => {
    const duel = third(tagStage().to('battle').to(phase), tag('A1'));
    expect(penalty(duel)).toEqual([taggedIn('A2', 'penalty')]);
    expect(duel.view.teams.A.battleSkips).toBe(1);
    expect(duel.endTurns(2).eventsOf('battle-skipped')).toEqual([skipped('A')]);
    expect(battles(duel.endTurns(), 4)).toEqual([true, false, true, true]);
  });

  it("is never the other team's", () => {
    expect(battles(third(tagStage(), tag('B1')), 4)).toEqual([true, false, true, true]);
  });

  it('waits for a turn that could have one', () => {
    const turn5 = third(opening(), tag('A1')).endTurns(4).play(roll(6, 1), start('A2', 'A'), start('B1'));
    expect(battles(turn5, 3)).toEqual([false, true, true]);
  });

  it('can be the one in turn 4', () => {
    const turn4 = third(opening(), tag('B1')).endTurns(3);
    expect(turn4.view).toMatchObject({ battleAllowed: false, teams: { B: { battleSkips: 0 } } });
  });

  it('is skipped once for a third offense that follows a pardoned one, but twice under rules version 2', () => {
    const twice = (setup) => third(third(tagStage(setup), tag('A1')), tag('A1'));
    expect(battles(twice(), 5)).toEqual([false, true, true, true, true]);
    expect(battles(twice({ rulesVersion: 2 }), 5)).toEqual([false, true, false, true, true]);
  });
});
