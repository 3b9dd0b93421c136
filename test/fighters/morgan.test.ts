import { dragon, excalibur, greenKnight, morgan, perceval } from 'tag-team-rules/arthurs-legacy';
import { bodvar, golem, joan, mamanBrijit, milady, mordred, shango, wongFeiHung } from 'tag-team-rules/fighters';
import { afterwards, damage, defineFighter, gainPower, heal, setPower } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { duel, iconOn } from '../tag-team/support/homebrew.js';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { table } from '../tag-team/support/table.js';

const health = (after) => after.fighters.flat().map(({ hp }) => hp);
const powers = (after) => after.fighters.flat().map(({ power }) => power);
const morganAgainst = (opponent = foe, partner = second) =>
  table(
    [
      { fighter: morgan, hp: 10 },
      { fighter: mate, hp: 10 },
    ],
    [opponent, partner],
  );
const doubled = (opponent = foe) =>
  table(
    [
      { fighter: morgan, hp: 10 },
      { fighter: golem, hp: 21 },
    ],
    [opponent, second],
  ).play('golem/reanimation', 'second/wait');
const effectsOf = (card) => morgan.cards.find(({ id }) => id === `morgan/${card}`).effects;
const scheming = (pieces = {}) => ({ fighter: milady, counters: { planted: 1 }, ...pieces });

describe('Morgan', () => {
  it('[ruling] starts with 15 HP, Power 1 and no token, and is provisional', () => {
    const start = table([morgan, mate], [foe, second]).of(morgan);
    expect(start).toMatchObject({ hp: 15, maxHp: 15, power: 1 });
    expect(start.counters).toEqual({});
    expect(morgan.provisional).toEqual(expect.any(String));
  });

  it('has ten cards, one of them starred', () => {
    expect(Object.fromEntries(morgan.cards.map(({ id, copies }) => [id, copies]))).toEqual({
      'morgan/my-eyes-see-all': 1,
      'morgan/channel-power': 2,
      'morgan/crowsclaw-charm': 1,
      'morgan/the-enchantress': 1,
      'morgan/deadly-diversion': 1,
      'morgan/magical-mirror': 2,
      'morgan/spiral-of-life': 2,
    });
    expect(morgan.cards.filter(({ starting }) => starting)).toMatchObject([{ id: 'morgan/my-eyes-see-all' }]);
  });

  it.each([
    ['joan/dieu-premier-servi', 2],
    ['joan/holy-shield', 1],
  ])('My Eyes See All against %s leaves her Power %i', (card, power) => {
    expect(morganAgainst(joan).play('morgan/my-eyes-see-all', card).of(morgan).power).toBe(power);
  });

  it.each([
    ['channel-power', 'attack-both', { hp: 10, power: 4 }],
    ['channel-power', 'wait', { hp: 10, power: 3 }],
    ['crowsclaw-charm', 'attack-both', { hp: 12, power: 3 }],
    ['crowsclaw-charm', 'wait', { hp: 10, power: 3 }],
  ])('%s against %s leaves her Partner %o', (card, theirs, partner) => {
    expect(morganAgainst().play(`morgan/${card}`, `foe/${theirs}`).fighters[0]).toMatchObject([
      { hp: 10, power: 1 },
      partner,
    ]);
  });
});

describe('The Enchantress', () => {
  const enchantress = 'morgan/the-enchantress';

  it.each([
    ['foe/attack-both', [10, 10, 15, 17]],
    ['foe/wait', [7, 10, 20, 20]],
    ['foe/cancel', [10, 10, 20, 20]],
  ])('against %s leaves %j', (card, hps) => {
    expect(health(morganAgainst(foe, { fighter: second, power: 5 }).play(enchantress, card))).toEqual(hps);
  });

  it("[ruling] adds each maker's Attack bonus, through a Block on their own card", () => {
    expect(
      health(
        morganAgainst(perceval, { fighter: greenKnight, hp: 9 }).play(enchantress, 'perceval/the-questing-knight'),
      ),
    ).toEqual([10, 10, 12, 8]);
  });

  it("[ruling] earns no card's bonus, and sets off no condition", () => {
    expect(morganAgainst({ fighter: joan, hp: 10 }).play(enchantress, 'joan/sword-of-st-michael').of(joan).hp).toBe(7);
    const start = table([morgan, mate], [scheming(), second]);
    // Her own Attack is the only one on the cards, so Milady is not Attacked and her Scheme stays planted.
    const after = start.play(enchantress, 'milady/with-a-stab-and-a-smile');
    expect([health(after), after.count(milady, 'planted')]).toEqual([[15, 20, 13, 19], 1]);
  });

  it('[ruling] has the Attack on the holder of the Presence token absorbed', () => {
    const after = morganAgainst({ fighter: foe, counters: { presence: 1 } }, golem).play(enchantress, 'foe/attack');
    expect([health(after), after.count(golem, 'presence')]).toEqual([[10, 10, 20, 22], 1]);
  });

  it('[ruling] fails against an unblockable Attack', () => {
    expect(health(morganAgainst({ fighter: excalibur, form: null }).play(enchantress, 'excalibur/unleashed'))).toEqual([
      4, 10, 0, 18,
    ]);
  });

  it('[ruling] succeeds against Hidden Dagger', () => {
    expect(health(morganAgainst({ fighter: mordred, power: 2 }).play(enchantress, 'mordred/hidden-dagger'))).toEqual([
      10, 10, 16, 18,
    ]);
  });

  it('[ruling] keeps its penalty when it negates a later Attack, and earns its bonus too', () => {
    const start = table([golem, foe], [morgan, mate]).play('golem/reanimation', 'mate/wait');
    // The first pass gives the token for 3 Damage and the second Attacks. The token absorbs the Golem's enchanted Attack.
    expect(health(start.play('golem/protect-the-innocent', enchantress))).toEqual([19, 20, 12, 20]);
  });

  it.each([
    ['foe/attack', [10, 21, 14, 14]],
    ['foe/wait', [4, 21, 20, 20]],
  ])('[ruling] doubled, succeeds or fails again against %s', (card, hps) => {
    expect(health(doubled().play(enchantress, card))).toEqual(hps);
  });

  it("[ruling] adds Shango's flames to the Attack that she has him make", () => {
    const after = morganAgainst({ fighter: shango, power: 2 }, { fighter: second, counters: { aflame: 2 } }).play(
      enchantress,
      'shango/breath-of-fire',
    );
    expect(health(after)).toEqual([10, 10, 15 - 3, 20 - (2 + 2)]);
  });
});

describe('Deadly Diversion', () => {
  const diversion = 'morgan/deadly-diversion';

  it.each([
    ['foe/attack', 19],
    ['foe/damage-2', 19],
    ['foe/block', 20],
    ['foe/cancel', 20],
  ])('[ruling] against %s leaves her unhurt and the Opponent on %i', (card, hp) => {
    expect(health(morganAgainst().play(diversion, card))).toEqual([10, 10, hp, 20]);
  });

  it('[ruling] does not cancel a card with a Block, whose Attack lands and whose bonus is paid', () => {
    expect(health(morganAgainst(perceval).play(diversion, 'perceval/the-questing-knight'))).toEqual([9, 10, 15, 20]);
    expect(morganAgainst(bodvar).play(diversion, 'bodvar/rune-of-strength').of(bodvar).power).toBe(4);
  });

  it.each([
    ['whole', [10, 10, 6, 10]],
    [null, [10, 10, 0, 12]],
  ])('[ruling] reads Unstable Aura on the start-of-turn board, in form %s', (form, hps) => {
    expect(
      health(
        morganAgainst({ fighter: excalibur, form }, { fighter: second, hp: 10 }).play(
          diversion,
          'excalibur/unstable-aura',
        ),
      ),
    ).toEqual(hps);
  });
});

describe('Magical Mirror', () => {
  const mirror = 'morgan/magical-mirror';

  it('[ruling] gains 2 beside her own cube from Vision of the Grail, and Attacks for 4', () => {
    const after = morganAgainst(perceval).play(mirror, 'perceval/vision-of-the-grail');
    expect([powers(after), after.of(perceval).hp]).toEqual([[4, 4, 1, 4], 11]);
  });

  it.each([
    ['nothing', foe, 'foe/wait', [], 1, 20],
    ["a card's gain", mordred, 'mordred/dark-power', [], 2, 17],
    ['an icon', { fighter: joan, counters: { 'divine-voice': 1 } }, 'joan/dieu-premier-servi', [], 2, 16],
    ['a Scheme', scheming(), 'milady/checkmate', ['gain-2-power'], 3, 13],
    ['a Transfer, without its loss', wongFeiHung, 'wong-fei-hung/ging-bridge', [], 3, 14],
    ['becoming the Bear', { fighter: bodvar, counters: { rage: 6 } }, 'bodvar/enrage', [], 4, 6],
  ])('[ruling] copies %s', (_, opponent, card, answers, power, hp) => {
    const after = morganAgainst(opponent).play(mirror, card, ...answers);
    expect([powers(after)[0], health(after)[2]]).toEqual([power, hp]);
  });

  it.each([
    [5, 3],
    [1, 1],
  ])("[ruling] copies only the rise when an Opponent's Power of 3 is set to %i", (value, power) => {
    const shifter = defineFighter({
      id: 'shifter',
      name: 'Shifter',
      power: 3,
      health: { max: 10 },
      cards: [{ id: 'shift', name: 'Shift', copies: 10, starting: true, effects: [setPower(value)] }],
    });
    expect(morganAgainst(shifter).play(mirror, 'shifter/shift').of(morgan).power).toBe(power);
  });

  it('[ruling] misses a gain that its own Attack causes', () => {
    const after = morganAgainst({ fighter: golem, hp: 21 }).play(mirror, 'golem/self-sacrifice');
    expect([powers(after), after.of(golem).hp]).toEqual([[2, 3, 1, 4], 19]);
  });

  it("[ruling] doubled, takes the turn's total again", () => {
    const after = doubled(mordred).play(mirror, 'mordred/dark-power');
    expect([after.of(morgan).power, after.of(mordred).hp]).toEqual([3, 14]);
  });

  it('[ruling] gains though Blocked, and pays the Block then', () => {
    // Steel on Steel has nothing to negate before step 6, so the gain comes from the icon that its Broken Damage reaches.
    const after = morganAgainst({ fighter: excalibur, form: null }, { fighter: golem, hp: 22 }).play(
      mirror,
      'excalibur/steel-on-steel',
    );
    expect(powers(after)).toEqual([2, 3, 1, 2]);
  });

  it('[ruling] misses Power that is gained in the same step 6', () => {
    const after = duel(effectsOf('magical-mirror'), [afterwards(gainPower(2))]);
    expect([after.hero.power, after.foe.power, after.foe.hp]).toEqual([3, 4 + 2, 20]);
  });
});

describe('Spiral of Life', () => {
  const spiral = 'morgan/spiral-of-life';

  it.each([
    ['foe/heal-3', 13],
    ['foe/heal-partner-3', 13],
    ['foe/wait', 10],
  ])('[ruling] against %s puts both on %i, and pays no Power', (card, hp) => {
    const after = morganAgainst({ fighter: foe, hp: 10 }, { fighter: second, hp: 10 }).play(spiral, card);
    expect([health(after), powers(after)]).toEqual([
      [hp, hp, 10, 10],
      [1, 3, 3, 3],
    ]);
  });

  it('[ruling] Heals each by the whole stated total, though the Opponents are at full Health', () => {
    expect(health(morganAgainst(joan).play(spiral, 'joan/divine-vision'))).toEqual([14, 14, 18, 20]);
  });

  it('[ruling] steals a Heal meant for the Broken Blade', () => {
    const start = morganAgainst({ fighter: dragon, counters: { scales: 2 } }, { fighter: excalibur, form: null });
    expect(health(start.play(spiral, 'dragon/under-my-wing'))).toEqual([12, 12, 20, 0]);
  });

  it('[ruling] does nothing against Eternal Youth, which does nothing either', () => {
    const start = morganAgainst({ fighter: mamanBrijit, hp: 10 });
    expect(start.play(spiral, 'maman-brijit/eternal-youth').fighters).toEqual(start.fighters);
  });

  it('[ruling] doubled, steals a Heal once', () => {
    expect(health(doubled({ fighter: foe, hp: 10 }).play(spiral, 'foe/heal-3'))).toEqual([13, 24, 10, 20]);
  });

  it("[ruling] takes an icon's Heal later in the turn", () => {
    const after = duel(effectsOf('spiral-of-life'), [damage(1)], { foe: iconOn(19, heal(3)) });
    expect(after.hp).toEqual([23, 23, 19, 20]);
  });
});
