import { golem, joan, mephisto, shango, wildBunch, wongFeiHung } from 'tag-team-rules/fighters';
import { attack, defineFighter, gainPower } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { foe, hero, mate, second } from '../support/sparring.js';
import { table } from '../support/table.js';

const duel = (first, opposing) => table([first, mate], [opposing, second]);

describe('worked examples', () => {
  it("Emma's Active Fighter Attacks for 3 and wins, though Jake Heals 1 from 2 HP", () => {
    const jake = { fighter: mephisto, form: 'black', hp: 2 };
    const after = duel(hero, jake).play('hero/attack', 'mephisto/serpent-of-the-void');
    expect(after.eventsOf('marker-moved')).toMatchObject([{ fighter: 'mephisto', from: 2, to: 0 }]);
    expect(after.of(mephisto)).toMatchObject({ hp: 0, ko: true });
    expect(after.result).toEqual({ winner: 0, reason: 'ko' });
  });

  it('a Heal of 3 under a hit for 2 is a gain of 1', () => {
    const after = duel({ fighter: hero, power: 2 }, { fighter: foe, hp: 10 }).play('hero/attack', 'foe/heal-3');
    expect(after.of(foe).hp).toBe(11);
  });

  it("the Golem's own 3 Damage and a hit for 3 make one move of 6", () => {
    const after = duel(golem, foe).play('golem/protect-the-innocent', 'foe/attack');
    expect(after.eventsOf('marker-moved')).toMatchObject([{ fighter: 'golem', from: 25, to: 19 }]);
  });

  it("the Power from the Golem's icon comes too late for his Attack", () => {
    const after = duel({ fighter: golem, hp: 21, power: 3 }, foe).play('golem/fist-of-clay', 'foe/attack');
    expect([after.of(foe).hp, after.of(golem).power]).toEqual([17, 4]);
  });

  it("the Golem's icon on 15 pays when passed and when entered, but not when left", () => {
    const passed = table([{ fighter: golem, hp: 16 }, joan], [{ fighter: foe, power: 1 }, second]).play(
      'golem/fist-of-clay',
      'foe/damage-2',
    );
    expect(passed.of(golem)).toMatchObject({ hp: 14, power: 2 });

    const entered = passed.play('joan/divine-vision', 'foe/attack-partner');
    expect(entered.of(golem)).toMatchObject({ hp: 15, power: 3 });

    expect(entered.play('golem/fist-of-clay', 'foe/attack').of(golem)).toMatchObject({ hp: 14, power: 3 });
    expect(entered.play('joan/divine-vision', 'foe/wait').of(golem)).toMatchObject({ hp: 17, power: 3 });
  });

  it('Stops hold the Wild Bunch to one space, down and up', () => {
    const hit = table([{ fighter: wildBunch, hp: 3 }, joan], [foe, second]).play('wild-bunch/outlaw-doc', 'foe/attack');
    expect(hit.of(wildBunch).hp).toBe(2);
    expect(hit.play('joan/divine-vision', 'foe/wait').of(wildBunch).hp).toBe(3);
  });

  it('a Transfer of 2 moves the only cube there is', () => {
    const after = duel({ fighter: wongFeiHung, power: 1 }, foe).play('wong-fei-hung/ging-bridge', 'foe/wait');
    expect([after.of(wongFeiHung).power, after.of(mate).power]).toEqual([0, 4]);
  });

  it('a Fighter with 5 Aflame! tokens is incinerated and loses, even at full Health', () => {
    const after = duel(shango, { fighter: foe, counters: { aflame: 4 } }).play('shango/aflame', 'foe/wait');
    expect([after.of(foe).hp, after.result]).toEqual([20, { winner: 0, reason: 'defeat-condition' }]);
  });
});

describe('common mistakes', () => {
  const rookie = defineFighter({
    id: 'rookie',
    name: 'Rookie',
    power: 2,
    health: { max: 10 },
    cards: [{ id: 'surge', name: 'Surge', copies: 10, starting: true, effects: [gainPower(1), attack()] }],
  });

  it('new Power strikes only from the next turn', () => {
    const after = duel(rookie, foe).play('rookie/surge', 'foe/wait');
    expect([after.of(foe).hp, after.of(rookie).power]).toEqual([18, 3]);
    expect(after.play('rookie/surge', 'foe/wait').of(foe).hp).toBe(15);
  });

  it('a Block stops an Attack but lets Direct Damage through', () => {
    expect(duel(hero, foe).play('hero/attack', 'foe/block').of(foe).hp).toBe(20);
    expect(duel(hero, foe).play('hero/damage-2', 'foe/block').of(foe).hp).toBe(18);
  });

  it('two opposing Fighters Knocked Out in the same turn is a draw, however hard each was hit', () => {
    const after = duel({ fighter: hero, hp: 3 }, { fighter: foe, hp: 1 }).play('hero/attack', 'foe/attack');
    expect(after.result).toEqual({ winner: null, reason: 'double-defeat' });
  });
});
