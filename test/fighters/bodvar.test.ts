import { bodvar, chingShih, golem, milady, shango, wildBunch, wongFeiHung } from 'tag-team-rules/fighters';
import { defineFighter, heal } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { table } from '../tag-team/support/table.js';

const human = (pieces = {}, opponents = [foe, second]) =>
  table(
    [
      { fighter: bodvar, ...pieces },
      { fighter: mate, hp: 10 },
    ],
    opponents,
  );
const furious = (pieces = {}, opponents = [foe, second]) => human({ counters: { rage: 6 }, ...pieces }, opponents);
const bear = () => human({ form: 'bear', hp: 8, power: 6, counters: { rage: 7 } });

describe('Bödvar', () => {
  it('starts as a human with 11 HP, Power 3 and no Rage', () => {
    expect(human().of(bodvar)).toMatchObject({ hp: 11, maxHp: 11, power: 3, form: 'human' });
    expect(human().count(bodvar, 'rage')).toBe(0);
  });

  it('has ten cards, one of them starred', () => {
    expect(Object.fromEntries(bodvar.cards.map(({ id, copies }) => [id, copies]))).toEqual({
      'bodvar/enrage': 1,
      'bodvar/blood-ties': 2,
      'bodvar/berserk': 2,
      'bodvar/spirit-trance': 1,
      'bodvar/rune-of-strength': 2,
      'bodvar/rune-of-transformation': 2,
    });
    expect(bodvar.cards.filter(({ starting }) => starting)).toMatchObject([{ id: 'bodvar/enrage' }]);
  });

  it.each([
    { from: 10, to: 7, power: 3 },
    { from: 9, to: 6, power: 4 },
    { from: 8, to: 5, power: 4 },
    { from: 6, to: 3, power: 3 },
  ])('has Power $power after falling from $from to $to HP', ({ from, to, power }) => {
    expect(human({ hp: from }).play('bodvar/enrage', 'foe/attack').of(bodvar)).toMatchObject({ hp: to, power });
  });

  it('[online] gains Power from his icon as the Partner, on the way up too', () => {
    expect(human({ hp: 4 }).play('mate/heal-partner-3', 'foe/wait').of(bodvar)).toMatchObject({ hp: 7, power: 4 });
  });
});

describe('becoming the Bear', () => {
  it.each([
    [0, 3],
    [3, 6],
    [12, 15],
    [13, 15],
  ])('from Power %i adds 3 Power and starts him on %i HP', (power, hp) => {
    const after = furious({ power }).play('bodvar/enrage', 'foe/wait');
    expect(after.of(bodvar)).toMatchObject({ form: 'bear', hp, maxHp: 15, power: power + 3, counters: { rage: 7 } });
  });

  it('plays only the human half of the card that changed him', () => {
    expect(furious().play('bodvar/enrage', 'foe/wait').of(foe).hp).toBe(20);
  });

  it('counts Power that the opposing card gave him', () => {
    const start = furious({ counters: { rage: 6, sheriff: 1 } }, [wildBunch, second]);
    expect(start.play('bodvar/enrage', 'wild-bunch/keys-to-the-armory').of(bodvar)).toMatchObject({ hp: 8, power: 8 });
  });

  it.each(['foe/attack', 'foe/damage-2'])('[fans] ignores a lethal %s', (card) => {
    const after = furious({ hp: 1 }).play('bodvar/enrage', card);
    expect(after.of(bodvar)).toMatchObject({ hp: 6, ko: false });
    expect(after.result).toBeNull();
  });

  it('[fans] ignores a Poison, though it comes last', () => {
    const start = furious({}, [{ fighter: milady, counters: { planted: 1 } }, second]);
    expect(start.play('bodvar/enrage', 'milady/checkmate', 'poison').of(bodvar).hp).toBe(6);
  });

  it('[fans] ignores a Heal', () => {
    const healer = defineFighter({
      id: 'healer',
      name: 'Healer',
      power: 0,
      health: { max: 10 },
      cards: [{ id: 'mend', name: 'Mend', copies: 10, starting: true, effects: [heal(3, 'opponent')] }],
    });
    expect(furious({ hp: 2 }, [healer, second]).play('bodvar/enrage', 'healer/mend').of(bodvar).hp).toBe(6);
  });

  it('[fans] shields only him, and only for that turn', () => {
    const after = furious().play('bodvar/enrage', 'foe/attack-both');
    expect(after.of(mate).hp).toBe(7);
    expect(after.play('mate/wait', 'foe/attack-partner').of(bodvar).hp).toBe(3);
  });

  it('[fans] keeps the tokens on him', () => {
    const start = furious({ counters: { rage: 6, aflame: 2, concentration: 1 } }, [shango, wongFeiHung]);
    const after = start.play('bodvar/enrage', 'shango/aflame');
    expect(after.of(bodvar)).toMatchObject({ form: 'bear', counters: { aflame: 3, concentration: 1 } });
  });

  it('does not fire the icon that the Attack would have taken the human over', () => {
    expect(furious({ hp: 7 }).play('bodvar/enrage', 'foe/attack').of(bodvar)).toMatchObject({ hp: 6, power: 6 });
  });

  it('[ruling] outranks Terror of the Seas', () => {
    const start = furious({}, [{ fighter: chingShih, counters: { ships: 20 } }, second]);
    const after = start.play('bodvar/enrage', 'ching-shih/terror-of-the-seas');
    expect([after.of(bodvar).hp, after.of(mate).hp]).toEqual([6, 1]);
  });

  it('[ruling] brings him back from KO when the last Rage comes after markers have moved', () => {
    // The Scheme's Damage drops him to KO and Milady to her icon, which unleashes an Attack into his Block.
    const start = furious({ hp: 1 }, [{ fighter: milady, hp: 13, counters: { planted: 2 } }, second]);
    const after = start.play('bodvar/rune-of-transformation', 'milady/checkmate', 'all-take-1', 'attack-both');
    expect(after.of(bodvar)).toMatchObject({ form: 'bear', hp: 6, power: 6, ko: false });
    expect(after.of(mate).hp).toBe(9);
    expect(after.result).toBeNull();
  });

  it('[ruling] keeps the Power from an icon that the human reached before the last Rage came', () => {
    const start = furious({ hp: 7 }, [{ fighter: milady, hp: 13, counters: { planted: 2 } }, second]);
    const after = start.play('bodvar/rune-of-transformation', 'milady/checkmate', 'all-take-1', 'attack-both');
    expect(after.of(bodvar)).toMatchObject({ form: 'bear', hp: 7, power: 7 });
  });
});

describe('the Bear', () => {
  it('has no icon on 6 HP', () => {
    expect(bear().play('mate/wait', 'foe/attack-partner').of(bodvar)).toMatchObject({ hp: 5, power: 6 });
  });

  it('Heals up to 15 HP', () => {
    const start = human({ form: 'bear', hp: 13, counters: { rage: 7 } });
    expect(start.play('mate/heal-partner-3', 'foe/wait').of(bodvar).hp).toBe(15);
  });

  it('stays on 7 Rage and does not change again', () => {
    const after = bear().play('bodvar/rune-of-transformation', 'foe/attack');
    expect(after.of(bodvar)).toMatchObject({ hp: 8, power: 6, counters: { rage: 7 } });
  });
});

describe('Enrage', () => {
  it.each([0, 5])('adds 1 to a human Rage of %i', (rage) => {
    const after = human({ counters: { rage } }).play('bodvar/enrage', 'foe/wait');
    expect(after.of(bodvar)).toMatchObject({ form: 'human', power: 3, counters: { rage: rage + 1 } });
    expect(after.of(foe).hp).toBe(20);
  });

  it('Attacks as the Bear', () => {
    expect(bear().play('bodvar/enrage', 'foe/wait').of(foe).hp).toBe(14);
  });
});

describe('Blood Ties', () => {
  it('Heals the Partner by 2 as a human', () => {
    const after = human().play('bodvar/blood-ties', 'foe/wait');
    expect([after.of(mate).hp, after.of(foe).hp]).toEqual([12, 20]);
  });

  it('Attacks instead as the Bear', () => {
    const after = bear().play('bodvar/blood-ties', 'foe/wait');
    expect([after.of(mate).hp, after.of(foe).hp]).toEqual([10, 14]);
  });
});

describe('Berserk!', () => {
  it('Attacks the Opponent as a human', () => {
    const after = human().play('bodvar/berserk', 'foe/wait');
    expect([after.of(foe).hp, after.of(second).hp]).toEqual([17, 20]);
  });

  it('Attacks both Opponents as the Bear', () => {
    const after = bear().play('bodvar/berserk', 'foe/wait');
    expect([after.of(foe).hp, after.of(second).hp]).toEqual([14, 14]);
  });
});

describe('Spirit Trance', () => {
  it.each([
    ['foe/wait', 11],
    ['foe/attack-partner', 11],
    ['foe/damage-2', 9],
  ])('gains 2 Power at no cost against %s', (card, hp) => {
    expect(human().play('bodvar/spirit-trance', card).of(bodvar)).toMatchObject({ hp, power: 5 });
  });

  it.each([
    [0, 9],
    [2, 7],
  ])('adds 2 Damage to an Attack worth %i', (power, hp) => {
    const start = human({}, [{ fighter: foe, power }, second]);
    expect(start.play('bodvar/spirit-trance', 'foe/attack').of(bodvar)).toMatchObject({ hp, power: 5 });
  });

  it('works the same for the Bear', () => {
    expect(bear().play('bodvar/spirit-trance', 'foe/attack').of(bodvar)).toMatchObject({ hp: 3, power: 8 });
  });

  it('[ruling] hurts him even if the Golem absorbs the Attack', () => {
    const start = table([{ fighter: bodvar, counters: { presence: 1 } }, golem], [foe, second]);
    expect(start.play('bodvar/spirit-trance', 'foe/attack').of(bodvar).hp).toBe(9);
  });
});

describe('Rune of Strength', () => {
  it.each([
    ['foe/attack', 4],
    ['foe/wait', 3],
  ])('against %s leaves him unhurt with Power %i', (card, power) => {
    expect(human().play('bodvar/rune-of-strength', card).of(bodvar)).toMatchObject({ hp: 11, power });
  });
});

describe('Rune of Transformation', () => {
  it.each([
    ['foe/attack', 1],
    ['foe/wait', 0],
  ])('against %s leaves him unhurt with %i Rage', (card, rage) => {
    const after = human().play('bodvar/rune-of-transformation', card);
    expect([after.of(bodvar).hp, after.count(bodvar, 'rage')]).toEqual([11, rage]);
  });

  it('can supply the seventh Rage', () => {
    const after = furious().play('bodvar/rune-of-transformation', 'foe/attack');
    expect(after.of(bodvar)).toMatchObject({ form: 'bear', hp: 6, power: 6 });
  });
});
