import { wildBunch } from 'tag-team-rules/fighters';
import { describe, expect, it } from 'vitest';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { table } from '../tag-team/support/table.js';

const bunch = (hp = 5) =>
  table(
    [
      { fighter: wildBunch, hp },
      { fighter: mate, hp: 10 },
    ],
    [foe, second],
  );

/** Everyone on Power 3, and the Sheriff with the Fighter of this id. */
function sheriffWith(id) {
  const [first, partner, ...opponents] = [wildBunch, mate, foe, second].map((fighter) => ({
    fighter,
    power: 3,
    counters: fighter.id === id ? { sheriff: 1 } : {},
  }));
  return table([first, partner], opponents);
}

const holderOf = (after) =>
  after.fighters
    .flat()
    .filter(({ counters }) => counters.sheriff)
    .map(({ id }) => id);
const powers = (after) => Object.fromEntries(after.fighters.flat().map(({ id, power }) => [id, power]));
const even = { 'wild-bunch': 3, mate: 3, foe: 3, second: 3 };

describe('The Wild Bunch', () => {
  it('start with 5 HP, Power 1 and the Sheriff, and give their Partner 1 Power', () => {
    const start = table([mate, wildBunch], [foe, second]);
    expect(start.of(wildBunch)).toMatchObject({ hp: 5, maxHp: 5, counters: { sheriff: 1 } });
    expect(powers(start)).toEqual({ ...even, 'wild-bunch': 1, mate: 4 });
  });

  it('has ten cards, one of them starred', () => {
    expect(Object.fromEntries(wildBunch.cards.map(({ id, copies }) => [id, copies]))).toEqual({
      'wild-bunch/corrupted-lawman': 1,
      'wild-bunch/we-aint-here-to-talk': 2,
      'wild-bunch/bribe': 2,
      'wild-bunch/sheriffs-personal-gatling-gun': 1,
      'wild-bunch/back-to-the-hideout': 1,
      'wild-bunch/outlaw-doc': 2,
      'wild-bunch/keys-to-the-armory': 1,
    });
    expect(wildBunch.cards.filter(({ starting }) => starting)).toMatchObject([{ id: 'wild-bunch/corrupted-lawman' }]);
  });

  it.each([5, 4, 3, 2])('lose only 1 of %i HP to an Attack worth 3', (hp) => {
    expect(bunch(hp).play('mate/wait', 'foe/attack-partner').of(wildBunch).hp).toBe(hp - 1);
  });

  it.each([1, 2, 3, 4])('add only 1 to %i HP from a Heal of 3', (hp) => {
    expect(bunch(hp).play('mate/heal-partner-3', 'foe/wait').of(wildBunch).hp).toBe(hp + 1);
  });

  it('are knocked out from 1 HP', () => {
    expect(bunch(1).play('mate/wait', 'foe/attack-partner').result).toEqual({ winner: 1, reason: 'ko' });
  });

  it('net a Heal against the whole Attack before a Stop applies', () => {
    expect(bunch(3).play('wild-bunch/back-to-the-hideout', 'foe/attack').of(wildBunch).hp).toBe(2);
  });
});

describe('Corrupted Lawman', () => {
  const lawman = 'wild-bunch/corrupted-lawman';

  it.each([
    ['foe/wait', 17],
    ['foe/block', 20],
  ])('with the Sheriff, Attacks and hands him over against %s', (card, hp) => {
    const after = sheriffWith('wild-bunch').play(lawman, card);
    expect(after.of(foe).hp).toBe(hp);
    expect(holderOf(after)).toEqual(['foe']);
    expect(powers(after)).toEqual(even);
  });

  it.each(['foe', 'second'])('takes the Sheriff back from %s, for 1 Power each and no Attack', (holder) => {
    const after = sheriffWith(holder).play(lawman, 'foe/wait');
    expect(holderOf(after)).toEqual(['wild-bunch']);
    expect(powers(after)).toEqual({ ...even, 'wild-bunch': 4, [holder]: 4 });
    expect(after.eventsOf('attacked')).toEqual([]);
  });
});

describe("We Ain't Here to Talk", () => {
  it.each([
    ['foe/wait', 19],
    ['foe/block', 20],
  ])("against %s leaves the Opponent's Partner on %i", (card, hp) => {
    const after = bunch().play('wild-bunch/we-aint-here-to-talk', card);
    expect([after.of(foe).hp, after.of(second).hp]).toEqual([20, hp]);
  });
});

describe('Bribe', () => {
  it.each(['wild-bunch', 'foe', 'second'])('Blocks and ends with the Sheriff when %s had him', (holder) => {
    const after = sheriffWith(holder).play('wild-bunch/bribe', 'foe/attack');
    expect(after.of(wildBunch).hp).toBe(5);
    expect(holderOf(after)).toEqual(['wild-bunch']);
    expect(powers(after)).toEqual(even);
  });

  it('leaves the Sheriff where he is without an Attack to negate', () => {
    expect(holderOf(sheriffWith('foe').play('wild-bunch/bribe', 'foe/wait'))).toEqual(['foe']);
  });
});

describe("Sheriff's Personal Gatling Gun", () => {
  const gun = 'wild-bunch/sheriffs-personal-gatling-gun';
  const health = (after) => [wildBunch, foe, second].map((fighter) => after.of(fighter).hp);

  it('Attacks both Opponents for 1 Damage, and keeps the Sheriff', () => {
    const after = sheriffWith('wild-bunch').play(gun, 'foe/wait');
    expect(health(after)).toEqual([4, 17, 17]);
    expect(after.eventsOf('damaged')).toMatchObject([{ fighter: 'wild-bunch', amount: 1 }]);
    expect(holderOf(after)).toEqual(['wild-bunch']);
  });

  it('costs nothing when Blocked', () => {
    expect(health(sheriffWith('wild-bunch').play(gun, 'foe/block'))).toEqual([5, 20, 20]);
  });

  it('does nothing without the Sheriff', () => {
    expect(health(sheriffWith('foe').play(gun, 'foe/wait'))).toEqual([5, 20, 20]);
  });

  it('takes its Damage and an Attack in one move', () => {
    expect(bunch().play(gun, 'foe/attack').of(wildBunch).hp).toBe(4);
  });

  it('knocks them out from 1 HP', () => {
    expect(bunch(1).play(gun, 'foe/wait').result).toEqual({ winner: 1, reason: 'ko' });
  });
});

describe('Back to the Hideout', () => {
  it('Heals them and their Partner by 1 when played', () => {
    const after = bunch(2).play('wild-bunch/back-to-the-hideout', 'foe/wait');
    expect([after.of(wildBunch).hp, after.of(mate).hp]).toEqual([3, 11]);
  });

  it('Heals only them, by 1, when inserted', () => {
    const after = bunch(2).insert('wild-bunch/back-to-the-hideout', null);
    expect(after.eventsOf('healed')).toMatchObject([{ fighter: 'wild-bunch', amount: 1 }]);
    expect(after.of(wildBunch).hp).toBe(3);
  });
});

describe('Outlaw Doc', () => {
  it('Heals their Partner by 3 when played', () => {
    const after = bunch(2).play('wild-bunch/outlaw-doc', 'foe/wait');
    expect([after.of(wildBunch).hp, after.of(mate).hp]).toEqual([2, 13]);
  });

  it('Heals only them, by 1, when inserted', () => {
    const after = bunch(2).insert('wild-bunch/outlaw-doc', null);
    expect(after.eventsOf('healed')).toMatchObject([{ fighter: 'wild-bunch', amount: 1 }]);
    expect(after.of(wildBunch).hp).toBe(3);
  });
});

describe('Keys to the Armory', () => {
  it.each(['wild-bunch', 'mate', 'foe', 'second'])(
    'gives 2 Power to %s for holding the Sheriff, who then joins the Opponent',
    (holder) => {
      const after = sheriffWith(holder).play('wild-bunch/keys-to-the-armory', 'foe/wait');
      expect(powers(after)).toEqual({ ...even, [holder]: 5 });
      expect(holderOf(after)).toEqual(['foe']);
    },
  );

  it('does neither when cancelled', () => {
    const after = sheriffWith('wild-bunch').play('wild-bunch/keys-to-the-armory', 'foe/cancel');
    expect(powers(after)).toEqual(even);
    expect(holderOf(after)).toEqual(['wild-bunch']);
  });
});
