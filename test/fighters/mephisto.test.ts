import { chingShih, feyFolk, golem, joan, mephisto, shango, wongFeiHung } from 'tag-team-rules/fighters';
import { createGame, createPosition, view } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { table } from '../tag-team/support/table.js';

const serpent = (form, pieces = {}) => ({ fighter: mephisto, form, ...pieces });
const bout = (form, pieces = {}) => table([serpent(form, pieces), mate], [foe, second]);

describe('the board', () => {
  const teams = [
    [mephisto, mate],
    [foe, second],
  ] as const;
  const firstForm = (setup) => view(createGame({ teams, ...setup }), 'spectator').fighters[0][0].form;

  it.each(['black', 'white'])('starts on 13 HP with 1 Power, the Serpent %s', (form) => {
    expect(table(...teams, form).of(mephisto)).toMatchObject({ hp: 13, maxHp: 13, power: 1, form });
  });

  it('has the printed cards', () => {
    expect(mephisto.cards.map(({ id, copies, starting }) => `${copies} ${id}${starting ? ' ★' : ''}`)).toEqual([
      '3 mephisto/twin-serpents ★',
      '1 mephisto/fury-of-the-damned',
      '1 mephisto/drag-you-to-hell',
      '2 mephisto/serpent-of-the-pit',
      '1 mephisto/soul-siphon',
      '2 mephisto/serpent-of-the-void',
    ]);
  });

  it("leaves the Serpent's first side to chance", () => {
    expect(createPosition({ teams })).toMatchObject({ ok: false, needs: { options: ['black', 'white'] } });
    const forms = Array.from({ length: 20 }, (_, seed) => firstForm({ seed: `${seed}` }));
    expect(new Set(forms)).toEqual(new Set(['black', 'white']));
  });

  it.each(['black', 'white'])('lets a setup fix the Serpent on %s', (form) => {
    expect(firstForm({ seed: 'any', fixed: { bags: { 'mephisto/serpent': [form] } } })).toBe(form);
  });

  it.each([
    [12, 'black'],
    [11, 'white'],
    [10, 'white'],
    [8, 'black'],
  ])('turns the Serpent on entering or passing 8: a hit for 3 on %i HP leaves black %s', (hp, form) => {
    const after = bout('black', { hp }).play('mate/wait', 'foe/attack-partner');
    expect(after.of(mephisto)).toMatchObject({ hp: hp - 3, form });
  });

  it('turns the Serpent on the way up too', () => {
    const after = bout('white', { hp: 6 }).play('mate/heal-partner-3', 'foe/wait');
    expect(after.of(mephisto)).toMatchObject({ hp: 9, form: 'black' });
  });
});

describe('Twin Serpents', () => {
  it('black: Attacks, then turns white', () => {
    const after = bout('black').play('mephisto/twin-serpents', 'foe/wait');
    expect(after.of(mephisto)).toMatchObject({ power: 1, form: 'white' });
    expect(after.of(foe).hp).toBe(19);
  });

  it('white: gains 1 Power, then turns black', () => {
    const after = bout('white').play('mephisto/twin-serpents', 'foe/wait');
    expect(after.of(mephisto)).toMatchObject({ power: 2, form: 'black' });
    expect(after.of(foe).hp).toBe(20);
  });

  it.each([
    ['foe/block', 'white'],
    ['foe/cancel', 'black'],
  ])('black against %s: misses, and ends %s', (card, form) => {
    const after = bout('black').play('mephisto/twin-serpents', card);
    expect([after.of(foe).hp, after.of(mephisto).form]).toEqual([20, form]);
  });

  it('plays one half and turns twice when a hit passes the icon', () => {
    const after = bout('black', { hp: 10 }).play('mephisto/twin-serpents', 'foe/attack');
    expect(after.of(mephisto)).toMatchObject({ hp: 7, power: 1, form: 'black' });
    expect(after.of(foe).hp).toBe(19);
  });

  it('[online] plays both halves when doubled, Attacking with start-of-turn Power', () => {
    const after = table([serpent('white'), golem], [foe, second])
      .play('golem/reanimation', 'foe/wait')
      .play('mephisto/twin-serpents', 'foe/wait');
    expect(after.of(mephisto)).toMatchObject({ power: 2, form: 'white' });
    expect(after.of(foe).hp).toBe(19);
  });
});

describe('Fury of the Damned', () => {
  it.each([
    ['the starred card', { id: 'foe/wait', starred: true }, 16],
    ['another copy of it', { id: 'foe/wait', starred: false }, 20],
    ['any other card', 'foe/attack', 20],
  ])('against %s', (_, card, hp) => {
    const after = bout('black').play('mephisto/fury-of-the-damned', card);
    expect([after.of(foe).hp, after.of(second).hp]).toEqual([hp, 20]);
  });

  it("is Direct Damage, so the Golem's token does not absorb it", () => {
    const after = table([serpent('white'), mate], [{ fighter: foe, counters: { presence: 1 } }, golem]).play(
      'mephisto/fury-of-the-damned',
      'foe/wait',
    );
    expect([after.of(foe).hp, after.count(foe, 'presence')]).toEqual([16, 1]);
  });
});

describe('Drag You to Hell', () => {
  const drag = 'mephisto/drag-you-to-hell';
  const reversal = { winner: 0, reason: 'reversal' };

  it('does nothing while he survives', () => {
    const after = bout('black', { hp: 4 }).play(drag, 'foe/attack');
    expect([after.of(mephisto).hp, after.result]).toEqual([1, null]);
  });

  it('wins when he is knocked out, from either side of the table', () => {
    expect(bout('black', { hp: 3 }).play(drag, 'foe/attack').result).toEqual(reversal);
    const mirrored = table([foe, second], [serpent('black', { hp: 3 }), mate]);
    expect(mirrored.play('foe/attack', drag).result).toEqual({ winner: 1, reason: 'reversal' });
  });

  it('wins when his Partner is knocked out', () => {
    const before = table([serpent('black'), { fighter: mate, hp: 3 }], [foe, second]);
    expect(before.play(drag, 'foe/attack-partner').result).toEqual(reversal);
  });

  it('wins when he is incinerated', () => {
    const before = table([serpent('black', { counters: { aflame: 4 } }), mate], [shango, second]);
    expect(before.play(drag, 'shango/aflame').result).toEqual(reversal);
  });

  it('[ruling] wins a double KO', () => {
    const after = table(
      [serpent('black', { hp: 1 }), mate],
      [
        { fighter: shango, power: 1 },
        { fighter: second, hp: 1 },
      ],
    ).play(drag, 'shango/lightning-strike');
    expect([after.of(mephisto).ko, after.of(second).ko]).toEqual([true, true]);
    expect(after.result).toEqual(reversal);
  });

  it('does not turn a win into a loss', () => {
    const before = table([serpent('black'), mate], [{ fighter: feyFolk, form: null, counters: { spirits: 4 } }, foe]);
    expect(before.play(drag, 'fey-folk/all-legends-must-pass').result).toEqual({ winner: 0, reason: 'ko' });
  });

  it('lasts for one turn', () => {
    const after = bout('black', { hp: 3 }).play(drag, 'foe/wait').play('mate/wait', 'foe/attack-partner');
    expect(after.result).toEqual({ winner: 1, reason: 'ko' });
  });
});

describe('Serpent of the Pit', () => {
  it.each([
    ['black', 13, 19],
    ['white', 12, 20],
  ])('%s: leaves him on %i and the Opponent on %i', (form, hp, opposing) => {
    const after = bout(form).play('mephisto/serpent-of-the-pit', 'foe/wait');
    expect(after.of(mephisto)).toMatchObject({ hp, form });
    expect(after.of(foe).hp).toBe(opposing);
  });

  it('does not Attack when its own Damage turns the Serpent black', () => {
    const after = bout('white', { hp: 9 }).play('mephisto/serpent-of-the-pit', 'foe/wait');
    expect(after.of(mephisto)).toMatchObject({ hp: 8, form: 'black' });
    expect(after.of(foe).hp).toBe(20);
  });
});

describe('Soul Siphon', () => {
  const siphon = 'mephisto/soul-siphon';
  const hurt = serpent('black', { hp: 2 });

  it.each([
    ['foe/attack', 6],
    ['foe/attack-partner', 6],
    ['foe/attack-both', 6],
    ['foe/wait', 3],
    ['foe/damage-2', 1],
  ])('against %s takes him from 3 to %i', (card, hp) => {
    const after = bout('black', { hp: 3 }).play(siphon, card);
    expect([after.of(mephisto).hp, after.of(mate).hp]).toEqual([hp, 20]);
  });

  it('adds up the Power of two attackers', () => {
    const before = table([hurt, mate], [{ fighter: chingShih, counters: { ships: 8 } }, second]);
    expect(before.play(siphon, 'ching-shih/revenge-of-the-red-flag-fleet').of(mephisto).hp).toBe(2 + 2 + 3);
  });

  it("counts the attacker's Power, whatever the Attack is worth", () => {
    const marked = serpent('black', { hp: 2, power: 5, counters: { concentration: 1 } });
    const after = table([marked, mate], [wongFeiHung, second]).play(siphon, 'wong-fei-hung/the-harder-they-fall');
    expect(after.of(mephisto).hp).toBe(4);
  });

  it('counts a doubled attacker once', () => {
    const after = table([hurt, mate], [joan, golem])
      .play('mate/wait', 'golem/reanimation')
      .play(siphon, 'joan/hand-of-the-righteous');
    expect(after.of(mephisto).hp).toBe(3);
  });
});

describe('Serpent of the Void', () => {
  it.each([
    ['white', 2, 5, 'white'],
    ['black', 2, 3, 'black'],
    ['white', 12, 13, 'white'],
    ['black', 7, 8, 'white'],
  ])('%s: takes him from %i to %i, and ends %s', (before, from, hp, form) => {
    const after = bout(before, { hp: from }).play('mephisto/serpent-of-the-void', 'foe/wait');
    expect(after.of(mephisto)).toMatchObject({ hp, form });
  });
});
