import {
  afterwards,
  all,
  atLeast,
  atMost,
  attack,
  between,
  block,
  count,
  damage,
  gainCounter,
  gainPower,
  half,
  heal,
  holds,
  hp,
  inForm,
  last,
  minus,
  not,
  opponentStarred,
  plus,
  power,
  times,
  when,
} from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { duel, iconOn, seat } from '../support/homebrew.js';

const mark = { tokens: [{ id: 'mark', supply: 6 }] };

describe('targets', () => {
  it.each([
    ['you', [19, 20, 20, 20]],
    ['partner', [20, 19, 20, 20]],
    ['team', [19, 19, 20, 20]],
    ['opponent', [20, 20, 19, 20]],
    ['opposing-partner', [20, 20, 20, 19]],
    ['opponents', [20, 20, 19, 19]],
    ['others', [20, 19, 19, 19]],
    ['everyone', [19, 19, 19, 19]],
  ])('%s', (target, expected) => {
    expect(duel([damage(1, target)]).hp).toEqual(expected);
  });

  it('follows whoever is Active, not the order of the teams', () => {
    const effects = [damage(1), damage(2, 'partner'), damage(3, 'opponent'), damage(4, 'opposing-partner')];
    expect(seat({ mate: { effects } }).play('mate/card', 'second/wait').hp).toEqual([18, 19, 16, 17]);
  });

  it('holder is every carrier, friend or foe', () => {
    const boards = { hero: mark, mate: { counts: { mark: 1 } }, second: { counts: { mark: 2 } } };
    expect(duel([damage(1, { holder: 'mark' })], [], boards).hp).toEqual([20, 19, 20, 19]);
  });

  it.each([
    ['nobody', [], [20, 20, 20, 20]],
    ['the Opponent, once', [attack(), attack()], [20, 20, 19, 20]],
    ['their Partner', [attack({ by: 'partner' })], [20, 20, 20, 19]],
    ['both', [attack(), attack({ by: 'partner' })], [20, 20, 19, 19]],
  ])('attackers can be %s', (_, theirs, expected) => {
    expect(duel([block(), afterwards(damage(1, 'attackers'))], theirs).hp).toEqual(expected);
  });

  // Each duel is also played with the players swapped, which is all that these ask.
  it.each([
    ['on the face of a card', [damage(1, 'attackers')], [attack()]],
    ['in a bonus', [attack(), block(heal(power('attackers')))], [attack(), block(attack({ by: 'partner' }))]],
    ['after THEN', [afterwards(damage(1, 'attackers'))], [afterwards(attack())]],
  ])('attackers %s does not depend on who is listed first', (_, ours, theirs) => {
    expect(duel(ours, theirs).result).toBeNull();
  });
});

describe('amounts', () => {
  const boards = {
    hero: { ...mark, hp: 11, counters: [{ id: 'heat', max: 9, start: 6 }], counts: { mark: 1 } },
    mate: { counters: [{ id: 'heat', max: 9, start: 2 }] },
    foe: { hp: 7, counts: { mark: 3 } },
  };
  const huge = times(times(99, 99), 99);

  it.each([
    ['your Power', power(), 3],
    ['several Powers', power('opponents'), 9],
    ['your HP', hp(), 11],
    ['several HP', hp('opponents'), 27],
    ['a counter', count('heat'), 6],
    ["not another Fighter's counter of that name", count('heat', 'partner'), 0],
    ['tokens on you', count('mark'), 1],
    ['tokens on several', count('mark', 'everyone'), 4],
    ['a sum', plus(power(), 4), 7],
    ['a difference', minus(hp(), 4), 7],
    ['no difference below 0', plus(minus(2, 5), 1), 1],
    ['a product', times(power(), 4), 12],
    ['half, rounded down', half(hp()), 5],
    ['9,999 at most', huge, 9999],
    ['9,999 at most on the way, too', minus(huge, 99), 9900],
  ])('%s', (_, amount, expected) => {
    expect(duel([gainPower(amount)], [], boards).hero.power).toBe(3 + expected);
  });

  it('reads each target in turn', () => {
    expect(duel([damage(power('target'), 'everyone')]).hp).toEqual([17, 18, 16, 15]);
    expect(duel([gainPower(power('target'), 'opponents')]).power).toEqual([3, 2, 8, 10]);
    expect(duel([attack({ target: 'opponents', amount: power('target') })]).hp).toEqual([20, 20, 16, 15]);
  });

  it('reads 0 HP under the KO space', () => {
    const boards = { foe: { hp: 1, health: { min: -3 } } };
    expect(duel([attack(), afterwards(gainPower(hp('opponents')))], [], boards).hero.power).toBe(23);
  });
});

describe('conditions', () => {
  const [yes, no] = [atLeast(1, 1), atLeast(0, 1)];
  const boards = { hero: { ...mark, forms: [{ id: 'cat' }, { id: 'dog' }] }, second: { counts: { mark: 1 } } };

  it.each([
    [atLeast(power(), 3), true],
    [atLeast(power(), 4), false],
    [atLeast(times(times(99, 99), 99), 99), true],
    [atMost(power(), 3), true],
    [atMost(power(), 2), false],
    [atMost(0, 0), true],
    [between(power(), 3, 3), true],
    [between(power(), 4, 5), false],
    [between(power(), 1, 2), false],
    [holds('mark'), false],
    [holds('mark', 'opponent'), false],
    [holds('mark', 'opponents'), true],
    [inForm('cat'), true],
    [inForm('dog'), false],
    [not(yes), false],
    [not(no), true],
    [all(yes, yes), true],
    [all(yes, no), false],
  ])('%j is %s', (condition, expected) => {
    expect(duel([when(condition, [heal(1)], [damage(1)])], [], boards).hero.hp).toBe(expected ? 21 : 19);
  });

  it('does nothing when false with no other branch', () => {
    expect(duel([when(no, [heal(1)])]).log).toEqual([]);
  });

  it('tells the starred copy from the others', () => {
    const before = seat({ hero: { effects: [when(opponentStarred(), [heal(1)])] } });
    expect(before.play('hero/card', 'foe/wait').hero.hp).toBe(21);
    expect(before.play('hero/card', { id: 'foe/wait', starred: false }).hero.hp).toBe(20);
    expect(before.play('hero/card', 'foe/card').hero.hp).toBe(20);
  });
});

describe('the start-of-turn board', () => {
  it('gives every Power that is read, however late', () => {
    const ours = [gainPower(4), attack(), afterwards(attack()), last(damage(power(), 'opposing-partner'))];
    const after = duel(ours, [], { foe: iconOn(19, gainPower(1), last(heal(power()))) });
    expect(after.hp).toEqual([20, 20, 20 - 3 - 3 + 4, 17]);
  });

  it("gives a card's counters and Health, though THEN reads them afresh", () => {
    const hero = { counters: [{ id: 'heat', max: 9, start: 1 }] };
    const read = [damage(count('heat'), 'opponent'), gainPower(hp(), 'partner')];
    const change = [gainCounter('heat', 4), damage(5)];
    expect(duel([...change, ...read], [], { hero })).toMatchObject({ foe: { hp: 19 }, mate: { power: 22 } });
    expect(duel([...change, afterwards(...read)], [], { hero })).toMatchObject({
      foe: { hp: 15 },
      mate: { power: 17 },
    });
  });

  it('gives a counter marked readAtTurnStart even after THEN, and no other', () => {
    const counters = [
      { id: 'slow', max: 9, start: 1, readAtTurnStart: true },
      { id: 'fast', max: 9, start: 1 },
    ];
    const then = afterwards(heal(count('slow')), heal(count('fast'), 'partner'));
    expect(duel([gainCounter('slow', 4), gainCounter('fast', 4), then], [], { hero: { counters } }).hp).toEqual([
      21, 25, 20, 20,
    ]);
  });
});
