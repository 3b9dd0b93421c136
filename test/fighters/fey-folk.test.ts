import { chingShih, feyFolk, golem, milady, shango } from 'tag-team-rules/fighters';
import { createPosition, resolveTurn } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { table } from '../tag-team/support/table.js';

// Power is placed too, so that no test depends on the icon of the Character who entered at setup.
const folk = (pieces = {}) => ({ fighter: feyFolk, form: 'elf', power: 0, ...pieces });
const bout = (pieces = {}) => table([folk(pieces), { fighter: mate, hp: 10, power: 3 }], [foe, second]);
const withSpirits = {
  1: {},
  2: { retired: ['fairy'], counters: { spirits: 2 } },
  3: { retired: ['fairy', 'gnome'], counters: { spirits: 3 } },
  4: { form: null, counters: { spirits: 4 } },
};
const characters = [
  { form: 'fairy', hp: 3, power: 0, partnerPower: 4 },
  { form: 'gnome', hp: 4, power: 0, partnerPower: 4 },
  { form: 'elf', hp: 5, power: 1, partnerPower: 3 },
];

describe('the board', () => {
  const teams = [
    [feyFolk, mate],
    [foe, second],
  ] as const;

  it('has the printed cards', () => {
    expect(feyFolk.cards.map(({ id, copies, starting }) => `${copies} ${id}${starting ? ' ★' : ''}`)).toEqual([
      '1 fey-folk/all-legends-must-pass ★',
      '2 fey-folk/spirit-storm',
      '2 fey-folk/fairy-ring',
      '2 fey-folk/entanglement',
      '1 fey-folk/summoning-redcap',
      '1 fey-folk/summoning-the-green-man',
      '1 fey-folk/summoning-leshi',
    ]);
  });

  it('asks for a Character at setup', () => {
    expect(createPosition({ teams })).toMatchObject({ ok: false, needs: { options: ['fairy', 'gnome', 'elf'] } });
  });

  it.each(characters)('starts the $form on $hp HP and fires its icon', ({ form, hp, power, partnerPower }) => {
    const start = table(...teams, form);
    expect(start.of(feyFolk)).toMatchObject({ form, hp, maxHp: hp, power, counters: { spirits: 1 } });
    expect(start.of(mate).power).toBe(partnerPower);
  });

  it.each(characters)('fires the icon of the $form when healed back to $hp', ({ form, hp, power, partnerPower }) => {
    const after = bout({ form, hp: hp - 1 }).play('mate/heal-partner-3', 'foe/wait');
    expect(after.of(feyFolk)).toMatchObject({ hp, power });
    expect(after.of(mate).power).toBe(partnerPower);
  });

  it.each([
    [1, 4],
    [5, 5],
  ])('fires no icon when a Heal takes the elf from %i to %i', (from, hp) => {
    expect(bout({ hp: from }).play('mate/heal-partner-3', 'foe/wait').of(feyFolk)).toMatchObject({ hp, power: 0 });
  });

  it('asks which of the others replaces a fallen Character', () => {
    const outcome = resolveTurn(bout({ hp: 3 }).position, { cards: ['mate/wait', 'foe/attack-partner'] });
    expect(outcome).toMatchObject({ ok: false, needs: { options: ['fairy', 'gnome'] } });
  });

  it('gains a Spirit instead of a KO, and carries no loss over', () => {
    const after = bout({ form: 'fairy', hp: 1 }).play('mate/wait', 'foe/attack-partner', 'elf');
    expect(after.of(feyFolk)).toMatchObject({ form: 'elf', hp: 5, power: 1, retired: ['fairy'], ko: false });
    expect([after.count(feyFolk, 'spirits'), after.result]).toEqual([2, null]);
  });

  it('brings the next Character in only after the turn has ended', () => {
    const after = bout({ hp: 1 }).play('mate/wait', 'foe/attack-partner', 'gnome');
    expect(after.eventsOf('turn-ended')[0].fighters[0][0]).toMatchObject({ form: null, hp: 0 });
    expect(after.of(feyFolk)).toMatchObject({ form: 'gnome', hp: 4 });
  });

  it('takes the last Character unasked, and outlives all three', () => {
    const third = table([folk(), mate], [{ fighter: foe, power: 9 }, second])
      .play('mate/wait', 'foe/attack-partner', 'fairy')
      .play('mate/wait', 'foe/attack-partner');
    expect(third.of(feyFolk)).toMatchObject({ form: 'gnome', hp: 4, counters: { spirits: 3 } });

    const after = third.play('mate/wait', 'foe/attack-partner');
    expect(after.of(feyFolk)).toMatchObject({ form: null, hp: 0, ko: false, counters: { spirits: 4 } });
    expect(after.result).toBeNull();
  });

  it('nets a Heal against the hit that would fell a Character', () => {
    const after = bout({ hp: 1 }).play('mate/heal-partner-3', 'foe/attack-partner');
    expect(after.of(feyFolk)).toMatchObject({ form: 'elf', hp: 1, counters: { spirits: 1 } });
  });

  it('cannot heal a Character who fell earlier in the turn', () => {
    const before = table([folk({ hp: 3 }), { fighter: milady, hp: 13, counters: { planted: 1 } }], [foe, second]);
    const after = before.play('fey-folk/spirit-storm', 'foe/attack-both', 'partner-heal-6', 'fairy');
    expect(after.of(feyFolk)).toMatchObject({ form: 'fairy', hp: 3, retired: ['elf'], counters: { spirits: 2 } });
  });

  it('keeps Power and tokens from one Character to the next', () => {
    const before = table([folk({ hp: 1, power: 4, counters: { aflame: 2 } }), mate], [shango, second]);
    const after = before.play('fey-folk/fairy-ring', 'shango/breath-of-fire', 'gnome');
    expect(after.of(feyFolk)).toMatchObject({ form: 'gnome', power: 4, counters: { aflame: 3 } });
  });

  it.each([
    ['mate/wait', 'foe/attack-partner'],
    ['fey-folk/fairy-ring', 'foe/damage-2'],
    ['mate/heal-partner-3', 'foe/wait'],
  ])('[fans] with no Character is unmoved by %s against %s', (own, opposing) => {
    const after = bout(withSpirits[4]).play(own, opposing);
    expect(after.of(feyFolk)).toMatchObject({ form: null, hp: 0, power: 0, ko: false, counters: { spirits: 4 } });
    expect(after.result).toBeNull();
  });

  it('[fans] with no Character is not healed by Terror of the Seas', () => {
    const before = table([folk(withSpirits[4]), mate], [{ fighter: chingShih, counters: { ships: 20 } }, second]);
    expect(before.play('mate/wait', 'ching-shih/terror-of-the-seas').of(feyFolk)).toMatchObject({ hp: 0, ko: false });
  });

  it('can be incinerated with no Character', () => {
    const before = table([folk({ form: null, counters: { spirits: 4, aflame: 4 } }), mate], [shango, second]);
    const after = before.play('fey-folk/fairy-ring', 'shango/aflame');
    expect(after.result).toEqual({ winner: 1, reason: 'defeat-condition' });
  });
});

describe('All Legends Must Pass', () => {
  const legends = 'fey-folk/all-legends-must-pass';

  it.each([1, 2, 3])('does nothing with %i Spirits', (spirits) => {
    const before = bout(withSpirits[spirits]);
    expect(before.play(legends, 'foe/wait')).toMatchObject({ fighters: before.fighters, result: null });
  });

  it('knocks them out with 4', () => {
    const after = bout(withSpirits[4]).play(legends, 'foe/wait');
    expect([after.of(feyFolk).ko, after.result]).toEqual([true, { winner: 1, reason: 'ko' }]);
  });

  it('does not count a fourth Spirit gained in this turn', () => {
    const after = bout({ ...withSpirits[3], hp: 1 }).play(legends, 'foe/attack');
    expect([after.count(feyFolk, 'spirits'), after.result]).toEqual([4, null]);
  });

  it('does not count it in a second pass either', () => {
    const after = table([folk({ ...withSpirits[3], hp: 1 }), golem], [foe, second])
      .play('golem/reanimation', 'foe/wait')
      .play(legends, 'foe/attack');
    expect([after.count(feyFolk, 'spirits'), after.result]).toEqual([4, null]);
  });

  it('spares them when cancelled', () => {
    expect(bout(withSpirits[4]).play(legends, 'foe/cancel').result).toBeNull();
  });
});

describe('Spirit Storm', () => {
  it.each([1, 2, 3, 4])('Attacks for Power plus %i Spirits', (spirits) => {
    const after = bout({ ...withSpirits[spirits], power: 2 }).play('fey-folk/spirit-storm', 'foe/wait');
    expect(after.of(foe).hp).toBe(20 - 2 - spirits);
  });

  it('is Blocked whole', () => {
    expect(bout({ power: 2 }).play('fey-folk/spirit-storm', 'foe/block').of(foe).hp).toBe(20);
  });

  it('counts start-of-turn Spirits in both passes when doubled', () => {
    const after = table([folk({ hp: 1, power: 2 }), golem], [foe, second])
      .play('golem/reanimation', 'foe/wait')
      .play('fey-folk/spirit-storm', 'foe/attack', 'fairy');
    expect([after.of(foe).hp, after.count(feyFolk, 'spirits')]).toEqual([20 - 3 - 3, 2]);
  });
});

describe('Fairy Ring', () => {
  it.each([1, 2, 3, 4])('Heals the Partner 2 for each of %i Spirits', (spirits) => {
    expect(bout(withSpirits[spirits]).play('fey-folk/fairy-ring', 'foe/wait').of(mate).hp).toBe(10 + 2 * spirits);
  });

  it('does not count a Spirit gained in this turn', () => {
    expect(bout({ hp: 1 }).play('fey-folk/fairy-ring', 'foe/attack', 'fairy').of(mate).hp).toBe(12);
  });
});

describe('Entanglement', () => {
  it.each(['foe/attack-both', 'foe/damage-2'])('cancels %s', (card) => {
    expect(bout().play('fey-folk/entanglement', card).fighters).toEqual(bout().fighters);
  });
});

describe.each([
  { card: 'fey-folk/summoning-redcap', hp: [1, 10, 15, 20], power: [2, 3, 3, 3] },
  { card: 'fey-folk/summoning-the-green-man', hp: [4, 13, 20, 20], power: [2, 3, 3, 3] },
  { card: 'fey-folk/summoning-leshi', hp: [1, 10, 20, 20], power: [3, 4, 3, 3] },
])('$card', ({ card, hp, power }) => {
  const start = () => bout({ hp: 1, power: 2 });
  const turned = () => start().play(card, 'foe/attack-both');

  it('Blocks and turns over, without playing its other face', () => {
    expect(turned().fighters).toEqual(start().fighters);
    expect(turned().eventsOf('card-turned')).toMatchObject([{ card }]);
  });

  it('stays a Block until it has negated an Attack', () => {
    expect(start().play(card, 'foe/wait').play(card, 'foe/attack').fighters).toEqual(start().fighters);
  });

  it('plays its other face once turned', () => {
    const fighters = turned().play(card, 'foe/wait').fighters.flat();
    expect(fighters.map((fighter) => fighter.hp)).toEqual(hp);
    expect(fighters.map((fighter) => fighter.power)).toEqual(power);
  });

  it('never Blocks again', () => {
    const after = turned().play(card, 'foe/attack-partner').play(card, 'foe/attack-partner');
    expect(after.eventsOf('blocked')).toEqual([]);
    expect(after.eventsOf('turn-ended')).toMatchObject([{ turned: [true, false] }]);
  });
});

describe('the Summonings', () => {
  it('turn over one by one', () => {
    const after = bout().play('fey-folk/summoning-redcap', 'foe/attack').play('fey-folk/summoning-leshi', 'foe/attack');
    expect(after.of(feyFolk)).toMatchObject({ hp: 5, power: 0 });
  });

  it("lose both of Redcap's Attacks to one Block", () => {
    const redcap = 'fey-folk/summoning-redcap';
    expect(bout({ power: 2 }).play(redcap, 'foe/attack').play(redcap, 'foe/block').of(foe).hp).toBe(20);
  });

  it('[online] play both faces in one turn when doubled', () => {
    const after = table([folk(), golem], [foe, second])
      .play('golem/reanimation', 'foe/wait')
      .play('fey-folk/summoning-leshi', 'foe/attack');
    expect(after.of(feyFolk)).toMatchObject({ hp: 5, power: 1 });
    expect(after.of(golem).power).toBe(2);
  });
});
