import { dragon, excalibur, greenKnight, morgan } from 'tag-team-rules/arthurs-legacy';
import { chingShih, golem, joan, mamanBrijit, milady, mordred } from 'tag-team-rules/fighters';
import { attack, defineFighter, gainPower } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { table } from '../tag-team/support/table.js';

const health = (after) => after.fighters.flat().map(({ hp }) => hp);
const powers = (after) => after.fighters.flat().map(({ power }) => power);
const knightOn = (hp, opponent = foe, mask = 0) =>
  table(
    [
      { fighter: greenKnight, hp, counters: { mask } },
      { fighter: mate, hp: 10 },
    ],
    [opponent, second],
  );
const hpAndMask = (after) => [after.of(greenKnight).hp, after.count(greenKnight, 'mask')];
const fleet = { fighter: chingShih, counters: { ships: 20 } };
const scheming = (hp = 16) => ({ fighter: milady, hp, counters: { planted: 1 } });
const sap = 'green-knight/the-greenwood-sap';
const donning = 'green-knight/donning-the-greenwood-mask';
const might = 'green-knight/the-might-of-the-greenwood';
const axe = 'green-knight/the-mighty-battleaxe';
const blow = 'green-knight/a-blow-for-a-blow';
const chapel = 'green-knight/the-green-chapel';

describe('The Green Knight', () => {
  it('starts with 14 HP, Power 1 and the Mask on 0', () => {
    const start = table([greenKnight, mate], [foe, second]);
    expect(start.of(greenKnight)).toMatchObject({ hp: 14, maxHp: 14, power: 1 });
    expect([start.count(greenKnight, 'mask'), greenKnight.provisional]).toEqual([0, undefined]);
  });

  it('has ten cards, one of them starred', () => {
    expect(Object.fromEntries(greenKnight.cards.map(({ id, copies }) => [id, copies]))).toEqual({
      'green-knight/the-greenwood-sap': 1,
      'green-knight/donning-the-greenwood-mask': 2,
      'green-knight/the-might-of-the-greenwood': 1,
      'green-knight/the-mighty-battleaxe': 2,
      'green-knight/a-blow-for-a-blow': 2,
      'green-knight/the-green-chapel': 2,
    });
    expect(greenKnight.cards.filter(({ starting }) => starting)).toMatchObject([
      { id: 'green-knight/the-greenwood-sap' },
    ]);
  });

  it('[ruling] adds the bonus beside his marker to an Attack, read before the marker moves', () => {
    const bonusOn = (hp) => 19 - knightOn(hp).play(might, 'foe/attack').of(foe).hp;
    expect(Array.from({ length: 14 }, (_, space) => bonusOn(space + 1))).toEqual([
      8, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1, 0, 0,
    ]);
  });

  it('[ruling] adds it as a Partner too', () => {
    const start = table([excalibur, { fighter: greenKnight, hp: 5 }], [foe, second]);
    expect(start.play('excalibur/pendragons-wrath', 'foe/wait').of(foe).hp).toBe(16);
  });

  it.each([
    [2, 1],
    [1, 0],
  ])('has a Stop on 1: Attacked for 3 on %i, goes to %i', (hp, left) => {
    expect(knightOn(hp).play(chapel, 'foe/attack').of(greenKnight).hp).toBe(left);
  });

  it.each([
    ['foe/wait', 14],
    ['foe/block', 14],
    ['foe/attack', 10],
  ])('The Green Chapel against %s leaves his Partner on %i', (card, hp) => {
    expect(knightOn(14).play(chapel, card).of(mate).hp).toBe(hp);
  });

  it('[ruling] The Green Chapel and Hidden Dagger both fire', () => {
    expect(health(knightOn(14, { fighter: mordred, power: 2 }).play(chapel, 'mordred/hidden-dagger'))).toEqual([
      12, 14, 19, 20,
    ]);
  });
});

describe('the Mask', () => {
  it.each([
    [donning, 14, 'foe/wait', [13, 1]],
    [donning, 14, 'foe/attack', [11, 1]],
    [donning, 9, 'foe/wait', [9, 1]],
    [might, 14, 'foe/wait', [13, 1]],
    [might, 14, 'foe/block', [14, 0]],
  ])('[ruling] after %s on %i against %s, HP and Mask are %j', (card, hp, theirs, expected) => {
    expect(hpAndMask(knightOn(hp).play(card, theirs))).toEqual(expected);
  });

  it('gives him and his Partner 1 Power as he dons it', () => {
    expect(powers(knightOn(14).play(donning, 'foe/wait'))).toEqual([2, 4, 3, 3]);
  });

  it('[ruling] limits a Heal to his maximum', () => {
    expect(knightOn(9, foe, 4).play('mate/heal-partner-3', 'foe/wait').of(greenKnight)).toMatchObject({
      hp: 10,
      maxHp: 10,
    });
  });

  it.each([
    [donning, foe, 'foe/wait'],
    [sap, foe, 'foe/wait'],
    [donning, fleet, 'ching-shih/terror-of-the-seas'],
  ])('[ruling] knocks him out at a maximum of 0, whatever protects him (%#)', (card, opponent, theirs) => {
    expect(knightOn(1, opponent, 13).play(card, theirs).result).toEqual({ winner: 1, reason: 'ko' });
  });
});

describe('The Greenwood Sap', () => {
  it.each([
    ['an Attack', 1, foe, 'foe/attack', []],
    ['Damage', 14, foe, 'foe/damage-2', []],
    ['Terror of the Seas', 5, fleet, 'ching-shih/terror-of-the-seas', []],
    ['Execution', 3, mordred, 'mordred/execution', []],
    ['Poison', 5, scheming(), 'milady/checkmate', ['poison']],
    ['Eternal Youth', 5, mamanBrijit, 'maman-brijit/eternal-youth', []],
  ])('[ruling] puts him on his new maximum despite %s', (_, hp, opponent, card, answers) => {
    expect(hpAndMask(knightOn(hp, opponent).play(sap, card, ...answers))).toEqual([13, 1]);
  });

  it('[ruling] leaves the attacker their Success, and spends the Presence token', () => {
    const start = table(
      [{ fighter: greenKnight, counters: { presence: 1 } }, golem],
      [{ fighter: joan, hp: 10 }, second],
    );
    const after = start.play(sap, 'joan/sword-of-st-michael');
    expect([after.of(joan).hp, after.count(golem, 'presence')]).toEqual([11, 1]);
  });

  it('does not protect his Partner, or last into the next turn', () => {
    const after = knightOn(5).play(sap, 'foe/attack-both');
    expect(health(after.play(chapel, 'foe/attack'))).toEqual([10, 7, 20, 20]);
  });
});

describe('The Mighty Battleaxe', () => {
  it.each([
    [14, 'foe/wait', [12, 10, 18, 20]],
    [5, 'foe/attack', [1, 10, 11, 20]],
    [5, 'foe/block', [3, 10, 20, 20]],
    [1, 'foe/wait', [0, 10, 19, 20]],
  ])('[ruling] on %i against %s leaves %j', (hp, card, hps) => {
    expect(health(knightOn(hp).play(axe, card))).toEqual(hps);
  });

  it('[ruling] keeps the bonus of his new space when Deflected', () => {
    expect(health(knightOn(5, excalibur).play(axe, 'excalibur/enchanted-scabbard'))).toEqual([3, 5, 7, 20]);
  });

  it("[ruling] joins the other markers' move, so it nets against a Heal", () => {
    expect(knightOn(5, { fighter: foe, hp: 3 }).play(axe, 'foe/heal-3').of(foe).hp).toBe(1);
  });

  it('[ruling] is declared in step 3, so it deters Hidden Dagger', () => {
    expect(health(knightOn(14, { fighter: mordred, power: 3 }).play(axe, 'mordred/hidden-dagger'))).toEqual([
      12, 10, 17, 20,
    ]);
  });

  it('[ruling] is not changed by a later move', () => {
    expect(health(knightOn(6, mordred).play(axe, 'mordred/execution'))).toEqual([1, 10, 15, 20]);
  });

  it('[ruling] does not delay the Attack that the Enchantress has him make', () => {
    expect(health(knightOn(14, morgan).play(axe, 'morgan/the-enchantress'))).toEqual([9, 9, 15, 20]);
  });
});

describe('A Blow for a Blow', () => {
  it.each([
    [14, 'foe/wait', [14, 10, 20, 20]],
    [14, 'foe/damage-2', [12, 10, 20, 20]],
    [14, 'foe/attack', [11, 10, 18, 20]],
    [14, 'foe/attack-partner', [14, 7, 19, 20]],
    [1, 'foe/attack', [0, 10, 19, 20]],
  ])('[ruling] on %i against %s leaves %j', (hp, card, hps) => {
    expect(health(knightOn(hp).play(blow, card))).toEqual(hps);
  });

  it("[ruling] answers an Attack by the Opponent's Partner", () => {
    expect(health(knightOn(14, excalibur).play(blow, 'excalibur/pendragons-wrath'))).toEqual([11, 10, 5, 20]);
  });

  it('[ruling] answers Dragonfire when the Scales are gone', () => {
    const after = knightOn(14, { fighter: dragon, counters: { scales: 3 } }).play(blow, 'dragon/dragonfire');
    expect([health(after), after.count(dragon, 'scales')]).toEqual([[9, 10, 17, 20], 0]);
  });

  it('[ruling] answers a doubled Hidden Dagger once, and does not deter its second pass', () => {
    const start = table([greenKnight, mate], [{ fighter: mordred, power: 3 }, golem]).play(
      'mate/wait',
      'golem/reanimation',
    );
    expect(health(start.play(blow, 'mordred/hidden-dagger'))).toEqual([8, 20, 17, 25]);
  });

  it('[ruling] answers a Scheme that a card unleashes', () => {
    expect(health(knightOn(14, scheming()).play(blow, 'milady/checkmate', 'attack-both'))).toEqual([13, 9, 15, 20]);
  });

  it("[ruling] does not answer a Scheme that Milady's track unleashes", () => {
    expect(health(knightOn(14, scheming(10)).play(blow, 'milady/licking-my-wounds', 'attack-both'))).toEqual([
      13, 9, 12, 20,
    ]);
  });

  it('[ruling] Attacks with start-of-turn Power', () => {
    const patron = defineFighter({
      id: 'patron',
      name: 'Patron',
      power: 1,
      health: { max: 10 },
      cards: [{ id: 'dare', name: 'Dare', copies: 10, starting: true, effects: [attack(), gainPower(2, 'opponent')] }],
    });
    const after = knightOn(14, patron).play(blow, 'patron/dare');
    expect([after.of(greenKnight).power, after.of(patron).hp]).toEqual([3, 9]);
  });

  it('[ruling] comes before Poison, and so without the bonus of the HP that Poison leaves', () => {
    const after = table([greenKnight, mate], [{ fighter: milady, counters: { planted: 2 } }, second]).play(
      'green-knight/a-blow-for-a-blow',
      'milady/checkmate',
      'attack-and-unleash',
      'poison',
    );
    expect([after.of(greenKnight).hp, after.of(milady).hp]).toEqual([14 - 1 - 6, 16 - 1]);
  });
});
