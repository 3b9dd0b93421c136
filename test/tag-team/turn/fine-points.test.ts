// The edges of the format-2 vocabulary: its defaults, and the events that it must not write.
import {
  afterwards,
  attack,
  attacksMade,
  block,
  cardsPlayed,
  count,
  damage,
  gainCounter,
  gainPower,
  heal,
  ignoreHealth,
  ignoreLosses,
  knockOut,
  minus,
  powerGained,
  redirectAttacks,
  setHp,
  setPower,
  transferPower,
  unleash,
} from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { by, duel, event, iconOn, seat, tricks } from '../support/homebrew.js';

describe('amounts of this turn and round', () => {
  it('are your own by default', () => {
    const after = duel([gainPower(2), attack(), afterwards(heal(powerGained()), heal(attacksMade(), 'partner'))]);
    expect([after.hero.hp, after.mate.hp]).toEqual([22, 21]);
    expect(cardsPlayed()).toStrictEqual({ type: 'cards-played', of: 'you' });
  });

  it.each([
    ['opponent', 1],
    ['opposing-partner', 2],
  ])('count each Attack of the %s once, however many it hits', (of, made) => {
    const theirs = [attack({ target: 'opponents' }), attack({ by: 'partner' }), attack({ by: 'partner' })];
    expect(duel([afterwards(gainPower(attacksMade(of)))], theirs).hero.power).toBe(3 + made);
  });

  it('count no Attack that is declared at the same moment', () => {
    expect(duel([attack(), gainPower(attacksMade())]).hero.power).toBe(3);
  });

  it("count the Attack of a doubled card's first pass in its second", () => {
    expect(duel([attack(), gainPower(attacksMade())], [], { doubled: ['hero'] }).hero.power).toBe(3 + 0 + 1);
  });

  it('count no cards in an Instant Bonus', () => {
    const played = seat({ hero: { bonus: [gainPower(cardsPlayed())] } }).play('hero/wait', 'foe/wait');
    expect(played.insert('hero/card', null).hero.power).toBe(3);
  });
});

describe('an Attack', () => {
  it('may say that it is by you', () => {
    expect(duel([attack({ by: 'you' })]).foe.hp).toBe(17);
  });

  it('that your card has an Opponent make does not put them among the attackers', () => {
    const after = duel([attack({ by: 'opponent', target: 'opposing-partner' }), afterwards(damage(1, 'attackers'))]);
    expect([after.foe.hp, after.second.hp]).toEqual([20, 16]);
  });

  it('puts its maker among the attackers for the icon that it reaches, and for a token that the icon unleashes', () => {
    const thorns = damage(1, 'attackers');
    expect(duel([], [attack()], { hero: iconOn(19, thorns) }).foe.hp).toBe(19);
    const hero = { ...tricks(1, { thorns: [thorns] }), ...iconOn(19, unleash('tricks')) };
    expect(duel([], [attack()], { hero }).foe.hp).toBe(19);
  });

  it("on its maker's own Partner is Blocked, and their own redirection does not catch it", () => {
    expect(duel([attack({ target: 'partner' }), redirectAttacks('opponent')], [block()]).hp).toEqual([20, 20, 20, 20]);
  });

  it('is redirected by nothing else that lasts the turn', () => {
    expect(duel([attack()], [block(), ignoreHealth('partner')]).eventsOf('redirected')).toEqual([]);
  });

  it("that waits for its maker's marker joins the one move of its target's", () => {
    const after = duel([attack({ afterMoving: true })], [heal(3)], { foe: { hp: 30 } });
    expect(after.foe.hp).toBe(30);
    expect(after.eventsOf('attack-revalued')).toEqual([]);
  });
});

describe('a Health marker', () => {
  const scaled = (start) => ({ hero: { counters: [{ id: 'scales', max: 5, start, absorbsLoss: true }] } });
  const masked = {
    hero: {
      maxHp: minus(20, count('mask')),
      counters: [
        { id: 'mask', max: 9 },
        { id: 'other', max: 9 },
      ],
    },
  };

  it('that ignores losses is still Healed', () => {
    const after = duel([ignoreLosses(), heal(1)], [attack()]);
    expect([after.hero.hp, after.eventsOf('health-ignored')]).toEqual([21, [event.ignored('hero', 4, 0)]]);
  });

  it('takes a sole Damage once, beside an equal loss', () => {
    expect(duel([damage(2), damage(2, 'you', { sole: true })]).hero.hp).toBe(18);
  });

  it('does not move when a counter takes the whole loss, and an empty counter takes nothing', () => {
    expect(duel([damage(2)], [], scaled(2)).eventsOf('marker-moved')).toEqual([]);
    expect(duel([damage(2)], [], scaled(0)).eventsOf('loss-absorbed')).toEqual([]);
  });

  it('that is Healed leaves such a counter alone', () => {
    const after = duel([heal(2)], [], scaled(1));
    expect([after.hero.hp, after.counts('scales')[0]]).toEqual([22, 1]);
  });

  it('on its maximum stays there unannounced, while another counter changes', () => {
    expect(duel([gainCounter('other')], [], masked).log.map(({ type }) => type)).toEqual(['counter-changed']);
  });
});

it("a Transfer does not fail because another Fighter's Power is set to 0", () => {
  const after = duel([setPower(0)], [transferPower(1, 'partner', { failure: [damage(5)] })]);
  expect([after.power, after.foe.hp]).toEqual([[0, 2, 3, 6], 20]);
});

it('an endless turn still tells of a KO by an effect', () => {
  const after = duel([knockOut('partner'), damage(1)], [], { hero: iconOn(19, setHp(20), damage(1)) });
  expect(after.result).toEqual({ winner: null, reason: 'endless-turn' });
  expect(after.eventsOf('knocked-out')).toEqual([{ type: 'knocked-out', fighter: 'mate', cause: by.card('hero') }]);
});
