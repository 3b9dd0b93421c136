import { excalibur } from 'tag-team-rules/arthurs-legacy';
import { bodvar, golem, joan, mamanBrijit, milady, shango } from 'tag-team-rules/fighters';
import { describe, expect, it } from 'vitest';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { table } from '../tag-team/support/table.js';

const health = (after) => after.fighters.flat().map(({ hp }) => hp);
const powers = (after) => after.fighters.flat().map(({ power }) => power);
const whole = (pieces = {}, opponents = [foe, second]) =>
  table(
    [
      { fighter: excalibur, ...pieces },
      { fighter: mate, hp: 15 },
    ],
    opponents,
  );
const broken = (opponents = [foe, second], pieces = {}) => whole({ form: null, ...pieces }, opponents);

describe('Excalibur', () => {
  it('starts whole, with 7 HP and Power 0', () => {
    expect(whole().of(excalibur)).toMatchObject({ hp: 7, maxHp: 7, power: 0, form: 'whole' });
    expect(excalibur.provisional).toBeUndefined();
  });

  it('has ten cards, one of them starred', () => {
    expect(Object.fromEntries(excalibur.cards.map(({ id, copies }) => [id, copies]))).toEqual({
      'excalibur/sword-of-destiny': 1,
      'excalibur/pendragons-wrath': 2,
      'excalibur/steel-on-steel': 2,
      'excalibur/enchanted-scabbard': 1,
      'excalibur/unstable-aura': 2,
      'excalibur/unleashed': 1,
      'excalibur/what-should-not-have-been-broken': 1,
    });
    expect(excalibur.cards.filter(({ starting }) => starting)).toMatchObject([{ id: 'excalibur/sword-of-destiny' }]);
  });

  it.each([2, 3])('[ruling] on %i HP, breaks under an Attack of 3 and spares its Partner in that turn', (hp) => {
    const after = whole({ hp }).play('excalibur/sword-of-destiny', 'foe/attack');
    expect(after.of(excalibur)).toMatchObject({ form: null, hp: 0, power: 1, ko: false });
    expect([after.of(mate).hp, after.result]).toEqual([15, null]);
  });

  it('[ruling] keeps its Power and tokens on breaking, and can be incinerated', () => {
    const after = whole({ hp: 1, power: 2, counters: { aflame: 4 } }, [foe, shango]).play(
      'mate/wait',
      'foe/attack-partner',
    );
    expect(after.of(excalibur)).toMatchObject({ form: null, power: 2, counters: { aflame: 4 } });
    expect(after.play('excalibur/unleashed', 'shango/aflame').result).toEqual({
      winner: 1,
      reason: 'defeat-condition',
    });
  });

  it('[ruling] is Broken in the second pass of the turn that breaks it', () => {
    const start = table([{ fighter: excalibur, hp: 2 }, golem], [foe, second]).play('golem/reanimation', 'foe/wait');
    expect(health(start.play('excalibur/pendragons-wrath', 'foe/attack'))).toEqual([0, 23, 18, 20]);
  });
});

describe('the Broken Blade', () => {
  it.each([
    ['mate/heal-partner-3', 'foe/wait'],
    ['mate/wait', 'foe/attack-partner'],
  ])('[ruling] neither gains nor loses Health from %s against %s', (mine, theirs) => {
    const after = broken().play(mine, theirs);
    expect([health(after), after.of(excalibur).form, after.result]).toEqual([[0, 15, 20, 20], null, null]);
  });

  it('[ruling] leaves an attacker their Success, and spends the Presence token', () => {
    const after = table(
      [{ fighter: excalibur, form: null, counters: { presence: 1 } }, golem],
      [{ fighter: joan, hp: 10 }, second],
    ).play('excalibur/what-should-not-have-been-broken', 'joan/sword-of-st-michael');
    expect(health(after)).toEqual([0, 23, 9, 18]);
    expect([after.count(excalibur, 'presence'), after.count(golem, 'presence')]).toEqual([0, 1]);
  });
});

describe("Excalibur's cards", () => {
  // Everyone's HP afterwards, with Excalibur whole on 5 and then Broken.
  describe.each([
    ['sword-of-destiny', 'wait', [5, 15, 20, 20], [0, 12, 20, 20]],
    ['pendragons-wrath', 'wait', [5, 15, 17, 20], [0, 13, 17, 20]],
    ['pendragons-wrath', 'block', [5, 15, 20, 20], [0, 13, 20, 20]],
    ['steel-on-steel', 'attack-both', [5, 15, 20, 20], [0, 13, 20, 20]],
    ['steel-on-steel', 'wait', [5, 15, 20, 20], [0, 13, 20, 20]],
    ['enchanted-scabbard', 'attack', [5, 15, 20, 17], [0, 13, 20, 17]],
    ['enchanted-scabbard', 'attack-both', [5, 15, 20, 14], [0, 13, 20, 14]],
    ['enchanted-scabbard', 'damage-2', [3, 15, 20, 20], [0, 13, 20, 20]],
    ['unstable-aura', 'wait', [5, 18, 20, 20], [0, 18, 20, 20]],
    ['unstable-aura', 'attack', [2, 18, 20, 20], [0, 15, 20, 20]],
    ['unstable-aura', 'attack-partner', [5, 15, 20, 20], [0, 15, 20, 20]],
    ['unleashed', 'wait', [5, 13, 20, 20], [0, 13, 17, 20]],
    ['unleashed', 'block', [5, 13, 20, 20], [0, 13, 17, 20]],
    ['unleashed', 'cancel', [5, 15, 20, 20], [0, 15, 20, 20]],
    ['what-should-not-have-been-broken', 'block', [6, 15, 20, 20], [0, 13, 18, 18]],
  ])('%s against %s', (card, theirs, ifWhole, ifBroken) => {
    const from = (start) => health(start.play(`excalibur/${card}`, `foe/${theirs}`));
    it('whole', () => {
      expect(from(whole({ hp: 5 }))).toEqual(ifWhole);
    });
    it('Broken', () => {
      expect(from(broken())).toEqual(ifBroken);
    });
  });

  it.each([
    [2, [1, 4]],
    [1, [0, 4]],
    [0, [1, 3]],
  ])('Sword of Destiny with Power %i gains only if no cube moves', (power, expected) => {
    for (const form of ['whole', null])
      expect(powers(whole({ power, form }).play('excalibur/sword-of-destiny', 'foe/wait')).slice(0, 2)).toEqual(
        expected,
      );
  });

  it.each([
    ['foe/attack-both', 1],
    ['foe/wait', 0],
  ])('Steel on Steel against %s gains %i Power', (card, power) => {
    for (const start of [whole(), broken()])
      expect(start.play('excalibur/steel-on-steel', card).of(excalibur).power).toBe(power);
  });

  it('[ruling] the last card has a Heal to steal only while whole', () => {
    const opponents = [{ fighter: mamanBrijit, hp: 10 }, second];
    const thief = (start) =>
      start.play('excalibur/what-should-not-have-been-broken', 'maman-brijit/eternal-youth').of(mamanBrijit);
    expect(thief(whole({}, opponents))).toMatchObject({ hp: 11, power: 4 });
    expect(thief(broken(opponents))).toMatchObject({ hp: 8, power: 2 });
  });
});

describe('a Deflect', () => {
  it("[ruling] by Unstable Aura nets both of the Bear's Attacks against its Heal", () => {
    const after = broken([{ fighter: bodvar, form: 'bear', hp: 6, power: 6 }, second]).play(
      'excalibur/unstable-aura',
      'bodvar/berserk',
    );
    expect(after.of(mate).hp).toBe(6);
  });

  it.each(['enchanted-scabbard', 'unstable-aura'])('[ruling] by %s leaves the Attack Blocked', (card) => {
    const against = (fighter, theirs) =>
      broken([{ fighter, hp: 10 }, second])
        .play(`excalibur/${card}`, theirs)
        .of(fighter);
    expect(against(joan, 'joan/sword-of-st-michael').hp).toBe(10);
    expect(against(milady, 'milady/what-doesnt-kill-you-makes-me-stronger').power).toBe(2);
  });
});

describe('an unblockable Attack', () => {
  const unleash = (opponents, card) => broken(opponents).play('excalibur/unleashed', card);

  it('[ruling] makes no Block succeed, and is not redirected', () => {
    expect(unleash([bodvar, second], 'bodvar/rune-of-strength').of(bodvar)).toMatchObject({ hp: 8, power: 3 });
    expect(health(unleash([mamanBrijit, second], 'maman-brijit/you-are-mine'))).toEqual([0, 13, 13, 20]);
  });

  it('[ruling] is an Attack for conditions', () => {
    expect(unleash([bodvar, second], 'bodvar/spirit-trance').of(bodvar).hp).toBe(6);
  });

  it('[ruling] is absorbed by the Presence token', () => {
    const after = unleash([{ fighter: foe, counters: { presence: 1 } }, golem], 'foe/block');
    expect([after.of(foe).hp, after.count(golem, 'presence')]).toEqual([20, 1]);
  });
});
