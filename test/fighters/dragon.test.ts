import { dragon, greenKnight } from 'tag-team-rules/arthurs-legacy';
import { chingShih, golem, joan, mamanBrijit, milady, mordred } from 'tag-team-rules/fighters';
import { resolveTurn } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { table } from '../tag-team/support/table.js';

const health = (after) => after.fighters.flat().map(({ hp }) => hp);
const powers = (after) => after.fighters.flat().map(({ power }) => power);
const scaled = (scales, hp = 10) => ({ fighter: dragon, hp, counters: { scales } });
const dragonWith = (scales, opponent = foe, hp = 10) =>
  table([scaled(scales, hp), { fighter: mate, hp: 10 }], [opponent, second]);
const doubled = (scales) =>
  table([scaled(scales), { fighter: golem, hp: 1 }], [foe, second]).play('golem/reanimation', 'foe/wait');
const hpAndScales = (after) => [after.of(dragon).hp, after.count(dragon, 'scales')];
const soul = 'dragon/soul-of-the-wyrm';

describe('The Dragon', () => {
  it('[ruling] starts with 20 HP, Power 2 and no Scales, and is provisional', () => {
    const start = table([dragon, mate], [foe, second]);
    expect(start.of(dragon)).toMatchObject({ hp: 20, maxHp: 20, power: 2 });
    expect([start.count(dragon, 'scales'), dragon.provisional]).toEqual([0, expect.any(String)]);
  });

  it('has ten cards, one of them starred', () => {
    expect(Object.fromEntries(dragon.cards.map(({ id, copies }) => [id, copies]))).toEqual({
      'dragon/hide-of-iron': 1,
      'dragon/tail-slash': 2,
      'dragon/in-the-heart-of-the-mountain': 2,
      'dragon/dragonfire': 2,
      'dragon/soul-of-the-wyrm': 2,
      'dragon/under-my-wing': 1,
    });
    expect(dragon.cards.filter(({ starting }) => starting)).toMatchObject([{ id: 'dragon/hide-of-iron' }]);
  });

  it.each([
    ['hide-of-iron', 0, 'wait', [10, 10, 20, 20], 1],
    ['hide-of-iron', 5, 'wait', [10, 10, 20, 20], 5],
    ['tail-slash', 2, 'wait', [10, 10, 18, 20], 3],
    ['tail-slash', 2, 'block', [10, 10, 20, 20], 2],
    ['in-the-heart-of-the-mountain', 2, 'attack-both', [10, 10, 20, 20], 3],
    ['in-the-heart-of-the-mountain', 2, 'wait', [10, 10, 20, 20], 2],
    ['dragonfire', 4, 'wait', [10, 10, 14, 20], 0],
    ['dragonfire', 4, 'attack', [10, 10, 14, 20], 0],
    ['dragonfire', 4, 'block', [10, 10, 20, 20], 0],
    ['dragonfire', 4, 'cancel', [10, 10, 20, 20], 4],
    ['under-my-wing', 0, 'wait', [10, 10, 20, 20], 0],
    ['under-my-wing', 4, 'attack', [10, 14, 20, 20], 1],
  ])('%s with %i Scales against %s leaves %j and %i Scales', (card, scales, theirs, hps, left) => {
    const after = dragonWith(scales).play(`dragon/${card}`, `foe/${theirs}`);
    expect([health(after), after.count(dragon, 'scales')]).toEqual([hps, left]);
  });

  it.each([
    [0, [3, 3, 3, 3]],
    [1, [2, 4, 3, 3]],
    [5, [2, 4, 3, 3]],
  ])('Soul of the Wyrm with %i Scales leaves Powers %j', (scales, expected) => {
    expect(powers(dragonWith(scales).play(soul, 'foe/attack'))).toEqual(expected);
  });

  it('[ruling] has no Scales left for a second pass of Dragonfire', () => {
    expect(doubled(3).play('dragon/dragonfire', 'foe/wait').of(foe).hp).toBe(13);
  });

  it('[ruling] reads start-of-turn Scales in both passes of Under my Wing', () => {
    expect(doubled(3).play('dragon/under-my-wing', 'foe/attack').of(golem).hp).toBe(7);
  });

  it("[ruling] has no Scales against step 6 or Poison after Dragonfire's THEN", () => {
    expect(hpAndScales(dragonWith(3, greenKnight).play('dragon/dragonfire', 'green-knight/a-blow-for-a-blow'))).toEqual(
      [7, 0],
    );
    expect(
      hpAndScales(
        dragonWith(1, { fighter: milady, counters: { planted: 1 } }).play(
          'dragon/dragonfire',
          'milady/checkmate',
          'poison',
        ),
      ),
    ).toEqual([5, 0]);
  });
});

describe('Scales', () => {
  it.each([
    ['an Attack', 5, foe, 10, 'foe/attack', [], [10, 2]],
    ['part of an Attack', 1, foe, 10, 'foe/attack', [], [8, 0]],
    ['Damage', 3, foe, 10, 'foe/damage-2', [], [10, 1]],
    ['a loss before the end of the track limits it', 3, { fighter: foe, power: 5 }, 2, 'foe/attack', [], [0, 0]],
    [
      'Terror of the Seas',
      3,
      { fighter: chingShih, counters: { ships: 20 } },
      10,
      'ching-shih/terror-of-the-seas',
      [],
      [4, 0],
    ],
    ['Execution, to which they are not HP', 3, mordred, 4, 'mordred/execution', [], [3, 0]],
    ['Poison', 2, { fighter: milady, counters: { planted: 1 } }, 10, 'milady/checkmate', ['poison'], [7, 0]],
  ])('[ruling] cancel %s', (_, scales, opponent, hp, card, answers, expected) => {
    expect(hpAndScales(dragonWith(scales, opponent, hp).play(soul, card, ...answers))).toEqual(expected);
  });

  it('[ruling] cancel a loss on KO', () => {
    // Release 1.1.0 stored a Position with a Fighter placed on KO without a result.
    const position = { ...dragonWith(5, foe, 0).position, result: null };
    const { fighters } = resolveTurn(position, { cards: [soul, 'foe/attack'] });
    expect(fighters[0][0]).toMatchObject({ hp: 0, counters: { scales: 2 } });
  });

  it.each([
    [2, 4, 9],
    [5, 6, 9],
  ])('[ruling] protect as they are gained, up to five: %i and Hide of Iron against %i', (scales, power, hp) => {
    expect(hpAndScales(dragonWith(scales, { fighter: foe, power }).play('dragon/hide-of-iron', 'foe/attack'))).toEqual([
      hp,
      0,
    ]);
  });

  it('[ruling] protect him as the Partner, after Heals are netted', () => {
    expect(
      hpAndScales(dragonWith(3, { fighter: foe, power: 4 }).play('mate/heal-partner-3', 'foe/attack-partner')),
    ).toEqual([10, 2]);
  });

  it("[ruling] cancel his own team's Damage", () => {
    expect(
      hpAndScales(table([scaled(3), mamanBrijit], [foe, second]).play('maman-brijit/soul-embrace', 'foe/wait')),
    ).toEqual([10, 2]);
  });

  it('[ruling] are kept when the Presence token absorbs the Attack', () => {
    const start = table([{ fighter: dragon, counters: { scales: 3, presence: 1 } }, golem], [foe, second]);
    expect(hpAndScales(start.play(soul, 'foe/attack'))).toEqual([20, 3]);
  });

  it('[ruling] leave the attacker their Success', () => {
    expect(health(dragonWith(3, { fighter: joan, hp: 10 }).play(soul, 'joan/sword-of-st-michael'))).toEqual([
      10, 10, 11, 20,
    ]);
  });

  it("[ruling] are not added to an Attack that his Partner's card has him make", () => {
    const start = table([scaled(3), { fighter: chingShih, counters: { ships: 8 } }], [foe, second]);
    expect(start.play('ching-shih/revenge-of-the-red-flag-fleet', 'foe/wait').of(foe).hp).toBe(16);
  });

  it('[ruling] are not spent on a loss that he ignores', () => {
    const start = table([scaled(5, 3), mamanBrijit], [{ fighter: chingShih, counters: { ships: 20 } }, second]);
    expect(hpAndScales(start.play('maman-brijit/soul-embrace', 'ching-shih/terror-of-the-seas'))).toEqual([3, 3]);
  });
});
