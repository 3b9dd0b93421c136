import {
  afterwards,
  attack,
  block,
  damage,
  gainPower,
  half,
  heal,
  hp,
  ignoreHealth,
  last,
  setHp,
} from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { by, duel, event, iconOn } from '../support/homebrew.js';

const [ours, theirs] = [by.card('hero'), by.card('foe')];
const moves = (after) => after.log.filter(({ type }) => type === 'marker-moved' || type === 'health-ignored');

describe('a Health marker', () => {
  it('moves once: add up the damage, subtract the Health Points healed and apply the difference', () => {
    const after = duel([damage(2), heal(5), heal(2)], [attack()], { hero: iconOn([19, 22], gainPower(1)) });
    expect(after.log).toEqual([
      event.damaged('hero', 2, ours),
      event.healed('hero', 5, ours),
      event.healed('hero', 2, ours),
      event.attacked('foe', 'hero', 4, theirs),
      event.moved('hero', 20, 21),
    ]);
  });

  it.each([
    ['stays when it all evens out', [damage(2), heal(2)], {}, event.moved('hero', 20, 20)],
    ['ends at the top', [heal(15)], {}, event.moved('hero', 20, 30, 15)],
    ['ends on the KO space of its Health track', [damage(25)], {}, event.moved('hero', 20, 0, -25)],
    ['ends at the bottom of a longer track', [damage(25)], { min: -2 }, event.moved('hero', 20, -2, -25)],
    [
      'stops at once on a Stop space going down, and the rest is lost',
      [damage(5)],
      { stops: [16, 18] },
      event.moved('hero', 20, 18, -5, true),
    ],
    [
      'stops at once on a Stop space going up, and the rest is lost',
      [heal(5)],
      { stops: [21, 23] },
      event.moved('hero', 20, 21, 5, true),
    ],
    ['leaves the Stop that it starts on', [damage(2)], { stops: [20, 17] }, event.moved('hero', 20, 18)],
    ['nets a Heal before it reaches KO', [damage(21), heal(2)], {}, event.moved('hero', 20, 1)],
  ])('%s', (_, card, health, expected) => {
    expect(moves(duel(card, [], { hero: { health } }))).toEqual([expected]);
  });

  it('on KO ignores Heals but can be pushed lower', () => {
    const hero = { health: { min: -5 } };
    const after = duel([damage(20), afterwards(heal(5)), last(heal(3), damage(2)), last(damage(1))], [], { hero });
    expect(moves(after)).toEqual([
      event.moved('hero', 20, 0),
      event.ignored('hero', 0, 5),
      event.ignored('hero', 0, 3),
      event.moved('hero', 0, -2),
      event.moved('hero', -2, -3),
    ]);
    expect(after.hero).toMatchObject({ hp: 0, ko: true });
  });

  it('is placed past Stops and icons', () => {
    const hero = { health: { stops: [15], icons: [{ at: [15, 9], effects: [gainPower(1)] }] } };
    expect(duel([setHp(9)], [], { hero }).log).toEqual([
      { type: 'marker-placed', fighter: 'hero', to: 9, cause: ours },
    ]);
  });

  it('is placed on the track, even from KO, and before the move', () => {
    expect(duel([setHp(99)]).hero.hp).toBe(30);
    expect(duel([damage(20), afterwards(setHp(4))])).toMatchObject({ hero: { hp: 4, ko: false }, result: null });
    expect(duel([setHp(9)], [attack()]).hero.hp).toBe(5);
  });
});

describe('ignoring Health', () => {
  const sole = (amount, target = 'opponent') => damage(amount, target, { sole: true });

  it('shuts out every loss and Heal of the targets, sole Damage too', () => {
    const after = duel(
      [ignoreHealth('team'), heal(2), damage(1, 'opponent')],
      [attack(), sole(3), afterwards(damage(1, 'opponents'))],
    );
    expect(moves(after)).toEqual([
      event.ignored('hero', 7, 2),
      event.moved('foe', 20, 19),
      event.ignored('hero', 1, 0),
      event.ignored('mate', 1, 0),
    ]);
  });

  it('is reported even when loss and Heal would even out', () => {
    expect(moves(duel([ignoreHealth(), heal(4)], [attack()]))).toEqual([event.ignored('hero', 4, 4)]);
  });

  it('holds from when it is gained until the turn ends', () => {
    const after = duel([afterwards(ignoreHealth())], [attack(), last(attack())]);
    expect(after.hero.hp).toBe(16);
    expect(after.play('hero/wait', 'foe/card').hero.hp).toBe(8);
  });

  it('by sole Damage shuts out all else, for its targets, for the turn', () => {
    const after = duel([sole(6), attack({ target: 'opponents' })], [heal(2), afterwards(heal(1))]);
    expect(after.eventsOf('damaged')).toEqual([event.damaged('foe', 6, ours)]);
    expect(moves(after)).toEqual([
      event.ignored('foe', 3, 2),
      event.moved('foe', 20, 14),
      event.moved('second', 20, 17),
      event.ignored('foe', 0, 1),
    ]);
    expect(after.play('hero/wait', 'foe/card').foe.hp).toBe(17);
  });

  it('by sole Damage holds even if that is 0', () => {
    expect(moves(duel([sole(0), attack()]))).toEqual([event.ignored('foe', 3, 0)]);
  });

  it('lets sole Damage add up and meet Stops', () => {
    const foe = { health: { stops: [16] } };
    expect(moves(duel([sole(2)], [sole(3, 'you')], { foe }))).toEqual([event.moved('foe', 20, 16, -5, true)]);
  });
});

describe('icons, which apply when the marker reaches or passes their space, either way', () => {
  it.each([
    ['entered', [damage(2)], 18, 4],
    ['passed going down', [damage(3)], 18, 4],
    ['passed going up', [heal(3)], 22, 4],
    ['passed on the way to KO', [damage(20)], 18, 4],
    ['passed three times over', [damage(5)], [19, 17, 15], 6],
    ['left', [damage(2)], 20, 3],
    ['not reached', [damage(2)], 17, 3],
  ])('on a space that is %s', (_, card, spaces, expected) => {
    expect(duel(card, [], { hero: iconOn(spaces, gainPower(1)) }).hero.power).toBe(expected);
  });

  it("act for the marker's owner, Active or not", () => {
    const mate = iconOn(19, gainPower(1), heal(1, 'partner'), attack());
    expect(duel([damage(1, 'partner')], [], { mate })).toMatchObject({ hp: [21, 19, 18, 20], power: [3, 3, 4, 5] });
  });

  it('fire together once all markers have moved, read that board, and make a new move', () => {
    const hero = { health: { stops: [18], icons: [{ at: [18], effects: [damage(half(hp('opponent')))] }] } };
    expect(duel([attack()], [attack()], { hero, foe: iconOn(19, heal(1, 'opponent')) }).log).toEqual([
      event.attacked('hero', 'foe', 3, ours),
      event.attacked('foe', 'hero', 4, theirs),
      event.moved('hero', 20, 18, -4, true),
      event.moved('foe', 20, 17),
      event.icon('hero', 18),
      event.damaged('hero', 8, by.icon('hero', 18)),
      event.icon('foe', 19),
      event.healed('hero', 1, by.icon('foe', 19)),
      event.moved('hero', 18, 11),
    ]);
  });

  it('beyond a Stop do not fire', () => {
    const hero = { health: { stops: [19], icons: [{ at: [18], effects: [gainPower(1)] }] } };
    expect(duel([damage(5)], [], { hero }).hero.power).toBe(3);
  });
});

describe('afterwards', () => {
  it('comes after icons, for both players together, and before "last"', () => {
    const after = duel([last(damage(5)), afterwards(damage(2)), damage(1)], [afterwards(heal(1, 'opponent'))], {
      hero: iconOn(19, damage(3)),
    });
    expect(moves(after)).toEqual([
      event.moved('hero', 20, 19),
      event.moved('hero', 19, 16),
      event.moved('hero', 16, 15),
      event.moved('hero', 15, 10),
    ]);
  });

  it('happens though the Attack before it failed, and fires icons', () => {
    expect(duel([attack(), afterwards(heal(1))], [block()], { hero: iconOn(21, gainPower(1)) }).hero).toMatchObject({
      hp: 21,
      power: 4,
    });
  });

  it('shows both players the same board', () => {
    const card = [attack(), afterwards(damage(half(hp()), 'opponent'))];
    expect(duel(card, card).hp).toEqual([16 - 8, 20, 17 - 8, 20]);
    expect(duel(card, card, { foe: { hp: 30 } }).hp).toEqual([16 - 13, 20, 27 - 8, 20]);
  });
});

describe('"last" effects', () => {
  const poison = last(damage(half(hp('target')), 'opponent'));

  it('go one at a time, each reading what the one before left', () => {
    expect(moves(duel([poison, poison]))).toEqual([event.moved('foe', 20, 10), event.moved('foe', 10, 5)]);
  });

  it("pair up with the other player's, first with first", () => {
    const after = duel([poison, poison], [last(heal(4)), last(heal(1)), last(heal(2))]);
    expect(moves(after)).toEqual([event.moved('foe', 20, 14), event.moved('foe', 14, 8), event.moved('foe', 8, 10)]);
  });

  it('each settle their icons before the next', () => {
    expect(duel([poison, poison], [], { foe: iconOn(10, damage(4)) }).foe.hp).toBe(3);
  });

  it('wait for THEN even when an icon gives them', () => {
    expect(duel([damage(1), afterwards(damage(4, 'opponent'))], [], { hero: iconOn(19, poison) }).foe.hp).toBe(8);
  });
});
