import { joan } from 'tag-team-rules/fighters';
import { describe, expect, it } from 'vitest';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { table } from '../tag-team/support/table.js';

const joanWith = (pieces = {}, partner = {}) =>
  table(
    [
      { fighter: joan, ...pieces },
      { fighter: mate, ...partner },
    ],
    [foe, second],
  );
const dialOn = (space) => joanWith({ counters: { 'divine-voice': space } });

describe('Joan', () => {
  it('starts with 18 HP, Power 1 and the dial on 0', () => {
    expect(joanWith().of(joan)).toMatchObject({ hp: 18, maxHp: 18, power: 1 });
    expect(joanWith().count(joan, 'divine-voice')).toBe(0);
  });

  it('has ten cards, one of them starred', () => {
    expect(Object.fromEntries(joan.cards.map(({ id, copies }) => [id, copies]))).toEqual({
      'joan/dieu-premier-servi': 1,
      'joan/hand-of-the-righteous': 2,
      'joan/holy-shield': 3,
      'joan/divine-vision': 2,
      'joan/sword-of-st-michael': 2,
    });
    expect(joan.cards.filter(({ starting }) => starting)).toMatchObject([{ id: 'joan/dieu-premier-servi' }]);
  });
});

describe('Dieu Premier Servi and the dial', () => {
  it.each([
    { from: 0, to: 1, power: 1, partner: 3 },
    { from: 1, to: 2, power: 2, partner: 3 },
    { from: 2, to: 3, power: 1, partner: 3 },
    { from: 3, to: 4, power: 1, partner: 4 },
    { from: 4, to: 1, power: 1, partner: 3 },
  ])('steps from $from to $to, leaving her Power $power and her Partner $partner', ({ from, to, power, partner }) => {
    const after = dialOn(from).play('joan/dieu-premier-servi', 'foe/wait');
    expect(after.count(joan, 'divine-voice')).toBe(to);
    expect([after.of(joan).power, after.of(mate).power]).toEqual([power, partner]);
  });

  it('fires both icons again on the second lap', () => {
    let after = joanWith();
    for (let turn = 0; turn < 8; turn++) after = after.play('joan/dieu-premier-servi', 'foe/wait');
    expect(after.count(joan, 'divine-voice')).toBe(4);
    expect([after.of(joan).power, after.of(mate).power]).toEqual([3, 5]);
  });
});

describe('Hand of the Righteous', () => {
  it('hits with the Power she had before the dial moved', () => {
    const after = dialOn(1).play('joan/hand-of-the-righteous', 'foe/wait');
    expect(after.of(foe).hp).toBe(19);
    expect(after.of(joan)).toMatchObject({ power: 2, counters: { 'divine-voice': 2 } });
  });

  it('steps the dial even when Blocked', () => {
    const after = joanWith().play('joan/hand-of-the-righteous', 'foe/block');
    expect(after.of(foe).hp).toBe(20);
    expect(after.count(joan, 'divine-voice')).toBe(1);
  });
});

describe('Holy Shield', () => {
  it.each(['foe/attack', 'foe/attack-partner', 'foe/attack-both'])('negates %s and steps the dial once', (card) => {
    const after = joanWith().play('joan/holy-shield', card);
    expect([after.of(joan).hp, after.of(mate).hp]).toEqual([18, 20]);
    expect(after.count(joan, 'divine-voice')).toBe(1);
  });

  it('neither stops Direct Damage nor is paid for it', () => {
    const after = joanWith().play('joan/holy-shield', 'foe/damage-2');
    expect(after.of(joan).hp).toBe(16);
    expect(after.count(joan, 'divine-voice')).toBe(0);
  });
});

describe('Divine Vision', () => {
  it('Heals her and her Partner by 2', () => {
    const after = joanWith({ hp: 10 }, { hp: 10 }).play('joan/divine-vision', 'foe/wait');
    expect([after.of(joan).hp, after.of(mate).hp]).toEqual([12, 12]);
  });

  it('stops at the top of each track', () => {
    const after = joanWith({ hp: 17 }).play('joan/divine-vision', 'foe/wait');
    expect([after.of(joan).hp, after.of(mate).hp]).toEqual([18, 20]);
  });

  it('is netted against an Attack that would knock her out', () => {
    const after = joanWith({ hp: 2 }).play('joan/divine-vision', 'foe/attack');
    expect(after.of(joan).hp).toBe(1);
    expect(after.result).toBeNull();
  });
});

describe('Sword of St. Michael', () => {
  it('Attacks and Heals her by her Power', () => {
    const after = joanWith({ hp: 10, power: 4 }).play('joan/sword-of-st-michael', 'foe/wait');
    expect([after.of(joan).hp, after.of(foe).hp]).toEqual([14, 16]);
  });

  it('Heals nothing when Blocked', () => {
    const after = joanWith({ hp: 10, power: 4 }).play('joan/sword-of-st-michael', 'foe/block');
    expect([after.of(joan).hp, after.of(foe).hp]).toEqual([10, 20]);
  });

  it('Heals in the same move as the opposing Attack', () => {
    const after = joanWith({ hp: 1, power: 4 }).play('joan/sword-of-st-michael', 'foe/attack');
    expect(after.of(joan).hp).toBe(2);
    expect(after.result).toBeNull();
  });
});
