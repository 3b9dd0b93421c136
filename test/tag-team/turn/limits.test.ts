import {
  afterwards,
  all,
  atLeast,
  attack,
  damage,
  gainCounter,
  gainPower,
  heal,
  loseCounter,
  plus,
  power,
  times,
  when,
} from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { duel, event, iconOn } from '../support/homebrew.js';

const ENDLESS = { winner: null, reason: 'endless-turn' };

describe('under rules version 1, a side has 2,000 effects a turn', () => {
  // One effect, and on a dial of a single space as many laps as steps.
  const spin = (steps) => gainCounter('dial', plus(times(99, Math.min(99, Math.floor(steps / 99))), steps % 99));
  const dial = (more) => ({ counters: [{ id: 'dial', max: 1, start: 1, loopsTo: 1, ...more }] });
  const play = (effects, board = dial()) => duel(effects, [], { hero: board, rulesVersion: 1 });

  it('and each lap of a dial is one', () => {
    expect(play([spin(1999)]).result).toBeNull();
    expect(play([spin(2000)]).result).toEqual(ENDLESS);
  });

  it('but stepping back from the top of a dial is not', () => {
    expect(play([spin(1998), loseCounter('dial')]).result).toBeNull();
  });

  it('of which the last still happens', () => {
    expect(play([spin(1997), afterwards(damage(1))])).toMatchObject({ hp: [19, 20, 20, 20], result: null });
  });

  it("and a counter's icon is one, even if it does nothing", () => {
    const board = dial({ icons: [{ at: [1], effects: [] }] });
    expect(play([spin(999)], board).result).toBeNull();
    expect(play([spin(1000)], board).result).toEqual(ENDLESS);
  });

  it('and so is an icon on a Health track', () => {
    const board = { ...dial(), ...iconOn(19) };
    const within = play([spin(1997), damage(1)], board);
    expect(within.result).toBeNull();
    expect(within.log).toContainEqual(event.icon('hero', 19));
    const past = play([spin(1998), damage(1)], board);
    expect(past.result).toEqual(ENDLESS);
    expect(past.log).not.toContainEqual(event.icon('hero', 19));
  });

  it('and a dial stops on the lap that is one too many', () => {
    // Each lap begins on space 1, while 9,801 steps would end on space 3.
    expect(play([spin(9801)], dial({ max: 3, start: 3 })).hero.counters.dial).toBe(1);
  });
});

describe('a side has a budget of 5,000 a turn', () => {
  // 10 for the effect, 2 for the parts of its amount, and 10 for each of 492 laps of a dial of one space: 4,932.
  const spin = gainCounter('dial', plus(times(4, 99), 96));
  const counters = [{ id: 'dial', max: 1, start: 1, loopsTo: 1 }];
  const resultOf = (effects, rulesVersion) => duel([spin, ...effects], [], { hero: { counters }, rulesVersion }).result;
  // Each `plus` and each `power` is a part.
  const parts = (size) =>
    size === 1
      ? power()
      : plus(parts(size >> 1), size % 2 ? parts(size >> 1) : size === 2 ? 0 : parts((size >> 1) - 1));
  const idle = (count) => Array(count).fill(heal(0));
  const truths = (count) => all(...Array(count).fill(atLeast(1, 0)));

  // 68 is left after the spin.
  it.each([
    ['an effect costs 10', idle(6), idle(7)],
    ['each further target costs 10', [...idle(2), heal(0, 'everyone')], [...idle(3), heal(0, 'everyone')]],
    ['each part of an amount costs 1', [gainPower(parts(58))], [gainPower(parts(59))]],
    ['and again for each target', [gainPower(parts(24), 'team')], [gainPower(parts(25), 'team')]],
    ['each condition costs 1', [...idle(5), when(truths(7), [])], [...idle(5), when(truths(8), [])]],
  ])('%s, where version 1 allowed more', (_, within, past) => {
    expect([resultOf(within), resultOf(past), resultOf(past, 1)]).toEqual([null, ENDLESS, null]);
  });

  it.each(['turn-end', 'attacked'])("which its boards' %s passives share with its card", (on) => {
    const play = (count) => {
      const hero = { counters, passives: [{ on, effects: idle(count) }] };
      return duel([spin], [attack()], { hero }).result;
    };
    expect([play(6), play(7)]).toEqual([null, ENDLESS]);
  });

  it('which its armor draws on only when an Attack reaches it', () => {
    const play = (theirs) => duel([spin, gainPower(parts(58))], theirs, { hero: { counters, armor: power() } }).result;
    expect([play([damage(1, 'opponent')]), play([attack()])]).toEqual([null, ENDLESS]);
  });

  it('which bounds its events', () => {
    const icons = [{ at: [1], effects: Array(12).fill(heal(0, 'everyone')) }];
    const { log, result } = duel([gainCounter('dial', 99)], [], { hero: { counters: [{ ...counters[0], icons }] } });
    expect([log.length < 500, result]).toEqual([true, ENDLESS]);
  });
});

describe('a turn has 100 moves', () => {
  // Each of 99 spaces sends the marker on, so it takes 100 moves to come to rest.
  const at = Array.from({ length: 99 }, (_, i) => i + 1);
  const climb = (then, immediate = false) => {
    const counters = [{ id: 'ladder', max: 99, icons: [{ at, immediate, effects: [gainCounter('ladder')] }] }];
    return duel([gainCounter('ladder'), afterwards(...then)], [], { hero: { counters } });
  };

  it('and a THEN that does nothing is not another', () => {
    expect(climb([]).result).toBeNull();
  });

  it('and the next is not made', () => {
    expect(climb([gainPower(1)])).toMatchObject({ power: [3, 2, 4, 5], result: ENDLESS });
  });

  it('and immediate icons all belong to one', () => {
    expect(climb([gainPower(1)], true)).toMatchObject({ power: [4, 2, 4, 5], result: null });
  });
});

it.each(['turn-end', 'attacked'])('a loop of icons that a passive starts (%s) ends the game as a draw', (on) => {
  const icons = [
    { at: [15], effects: [heal(1)] },
    { at: [16], effects: [damage(1)] },
  ];
  const hero = { hp: 16, health: { icons }, passives: [{ on, effects: [damage(1)] }] };
  expect(duel([], [attack({ amount: 0 })], { hero }).result).toEqual(ENDLESS);
});
