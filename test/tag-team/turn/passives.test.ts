import {
  afterwards,
  any,
  atLeast,
  attack,
  block,
  cancel,
  count,
  damage,
  gainCounter,
  gainPower,
  heal,
  hp,
  hpLost,
  last,
  max,
  min,
  placeToken,
  power,
  react,
  redirectAttacks,
  setHp,
  stealHeals,
  unleash,
  when,
} from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { by, duel, event, iconOn, seat, tricks } from '../support/homebrew.js';

// Everyone starts on 20 HP. Hero has Power 3 and foe has Power 4. `hp` lists hero, mate, foe and second.
const atTurnEnd = (...effects) => ({ passives: [{ on: 'turn-end', effects }] });
const whenAttacked = (...effects) => ({ passives: [{ on: 'attacked', effects }] });

describe('armor', () => {
  const foe = { armor: 1 };

  it.each([
    ['lowers an Attack and not Direct Damage', [attack(), damage(2, 'opponent')], 16],
    ['is taken once from two Attacks in one move', [attack({ amount: 2 }), attack({ amount: 2 })], 17],
    ['is taken again in a later move', [attack(), afterwards(attack())], 16],
    ['leaves Direct Damage alone when no Attack is left', [attack({ amount: 0 }), damage(2, 'opponent')], 18],
  ])('%s', (_, card, left) => {
    expect(duel(card, [], { foe }).foe.hp).toBe(left);
  });

  it('stops at 0, and the Attack still succeeds', () => {
    const after = duel([attack({ success: [gainPower(1)] })], [], { foe: { armor: 9 } });
    expect([after.foe.hp, after.hero.power]).toEqual([20, 4]);
    expect(after.eventsOf('armor-absorbed')).toEqual([{ type: 'armor-absorbed', fighter: 'foe', amount: 3 }]);
  });

  it('of 0 is not reported', () => {
    expect(duel([attack()], [], { foe: { armor: 0 } }).eventsOf('armor-absorbed')).toEqual([]);
  });

  it('is not spent on a Blocked Attack, and counts against a redirected one', () => {
    expect(duel([attack()], [block()], { foe }).eventsOf('armor-absorbed')).toEqual([]);
    expect(duel([attack()], [block(redirectAttacks('opposing-partner'))], { mate: foe }).mate.hp).toBe(18);
  });

  it('comes before a token, which an Attack that armor stops does not use up', () => {
    const tokens = [{ id: 'ward', supply: 1, absorbsAttack: true }];
    const guarded = (armor) => duel([attack()], [], { second: { tokens }, foe: { armor, counts: { ward: 1 } } });
    expect(guarded(3).counts('ward')).toEqual([0, 0, 1, 0]);
    expect(guarded(1).eventsOf('absorbed')).toMatchObject([{ amount: 2 }]);
  });

  it('reads the start-of-turn board', () => {
    const plated = { counters: [{ id: 'plates', max: 5, start: 1 }], armor: count('plates') };
    expect(duel([afterwards(attack())], [gainCounter('plates', 2)], { foe: plated }).foe.hp).toBe(18);
  });

  it('is left out of the sources', () => {
    const [{ sources }] = duel([attack(), damage(2, 'opponent')], [], { foe }).eventsOf('marker-moved');
    expect(sources).toEqual([
      { kind: 'attack', amount: 2, cause: by.card('hero') },
      { kind: 'damage', amount: 2, cause: by.card('hero') },
    ]);
  });
});

describe('an attacked passive', () => {
  const thorns = whenAttacked(damage(1, 'opponent'));

  it('fires for a Blocked Attack, with the board as its cause', () => {
    const after = duel([attack()], [block()], { foe: thorns });
    expect(after.hp).toEqual([19, 20, 20, 20]);
    expect(after.eventsOf('damaged')).toEqual([event.damaged('hero', 1, by.board('foe'))]);
  });

  it.each([
    ['fires once for two Attacks', [attack(), attack()], [], { foe: thorns }, 19],
    ['fires once for a doubled card', [attack()], [], { foe: thorns, doubled: ['hero'] }, 19],
    ["fires although its owner's card is Cancelled", [attack(), cancel()], [heal(1)], { foe: thorns }, 19],
    ['fires for the Partner', [attack({ target: 'opposing-partner' })], [], { second: thorns }, 19],
    ['does not fire for an Attack on the other Fighter', [attack()], [], { second: thorns }, 20],
    ['does not fire for Direct Damage', [damage(2, 'opponent')], [], { foe: thorns }, 20],
    ['does not fire for an Attack after THEN', [afterwards(attack())], [], { foe: thorns }, 20],
    ['does not fire for a Cancelled Attack', [attack()], [cancel()], { foe: thorns }, 20],
  ])('%s', (_, ours, theirs, boards, left) => {
    expect(duel(ours, theirs, boards).hero.hp).toBe(left);
  });

  it("fires in a doubled card's second pass if only that pass Attacks", () => {
    const card = [when(atLeast(hp(), 21), [attack()]), heal(1)];
    expect(duel(card, [], { foe: thorns, doubled: ['hero'] }).hp).toEqual([21, 20, 17, 20]);
  });

  it("joins the cards' move, and fires again in the next turn", () => {
    const after = duel([attack(), heal(1)], [], { foe: thorns });
    expect(after.eventsOf('marker-moved')).toContainEqual(event.moved('hero', 20, 20));
    expect(after.play('hero/card', 'foe/wait').eventsOf('damaged')).toHaveLength(1);
  });

  it("is not set off by another passive's Attack", () => {
    expect(duel([attack()], [], { hero: thorns, foe: whenAttacked(attack()) }).hp).toEqual([16, 20, 17, 20]);
  });
});

describe('a turn-end passive', () => {
  const poison = { tokens: [{ id: 'venom', supply: 3 }], ...atTurnEnd(damage(1, { holder: 'venom' })) };

  it("sees the token that this turn's card placed, and ticks in every later turn", () => {
    const after = duel([placeToken('venom', 'opponent')], [], { hero: poison });
    expect(after.foe.hp).toBe(19);
    expect(after.play('mate/wait', 'second/wait').foe.hp).toBe(18);
  });

  it('happens once after a doubled card, and not at setup or with an Instant Bonus', () => {
    const hero = { ...atTurnEnd(gainPower(1)), setup: [heal(1)], bonus: [heal(1)] };
    expect(seat({ hero }).insert('hero/card', 'foe/card').hero.power).toBe(3);
    // The turn that readies the doubling adds 1 too.
    expect(duel([], [], { hero, doubled: ['hero'] }).hero.power).toBe(5);
  });

  it('is not Cancelled, and aims at the opposing Active Fighter from the Partner', () => {
    expect(duel([], [cancel()], { mate: atTurnEnd(damage(2, 'opponent')) }).hp).toEqual([20, 20, 18, 20]);
  });

  it('happens from KO, before the result is judged', () => {
    const after = duel([attack()], [], { hero: { hp: 2 }, foe: { hp: 1, ...atTurnEnd(damage(2, 'opponent')) } });
    expect(after.result).toEqual({ winner: null, reason: 'double-defeat' });
  });

  it('happens together with the others, which all read the same board', () => {
    const mirror = atTurnEnd(setHp(hp('opponent')));
    expect(duel([attack()], [], { hero: mirror, foe: mirror }).hp).toEqual([17, 20, 20, 20]);
  });

  it('settles through icons, unleashed tokens and last', () => {
    const hero = { ...tricks(1, { boost: [gainPower(2)] }), ...iconOn(19, gainPower(1)) };
    const after = duel(
      [],
      [],
      { hero: { ...hero, ...atTurnEnd(damage(1), unleash('tricks'), last(heal(5))) } },
      'boost',
    );
    expect(after.hero).toMatchObject({ hp: 24, power: 6 });
  });

  it('makes an Attack that a Block negates and that no condition sees, as after THEN', () => {
    const hero = atTurnEnd(attack());
    expect(duel([], [block(gainPower(1))], { hero }).foe).toMatchObject({ hp: 20, power: 5 });
    expect(duel([], [react('attacked', gainPower(1))], { hero }).foe).toMatchObject({ hp: 17, power: 4 });
  });
});

describe('a reaction to the opposing card', () => {
  it.each([
    ['opponent-blocks', 'a Block that negates nothing', [block()], true],
    ['opponent-blocks', 'an Attack', [attack()], false],
    ['opponent-blocks', 'a Block whose condition fails', [when(atLeast(power(), 9), [block()])], false],
    ['opponent-heals', 'a Heal', [heal(1)], true],
    ['opponent-heals', 'a Heal on the Partner', [heal(1, 'partner')], true],
    ['opponent-heals', "an Attack's bonus", [attack({ success: [heal(1)] })], true],
    ['opponent-heals', 'a Heal on your team', [heal(1, 'opponent')], false],
    ['opponent-heals', 'a Heal after THEN', [afterwards(heal(1))], false],
  ])('%s with %s', (trigger, _, theirs, fires) => {
    expect(duel([react(trigger, gainPower(1))], theirs).hero.power).toBe(fires ? 4 : 3);
  });

  it('sees a Heal that is then stolen or lost', () => {
    const reaction = react('opponent-heals', gainPower(1));
    expect(duel([stealHeals(), reaction], [heal(2)]).hero).toMatchObject({ hp: 22, power: 4 });
    expect(duel([reaction], [heal(2)], { foe: { hp: 30 } }).hero.power).toBe(4);
  });

  it("sees neither its own card, a Cancelled card nor a passive's Heal", () => {
    const both = [react('opponent-blocks', gainPower(1)), react('opponent-heals', gainPower(1))];
    expect(duel([block(), heal(1), ...both], []).hero.power).toBe(3);
    expect(duel([cancel(), ...both], [block(), heal(1)]).hero.power).toBe(3);
    expect(duel([attack(), ...both], [], { foe: whenAttacked(heal(1)) }).hero.power).toBe(3);
  });

  it('fires in both passes of a doubled card', () => {
    const both = [react('opponent-blocks', gainPower(1)), react('opponent-heals', gainPower(1))];
    expect(duel(both, [block(), heal(1)], { doubled: ['hero'] }).hero.power).toBe(7);
  });
});

describe('hpLost', () => {
  const lifesteal = [attack({ amount: 5 }), afterwards(heal(hpLost('opponent')))];

  it('counts spaces, so a Stop lowers it', () => {
    expect(duel(lifesteal, [], { foe: { health: { stops: [18] } } }).hp).toEqual([22, 20, 18, 20]);
  });

  it('counts the net of a move, and adds up the moves without subtracting a later Heal', () => {
    expect(duel(lifesteal, [heal(2)]).hero.hp).toBe(23);
    const mate = atTurnEnd(gainPower(hpLost('opponents')));
    expect(duel([attack(), afterwards(attack())], [last(heal(9))], { mate }).mate.power).toBe(2 + 6);
  });

  it('does not count a marker that is put on a space, or an earlier turn', () => {
    const mate = atTurnEnd(gainPower(hpLost('opponent')));
    expect(duel([], [setHp(5)], { mate }).mate.power).toBe(2);
    expect(duel([attack()], [], { mate }).play('hero/wait', 'foe/wait').mate.power).toBe(2 + 3);
  });
});

it('min, max and any choose among their parts', () => {
  expect(duel([heal(min(power(), 2)), heal(max(power(), 2), 'partner')]).hp).toEqual([22, 23, 20, 20]);
  const healsIf = (...least) => duel([when(any(...least.map((n) => atLeast(power(), n))), [heal(1)])]).hero.hp;
  expect([healsIf(9, 3), healsIf(3, 9), healsIf(9, 4)]).toEqual([21, 21, 20]);
});
