import { afterwards, attack, gainPower, losePower, power, setPower, transferPower } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { by, duel, event } from '../support/homebrew.js';

const [ours, theirs] = [by.card('hero'), by.card('foe')];

describe('Power', () => {
  it.each([
    ['is gained', [gainPower(2, 'team')], [], [5, 4, 4, 5]],
    ['has no cap', [gainPower(99), gainPower(99)], [], [201, 2, 4, 5]],
    ['is lost', [losePower(1, 'opponents')], [], [3, 2, 3, 4]],
    ['stops at 0', [losePower(9)], [], [0, 2, 4, 5]],
    ['nets a loss against a gain', [losePower(5, 'opponent')], [gainPower(2)], [3, 2, 1, 5]],
    ['is set, up or down', [setPower(7)], [setPower(power('opponent'))], [7, 2, 3, 5]],
    ['is set before gains', [gainPower(1), setPower(0)], [gainPower(2, 'opponent')], [3, 2, 4, 5]],
    ['is set before losses', [setPower(7)], [losePower(2, 'opponent')], [5, 2, 4, 5]],
  ])('%s', (_, card, other, expected) => {
    expect(duel(card, other).power).toEqual(expected);
  });

  it('is the cubes at the start of the turn: cubes gained or lost count from the next turn', () => {
    const after = duel([attack(), gainPower(2), losePower(3, 'opponent')], [attack()]);
    expect(after.hp).toEqual([16, 20, 17, 20]);
    expect(after.play('hero/card', 'foe/card').hp).toEqual([15, 20, 12, 20]);
  });

  it('logs real changes only', () => {
    expect(duel([gainPower(0), setPower(3), transferPower(0)], [losePower(9), losePower(1)]).log).toEqual([
      event.power('foe', 4, 0, theirs),
    ]);
  });
});

describe('a Transfer', () => {
  it('is two changes with one cause', () => {
    expect(duel([transferPower(2)]).log).toEqual([event.power('hero', 3, 1, ours), event.power('mate', 2, 4, ours)]);
  });

  it.each([
    ['can come from your Partner', [transferPower(1, 'you')], [4, 1]],
    ['moves what the giver has at most', [transferPower(9, 'you')], [5, 0]],
    ['moves start-of-turn Power at most', [gainPower(5), afterwards(transferPower(9))], [5, 5]],
    ['moves what the giver still has at most', [transferPower(2), transferPower(2)], [0, 5]],
    ['finds less after a Power is set', [transferPower(3), setPower(1)], [0, 3]],
    ['both ways swaps', [transferPower(9), transferPower(9, 'you')], [2, 3]],
  ])('%s', (_, card, expected) => {
    expect(duel(card).power).toEqual([...expected, 4, 5]);
  });

  it("is not beaten to the cubes by the other card's effect", () => {
    expect(duel([transferPower(3)], [losePower(2, 'opponent')]).power).toEqual([0, 5, 4, 5]);
  });
});
