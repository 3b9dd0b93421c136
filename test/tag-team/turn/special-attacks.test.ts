import * as t from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { by, duel, event, iconOn } from '../support/homebrew.js';

const { attack, block, damage, gainPower } = t;

describe("an Attack that waits for its maker's marker", () => {
  const late = attack({ afterMoving: true, amount: t.half(t.hp()) });

  it('is valued before another such Attack on its maker lands', () => {
    expect(duel([damage(4), late], [damage(2), late]).hp).toEqual([20 - 4 - 9, 20, 20 - 2 - 8, 20]);
  });

  it('is valued after an ordinary Attack on its maker lands', () => {
    expect(duel([late], [attack()]).hp).toEqual([16, 20, 12, 20]);
  });
});

describe('an Attack whose bonus is a Cancel', () => {
  const diversion = attack({ cancels: true });

  it('cancels another, and is cancelled by it', () => {
    const after = duel([diversion], [diversion]);
    expect(after.hp).toEqual([20, 20, 20, 20]);
    expect(after.log.map(({ type }) => type)).toEqual(['card-cancelled', 'card-cancelled']);
  });

  it('gives way only to a Block in the branch that applies', () => {
    const guard = (least) => [t.when(t.atLeast(t.hp(), least), [block()]), gainPower(1)];
    expect(duel([diversion], guard(20)).foe).toMatchObject({ hp: 20, power: 5 });
    expect(duel([diversion], guard(21)).foe).toMatchObject({ hp: 17, power: 4 });
  });
});

describe('an Attack that an Opponent is made to make', () => {
  const forced = attack({ by: 'opponent', target: 'opposing-partner' });

  it("is worth that Opponent's Power and Attack bonus, and passes their own team's Block", () => {
    const after = duel([forced], [block(gainPower(1))], { foe: { attackBonus: 2 }, hero: { attackBonus: 9 } });
    expect(after).toMatchObject({ hp: [20, 20, 20, 14], power: [3, 2, 4, 5] });
  });

  it('is negated by the Block of the team that they oppose', () => {
    expect(duel([forced, block(gainPower(1))])).toMatchObject({ hp: [20, 20, 20, 20], power: [4, 2, 4, 5] });
  });

  it('sets off no condition', () => {
    const ours = [
      attack({ by: 'opponent', target: 'you' }),
      t.react('attacked', gainPower(1)),
      t.react('no-opponent-attacks', gainPower(2)),
    ];
    expect(duel(ours).hero).toMatchObject({ hp: 16, power: 5 });
  });
});

describe('a Transfer with a failure', () => {
  const gift = t.transferPower(2, 'partner', { failure: [damage(1)] });

  it.each([
    ['fails after a set to 0', [t.setPower(0), gift], [0, 2], 19],
    ['fails before a set to 0, which is made first', [gift, t.setPower(0)], [0, 2], 19],
    ['fails after a Transfer of everything', [t.transferPower(3), gift], [0, 5], 19],
    ['succeeds by moving one cube', [t.setPower(1), gift], [0, 3], 20],
  ])('%s', (_, effects, power, hp) => {
    const after = duel(effects);
    expect([after.power.slice(0, 2), after.hero.hp]).toEqual([power, hp]);
  });

  it('fails after a set upwards, if the giver began the turn with none', () => {
    expect(duel([t.setPower(5), gift], [], { hero: { power: 0 } }).hero).toMatchObject({ power: 5, hp: 19 });
  });
});

describe("a doubled card, against an Attack made after the other card's step 3", () => {
  const theirs = [t.afterwards(attack())];
  const under = (rulesVersion, ours, other = theirs, boards = {}) =>
    duel(ours, other, { rulesVersion, doubled: ['hero'], ...boards }).hero;

  it('pays its Block once, but twice under rules version 1', () => {
    expect([1, 2].map((version) => under(version, [block(gainPower(1))]).power)).toEqual([5, 4]);
  });

  it('is not Attacked, except under rules version 1', () => {
    expect([1, 2].map((version) => under(version, [t.react('attacked', gainPower(1))]).power)).toEqual([4, 3]);
  });

  it.each([1, 2])("sees an Attack of step 3, and never an icon's, under rules version %i", (version) => {
    const ours = [t.react('attacked', gainPower(1))];
    expect(under(version, ours, [attack()]).power).toBe(5);
    expect(under(version, ours, [damage(1)], { foe: iconOn(19, attack()) })).toMatchObject({ hp: 16, power: 3 });
  });
});

describe('the event and its line', () => {
  const [fighter, target, cause] = ['hero', 'foe', by.card('hero')];
  const heat = { id: 'heat', name: 'Heat', max: 5, start: 2 };

  it.each([
    [
      { ...event.attacked(fighter, target, 3, cause), unblockable: true },
      /^hero Attacked foe for 3, unblockably \(.*Card\)\.$/i,
      [attack({ unblockable: true })],
    ],
    [
      { type: 'attack-revalued', fighter, target, amount: 18 },
      /^hero's Attack on foe came to 18 after the marker moved\.$/i,
      [damage(2), attack({ afterMoving: true, amount: t.hp() })],
    ],
    [
      { type: 'block-failed', fighter, cause: by.block('hero') },
      /^hero's Block.* failed\.$/i,
      [t.blockOrElse([], [damage(1)])],
    ],
    [
      { type: 'transfer-failed', fighter, cause },
      /^hero had no Power to Transfer \(.*Card\)\.$/i,
      [t.transferPower(1, 'partner', { failure: [damage(1)] })],
      { power: 0 },
    ],
    [
      { type: 'loss-absorbed', fighter, amount: 2, counter: 'heat' },
      /^hero's Heat absorbed a loss of 2 HP\.$/i,
      [damage(3)],
      { counters: [{ ...heat, absorbsLoss: true }] },
    ],
    [
      { type: 'max-hp-changed', fighter, from: 20, to: 19 },
      /^hero's maximum went from 20 to 19 HP\.$/i,
      [t.gainCounter('heat')],
      { counters: [heat], maxHp: t.minus(22, t.count('heat')) },
    ],
  ])('$type', (expected, line, effects, hero = {}) => {
    const { eventsOf, position } = duel(effects, [], { hero });
    expect(eventsOf(expected.type)).toEqual([expected]);
    expect(t.describeEvent(expected, { definitions: position.fighters })).toMatch(line);
  });
});
