import { chingShih, golem, joan, wildBunch } from 'tag-team-rules/fighters';
import { describe, expect, it } from 'vitest';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { table } from '../tag-team/support/table.js';

const fleet = (ships, opponents = [foe, second]) =>
  table(
    [
      { fighter: chingShih, hp: 8, counters: { ships } },
      { fighter: mate, hp: 10 },
    ],
    opponents,
  );

describe('Ching Shih', () => {
  it('starts with 14 HP, Power 2 and no Ships', () => {
    const start = table([chingShih, mate], [foe, second]);
    expect(start.of(chingShih)).toMatchObject({ hp: 14, maxHp: 14, power: 2 });
    expect(start.count(chingShih, 'ships')).toBe(0);
  });

  it('has ten cards, one of them starred', () => {
    expect(Object.fromEntries(chingShih.cards.map(({ id, copies }) => [id, copies]))).toEqual({
      'ching-shih/terror-of-the-seas': 1,
      'ching-shih/join-the-fleet': 1,
      'ching-shih/secret-harbour': 2,
      'ching-shih/outmaneuvered': 2,
      'ching-shih/raiding-party': 1,
      'ching-shih/gunpowder-wine': 1,
      'ching-shih/revenge-of-the-red-flag-fleet': 1,
      'ching-shih/spirited-defense': 1,
    });
    expect(chingShih.cards.filter(({ starting }) => starting)).toMatchObject([{ id: 'ching-shih/terror-of-the-seas' }]);
  });
});

describe('Terror of the Seas', () => {
  const terror = 'ching-shih/terror-of-the-seas';

  it.each([
    { ships: 0, hp: 8, opponent: 18 },
    { ships: 7, hp: 8, opponent: 18 },
    { ships: 8, hp: 10, opponent: 20 },
    { ships: 15, hp: 10, opponent: 20 },
    { ships: 16, hp: 8, opponent: 20 },
    { ships: 19, hp: 8, opponent: 20 },
  ])('with $ships Ships leaves her on $hp, the Opponent on $opponent, and adds a Ship', ({ ships, hp, opponent }) => {
    const after = fleet(ships).play(terror, 'foe/wait');
    expect([after.of(chingShih).hp, after.of(foe).hp, after.of(second).hp]).toEqual([hp, opponent, 20]);
    expect(after.count(chingShih, 'ships')).toBe(ships + 1);
  });

  it('adds the Ship when Blocked, but not when cancelled', () => {
    expect(fleet(0).play(terror, 'foe/block').count(chingShih, 'ships')).toBe(1);
    expect(fleet(0).play(terror, 'foe/cancel').count(chingShih, 'ships')).toBe(0);
  });

  describe('with 20 Ships', () => {
    it.each(['foe/wait', 'foe/block', 'foe/heal-3', 'foe/heal-partner-3'])(
      'leaves both Opponents on 1 HP against %s, and her with 1 Ship',
      (card) => {
        const after = fleet(20, [
          { fighter: foe, hp: 12 },
          { fighter: second, hp: 5 },
        ]).play(terror, card);
        expect([after.of(foe).hp, after.of(second).hp]).toEqual([1, 1]);
        expect(after.count(chingShih, 'ships')).toBe(1);
      },
    );

    it('keeps an Opponent who is already on 1 HP from Healing', () => {
      expect(
        fleet(20, [{ fighter: foe, hp: 1 }, second])
          .play(terror, 'foe/heal-3')
          .of(foe).hp,
      ).toBe(1);
    });

    it('spares an Opponent the Damage of their own card', () => {
      const after = fleet(20, [golem, second]).play(terror, 'golem/protect-the-innocent');
      expect(after.of(golem).hp).toBe(1);
      expect(after.result).toBeNull();
    });

    it('lets the Opponents lose and Heal again in the next turn', () => {
      const after = fleet(20).play(terror, 'foe/wait');
      expect(after.play('mate/wait', 'foe/heal-3').of(foe).hp).toBe(4);
      expect(after.play('mate/attack', 'foe/wait').result).toEqual({ winner: 0, reason: 'ko' });
    });

    it('does not shield her own team', () => {
      const after = fleet(20).play(terror, 'foe/attack-both');
      expect([after.of(chingShih).hp, after.of(mate).hp]).toEqual([5, 7]);
    });

    it('is halted by a Stop', () => {
      expect(fleet(20, [foe, wildBunch]).play(terror, 'foe/wait').of(wildBunch).hp).toBe(4);
    });

    it('fires every icon on the way down', () => {
      expect(fleet(20, [foe, golem]).play(terror, 'foe/wait').of(golem)).toMatchObject({ hp: 1, power: 4 });
    });
  });
});

describe('Join the Fleet!', () => {
  it.each([
    [0, 2],
    [18, 20],
    [19, 20],
    [20, 20],
  ])('takes %i Ships to %i', (from, to) => {
    expect(fleet(from).play('ching-shih/join-the-fleet', 'foe/wait').count(chingShih, 'ships')).toBe(to);
  });
});

describe('Secret Harbour', () => {
  it('Blocks for 3 Ships', () => {
    const after = fleet(1).play('ching-shih/secret-harbour', 'foe/attack-both');
    expect(after.of(chingShih)).toMatchObject({ hp: 8, counters: { ships: 4 } });
  });

  it('adds none without an Attack to negate', () => {
    expect(fleet(1).play('ching-shih/secret-harbour', 'foe/wait').count(chingShih, 'ships')).toBe(1);
  });
});

describe('Outmaneuvered', () => {
  it.each([
    ['foe/wait', 18],
    ['foe/block', 20],
  ])('against %s leaves the Opponent on %i and adds a Ship', (card, hp) => {
    const after = fleet(0).play('ching-shih/outmaneuvered', card);
    expect(after.of(foe).hp).toBe(hp);
    expect(after.count(chingShih, 'ships')).toBe(1);
  });
});

describe('Raiding Party', () => {
  it.each([
    [0, 4],
    [7, 4],
    [8, 3],
    [20, 3],
  ])('with %i Ships leaves her Partner with Power %i', (ships, power) => {
    const after = fleet(ships).play('ching-shih/raiding-party', 'foe/wait');
    expect([after.of(chingShih).power, after.of(mate).power]).toEqual([2, power]);
  });
});

describe('Gunpowder Wine', () => {
  it.each([
    [7, 10],
    [8, 13],
    [15, 13],
    [16, 10],
  ])('with %i Ships Heals her by 3 and leaves her Partner on %i', (ships, hp) => {
    const after = fleet(ships).play('ching-shih/gunpowder-wine', 'foe/wait');
    expect([after.of(chingShih).hp, after.of(mate).hp]).toEqual([11, hp]);
  });
});

describe('Revenge of the Red Flag Fleet', () => {
  const revenge = 'ching-shih/revenge-of-the-red-flag-fleet';

  it.each([
    [7, 2],
    [8, 5],
    [15, 5],
    [16, 2],
  ])('with %i Ships hits for %i', (ships, loss) => {
    expect(fleet(ships).play(revenge, 'foe/wait').of(foe).hp).toBe(20 - loss);
  });

  it('loses both Attacks to one Block, which pays once', () => {
    const after = fleet(8, [joan, second]).play(revenge, 'joan/holy-shield');
    expect(after.of(joan)).toMatchObject({ hp: 18, counters: { 'divine-voice': 1 } });
  });

  it('adds the two Attacks into one move, which one Stop halts', () => {
    expect(fleet(8, [wildBunch, second]).play(revenge, 'wild-bunch/outlaw-doc').of(wildBunch).hp).toBe(4);
  });
});

describe('Spirited Defense', () => {
  it.each([
    ['foe/attack', 3],
    ['foe/wait', 2],
  ])('against %s leaves her unhurt with Power %i', (card, power) => {
    expect(fleet(0).play('ching-shih/spirited-defense', card).of(chingShih)).toMatchObject({ hp: 8, power });
  });

  it('is paid for negating an Attack worth 0', () => {
    const start = fleet(0, [{ fighter: foe, power: 0 }, second]);
    expect(start.play('ching-shih/spirited-defense', 'foe/attack').of(chingShih).power).toBe(3);
  });
});
