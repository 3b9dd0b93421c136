import { golem, joan, mamanBrijit, milady, mordred, shango } from 'tag-team-rules/fighters';
import { damage, defineFighter, heal } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { table } from '../tag-team/support/table.js';

const brijit = (pieces = {}) => ({ fighter: mamanBrijit, ...pieces });
const bout = (pieces = {}) => table([brijit(pieces), mate], [foe, second]);

describe('the board', () => {
  it('starts on 16 HP with 2 Power', () => {
    expect(bout().of(mamanBrijit)).toMatchObject({ hp: 16, maxHp: 16, power: 2, form: null });
  });

  it('has the printed cards', () => {
    expect(mamanBrijit.cards.map(({ id, copies, starting }) => `${copies} ${id}${starting ? ' ★' : ''}`)).toEqual([
      '2 maman-brijit/chili-pepper-rum ★',
      '2 maman-brijit/soul-embrace',
      '1 maman-brijit/sacrifice-of-love',
      '2 maman-brijit/you-are-mine',
      '2 maman-brijit/the-black-rooster',
      '1 maman-brijit/eternal-youth',
    ]);
  });

  it('survives on 1 HP', () => {
    const after = bout({ hp: 4 }).play('mate/wait', 'foe/attack-partner');
    expect(after.of(mamanBrijit)).toMatchObject({ hp: 1, power: 2 });
    expect(after.result).toBeNull();
  });

  it.each([3, 2])('loses on either KO space: a hit for 3 on %i HP', (hp) => {
    const after = bout({ hp }).play('maman-brijit/soul-embrace', 'foe/attack');
    expect(after.of(mamanBrijit)).toMatchObject({ hp: 0, ko: true });
    expect(after.result).toEqual({ winner: 1, reason: 'ko' });
  });

  it.each([3, 9])('[online] comes back on 4 HP with +1 Power from the last space: a hit for %i on 1 HP', (power) => {
    const after = table([brijit({ hp: 1 }), mate], [{ fighter: foe, power }, second]).play(
      'mate/wait',
      'foe/attack-partner',
    );
    expect(after.of(mamanBrijit)).toMatchObject({ hp: 4, power: 3, ko: false });
    expect(after.result).toBeNull();
  });

  it('[online] is on 4 HP before the turn ends, so a Poison halves that', () => {
    const after = table([brijit({ hp: 1 }), mate], [{ fighter: milady, power: 2, counters: { planted: 2 } }, second]);
    expect(
      after.play('maman-brijit/chili-pepper-rum', 'milady/checkmate', 'attack-and-unleash', 'poison').of(mamanBrijit),
    ).toMatchObject({ hp: 2, power: 3 });
  });

  it('can be pushed from a KO space to the last one by a later move', () => {
    const after = table(
      [brijit({ hp: 1 }), mate],
      [{ fighter: milady, hp: 13, power: 2, counters: { planted: 1 } }, second],
    ).play('maman-brijit/chili-pepper-rum', 'milady/dressed-to-kill', 'attack-both');
    expect(after.of(mamanBrijit)).toMatchObject({ hp: 4, power: 3 });
    expect(after.result).toBeNull();
  });

  it('comes back any number of times', () => {
    const after = table([brijit({ hp: 1 }), mate], [{ fighter: foe, power: 6 }, second])
      .play('mate/wait', 'foe/attack-partner')
      .play('mate/wait', 'foe/attack-partner');
    expect(after.of(mamanBrijit)).toMatchObject({ hp: 4, power: 4 });
  });
});

describe('Chili Pepper Rum', () => {
  it('costs her 1 HP and Attacks', () => {
    const after = bout().play('maman-brijit/chili-pepper-rum', 'foe/wait');
    expect([after.of(mamanBrijit).hp, after.of(foe).hp]).toEqual([15, 18]);
  });

  it('costs the same when Blocked', () => {
    const after = bout().play('maman-brijit/chili-pepper-rum', 'foe/block');
    expect([after.of(mamanBrijit).hp, after.of(foe).hp]).toEqual([15, 20]);
  });

  it('can knock her out', () => {
    expect(bout({ hp: 1 }).play('maman-brijit/chili-pepper-rum', 'foe/wait').result).toMatchObject({ winner: 1 });
  });

  it('adds to a hit to reach the last space, and Attacks with the Power she had', () => {
    const after = bout({ hp: 2 }).play('maman-brijit/chili-pepper-rum', 'foe/attack');
    expect(after.of(mamanBrijit)).toMatchObject({ hp: 4, power: 3 });
    expect(after.of(foe).hp).toBe(18);
  });
});

describe('Soul Embrace', () => {
  it('costs her Partner 1 HP and gives her 1 Power', () => {
    const after = bout().play('maman-brijit/soul-embrace', 'foe/block');
    expect(after.of(mamanBrijit)).toMatchObject({ hp: 16, power: 3 });
    expect(after.of(mate)).toMatchObject({ hp: 19, power: 3 });
  });

  it('can knock her Partner out', () => {
    const after = table([mamanBrijit, { fighter: mate, hp: 1 }], [foe, second]);
    expect(after.play('maman-brijit/soul-embrace', 'foe/wait').result).toEqual({ winner: 1, reason: 'ko' });
  });
});

describe('Sacrifice of Love', () => {
  it.each([
    [10, 14],
    [13, 16],
    [16, 16],
  ])('costs her Partner 1 HP and takes her from %i to %i', (hp, healed) => {
    const after = bout({ hp }).play('maman-brijit/sacrifice-of-love', 'foe/wait');
    expect([after.of(mamanBrijit).hp, after.of(mate).hp]).toEqual([healed, 19]);
  });
});

describe('You are Mine', () => {
  it.each([
    ['foe/attack', 17],
    ['foe/attack-partner', 17],
    ['foe/wait', 20],
  ])("against %s leaves the Opponent's Partner on %i and everyone else unhurt", (card, hp) => {
    const { fighters } = bout().play('maman-brijit/you-are-mine', card);
    expect(fighters.flat().map((fighter) => fighter.hp)).toEqual([16, 20, 20, hp]);
  });

  it('neither stops nor redirects Direct Damage', () => {
    const after = bout().play('maman-brijit/you-are-mine', 'foe/damage-2');
    expect([after.of(mamanBrijit).hp, after.of(second).hp]).toEqual([14, 20]);
  });

  it('[ruling] hits once for each target on her team', () => {
    const { fighters } = bout().play('maman-brijit/you-are-mine', 'foe/attack-both');
    expect(fighters.flat().map(({ hp }) => hp)).toEqual([16, 20, 20, 14]);
  });

  it('[ruling] denies the attacker a Success bonus', () => {
    const after = table([mamanBrijit, mate], [{ fighter: joan, hp: 10, power: 4 }, second]).play(
      'maman-brijit/you-are-mine',
      'joan/sword-of-st-michael',
    );
    expect([after.of(joan).hp, after.of(second).hp]).toEqual([10, 16]);
  });

  it('[ruling] still counts as a Block for the attacker', () => {
    const after = table([mamanBrijit, mate], [milady, second]).play(
      'maman-brijit/you-are-mine',
      'milady/what-doesnt-kill-you-makes-me-stronger',
    );
    expect([after.of(milady).power, after.of(second).hp]).toEqual([2, 19]);
  });

  it("[ruling] keeps each hit's worth against its first target, and drops the hit on Shango's own Partner", () => {
    const { fighters } = table(
      [brijit({ counters: { aflame: 2 } }), mate],
      [{ fighter: shango, power: 1 }, second],
    ).play('maman-brijit/you-are-mine', 'shango/lightning-strike');
    expect(fighters.flat().map(({ hp }) => hp)).toEqual([16, 20, 15, 20 - 3 - 1]);
  });

  it("is absorbed by the Golem's token", () => {
    const after = table([mamanBrijit, mate], [golem, { fighter: second, counters: { presence: 1 } }]).play(
      'maman-brijit/you-are-mine',
      'golem/fist-of-clay',
    );
    expect(after.of(second).hp).toBe(20);
    expect([after.count(golem, 'presence'), after.count(second, 'presence')]).toEqual([1, 0]);
  });

  it('[ruling] redirects both passes of a doubled Attack', () => {
    const after = table([mamanBrijit, mate], [foe, golem])
      .play('mate/wait', 'golem/reanimation')
      .play('maman-brijit/you-are-mine', 'foe/attack');
    expect([after.of(mamanBrijit).hp, after.of(golem).hp]).toEqual([16, 19]);
  });

  it('[ruling] redirects an Attack once when it is doubled itself', () => {
    const after = table([mamanBrijit, golem], [foe, second])
      .play('golem/reanimation', 'foe/wait')
      .play('maman-brijit/you-are-mine', 'foe/attack');
    expect(after.of(second).hp).toBe(17);
  });
});

describe('The Black Rooster', () => {
  it.each(['foe/attack-both', 'foe/damage-2', 'foe/heal-3'])('cancels %s', (card) => {
    const before = table([mamanBrijit, mate], [{ fighter: foe, hp: 10 }, second]);
    expect(before.play('maman-brijit/the-black-rooster', card).fighters).toEqual(before.fighters);
  });

  it('is cancelled by the Cancel that it cancels', () => {
    const cancelled = bout().play('maman-brijit/the-black-rooster', 'foe/cancel').eventsOf('card-cancelled');
    expect(cancelled.map(({ card }) => card)).toEqual(['maman-brijit/the-black-rooster', 'foe/cancel']);
  });
});

describe('Eternal Youth', () => {
  const hurt = (fighter) => ({ fighter, hp: 10 });
  const scheming = { fighter: milady, hp: 13, counters: { planted: 2 } };

  it.each(['foe/heal-3', 'foe/heal-partner-3'])('takes the Heal of %s and gains 2 Power', (card) => {
    const after = table([brijit({ hp: 5 }), mate], [hurt(foe), hurt(second)]).play('maman-brijit/eternal-youth', card);
    expect(after.of(mamanBrijit)).toMatchObject({ hp: 8, power: 4 });
    expect([after.of(foe).hp, after.of(second).hp]).toEqual([10, 10]);
  });

  it("adds up both Opponents' Heals, for 2 Power in all", () => {
    const after = table([brijit({ hp: 5 }), mate], [hurt(joan), hurt(second)]).play(
      'maman-brijit/eternal-youth',
      'joan/divine-vision',
    );
    expect(after.of(mamanBrijit)).toMatchObject({ hp: 9, power: 4 });
    expect([after.of(joan).hp, after.of(second).hp]).toEqual([10, 10]);
  });

  it('takes a Success bonus, and nets it against the hit', () => {
    const after = table([brijit({ hp: 3 }), mate], [{ fighter: joan, hp: 10, power: 3 }, second]).play(
      'maman-brijit/eternal-youth',
      'joan/sword-of-st-michael',
    );
    expect(after.of(mamanBrijit)).toMatchObject({ hp: 3, power: 4 });
    expect(after.of(joan).hp).toBe(10);
  });

  it('does nothing against a Block that pays no Heal', () => {
    const before = table([brijit({ hp: 5 }), mate], [hurt(mordred), second]);
    expect(before.play('maman-brijit/eternal-youth', 'mordred/cloak-of-shadow').fighters).toEqual(before.fighters);
  });

  it.each([
    [5, 8],
    [16, 16],
  ])('[ruling] counts a Heal at full Health, taking her from %i to %i', (hp, healed) => {
    const after = bout({ hp }).play('maman-brijit/eternal-youth', 'foe/heal-3');
    expect(after.of(mamanBrijit)).toMatchObject({ hp: healed, power: 4 });
  });

  it('[ruling] gains nothing from a Heal of 0', () => {
    const after = table([brijit({ hp: 5 }), mate], [{ fighter: milady, power: 0 }, hurt(second)]).play(
      'maman-brijit/eternal-youth',
      'milady/i-keep-my-friends-close',
    );
    expect(after.of(mamanBrijit)).toMatchObject({ hp: 5, power: 2 });
  });

  it('[ruling] takes a Heal that an icon causes', () => {
    const after = table([brijit({ hp: 5 }), mate], [scheming, hurt(second)]).play(
      'maman-brijit/eternal-youth',
      'milady/checkmate',
      'all-take-1',
      'partner-heal-6',
    );
    expect(after.of(mamanBrijit)).toMatchObject({ hp: 5 - 1 + 6, power: 4 });
    expect(after.of(second).hp).toBe(9);
  });

  it("[ruling] pays Power once for a card's Heal and an icon's", () => {
    const leech = defineFighter({
      id: 'leech',
      name: 'Leech',
      power: 0,
      health: { max: 20 },
      cards: [{ id: 'feed', name: 'Feed', copies: 10, starting: true, effects: [heal(2), damage(1, 'partner')] }],
    });
    const after = table([brijit({ hp: 5 }), mate], [hurt(leech), scheming]).play(
      'maman-brijit/eternal-youth',
      'leech/feed',
      'partner-heal-6',
    );
    expect(after.of(mamanBrijit)).toMatchObject({ hp: 5 + 2 + 6, power: 4 });
    expect(after.of(leech).hp).toBe(10);
  });

  it('[ruling] takes both passes of a doubled Heal, for 2 Power in all', () => {
    const after = table([brijit({ hp: 5 }), mate], [hurt(foe), golem])
      .play('mate/wait', 'golem/reanimation')
      .play('maman-brijit/eternal-youth', 'foe/heal-3');
    expect(after.of(mamanBrijit)).toMatchObject({ hp: 11, power: 4 });
    expect(after.of(foe).hp).toBe(10);
  });

  it('[ruling] takes a Heal once when it is doubled itself', () => {
    const after = table([brijit({ hp: 5 }), golem], [foe, second])
      .play('golem/reanimation', 'foe/wait')
      .play('maman-brijit/eternal-youth', 'foe/heal-3');
    expect(after.of(mamanBrijit)).toMatchObject({ hp: 8, power: 4 });
  });

  it('lasts for one turn', () => {
    const after = table([brijit({ hp: 5 }), mate], [hurt(foe), second])
      .play('maman-brijit/eternal-youth', 'foe/wait')
      .play('mate/wait', 'foe/heal-3');
    expect([after.of(mamanBrijit).hp, after.of(foe).hp]).toEqual([5, 13]);
  });
});
