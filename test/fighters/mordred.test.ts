import { bodvar, feyFolk, golem, mamanBrijit, milady, mordred, shango, wildBunch } from 'tag-team-rules/fighters';
import { describe, expect, it } from 'vitest';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { table } from '../tag-team/support/table.js';

const bout = (pieces = {}) => table([{ fighter: mordred, ...pieces }, mate], [foe, second]);
const against = (fighter, pieces = {}) =>
  table([{ fighter: mordred, power: 2 }, mate], [{ fighter, ...pieces }, second]);

describe('the board', () => {
  it('starts on 19 HP with no Power', () => {
    expect(bout().of(mordred)).toMatchObject({ hp: 19, maxHp: 19, power: 0, form: null });
  });

  it('has the printed cards', () => {
    expect(mordred.cards.map(({ id, copies, starting }) => `${copies} ${id}${starting ? ' ★' : ''}`)).toEqual([
      '1 mordred/dark-power ★',
      '2 mordred/vicious-riposte',
      '3 mordred/hidden-dagger',
      '3 mordred/cloak-of-shadow',
      '1 mordred/execution',
    ]);
  });
});

describe('Dark Power', () => {
  it.each([
    [0, 20],
    [7, 20],
    [8, 12],
    [9, 11],
  ])('with %i Power leaves the Opponent on %i, and gains 1', (power, hp) => {
    const after = bout({ power }).play('mordred/dark-power', 'foe/wait');
    expect([after.of(foe).hp, after.of(mordred).power]).toEqual([hp, power + 1]);
  });

  it('gains Power when Blocked', () => {
    const after = bout({ power: 8 }).play('mordred/dark-power', 'foe/block');
    expect([after.of(foe).hp, after.of(mordred).power]).toEqual([20, 9]);
  });

  it('[online] reads 7 Power in both passes when doubled', () => {
    const after = table([{ fighter: mordred, power: 7 }, golem], [foe, second])
      .play('golem/reanimation', 'foe/wait')
      .play('mordred/dark-power', 'foe/wait');
    expect([after.of(foe).hp, after.of(mordred).power]).toEqual([20, 9]);
  });
});

describe('Vicious Riposte', () => {
  it.each(['foe/attack', 'foe/attack-partner', 'foe/attack-both'])('Blocks %s and strikes back once', (card) => {
    const { fighters } = against(foe).play('mordred/vicious-riposte', card);
    expect(fighters.flat().map(({ hp }) => hp)).toEqual([19, 20, 18, 20]);
  });

  it.each([
    ['foe/wait', 19],
    ['foe/block', 19],
    ['foe/damage-2', 17],
  ])('does not strike back at %s', (card, hp) => {
    const after = against(foe).play('mordred/vicious-riposte', card);
    expect([after.of(mordred).hp, after.of(foe).hp]).toEqual([hp, 20]);
  });

  it('strikes back at an Attack worth 0', () => {
    expect(against(shango).play('mordred/vicious-riposte', 'shango/breath-of-fire').of(shango).hp).toBe(13);
  });

  it('[online] counts as an Attack on Milady, whose Scheme is then Blocked too', () => {
    const after = against(milady, { counters: { planted: 1 } }).play(
      'mordred/vicious-riposte',
      'milady/with-a-stab-and-a-smile',
      'attack-both',
    );
    expect(after.fighters.flat().map(({ hp }) => hp)).toEqual([19, 20, 14, 20]);
    expect(after.count(milady, 'planted')).toBe(0);
  });
});

describe('Hidden Dagger', () => {
  it.each([
    ['foe/wait', 18],
    ['foe/damage-2', 18],
    ['foe/attack', 20],
    ['foe/attack-partner', 20],
    ['foe/block', 20],
    ['foe/cancel', 20],
  ])('against %s leaves the Opponent on %i', (card, hp) => {
    expect(against(foe).play('mordred/hidden-dagger', card).of(foe).hp).toBe(hp);
  });

  it('is held back by an Attack worth 0', () => {
    expect(against(foe, { power: 0 }).play('mordred/hidden-dagger', 'foe/attack').of(foe).hp).toBe(20);
  });

  it("[online] earns an opposing Block's bonus, even with no Power", () => {
    const after = table([mordred, mate], [bodvar, second]).play('mordred/hidden-dagger', 'bodvar/rune-of-strength');
    expect(after.of(bodvar)).toMatchObject({ hp: 11, power: 4 });
  });

  it("[online] sets off Bödvar's Spirit Trance", () => {
    expect(against(bodvar).play('mordred/hidden-dagger', 'bodvar/spirit-trance').of(bodvar).hp).toBe(11 - 2 - 2);
  });

  it('[online] stays declared when the Block that it meets unleashes an Attack', () => {
    const after = against(milady, { counters: { planted: 1 } }).play(
      'mordred/hidden-dagger',
      'milady/so-predictable',
      'attack-both',
    );
    expect(after.fighters.flat().map(({ hp }) => hp)).toEqual([18, 19, 16, 20]);
  });

  it.each([
    ['attack-both', 16],
    ['gain-2-power', 14],
  ])('against a Checkmate that unleashes %s leaves Milady on %i', (scheme, hp) => {
    const before = against(milady, { counters: { planted: 1 } });
    expect(before.play('mordred/hidden-dagger', 'milady/checkmate', scheme).of(milady).hp).toBe(hp);
  });
});

describe('Cloak of Shadow', () => {
  it.each([
    ['foe/attack', 13],
    ['foe/attack-both', 13],
    ['foe/wait', 10],
    ['foe/damage-2', 8],
  ])('against %s takes him from 10 to %i', (card, hp) => {
    const after = bout({ hp: 10 }).play('mordred/cloak-of-shadow', card);
    expect([after.of(mordred).hp, after.of(mate).hp]).toEqual([hp, 20]);
  });
});

describe('Execution', () => {
  it.each([
    [5, 'foe/wait', 5],
    [4, 'foe/wait', 0],
    [1, 'foe/wait', 0],
    [4, 'foe/block', 0],
    [4, 'foe/cancel', 4],
    [2, 'foe/heal-3', 5],
    [1, 'foe/heal-3', 0],
  ])('an Opponent on %i HP who plays %s ends on %i', (hp, card, left) => {
    const after = against(foe, { hp }).play('mordred/execution', card);
    expect(after.of(foe).hp).toBe(left);
    expect(after.result).toEqual(left === 0 ? { winner: 0, reason: 'ko' } : null);
  });

  it("spares the Opponent's Partner", () => {
    const after = table([mordred, mate], [foe, { fighter: second, hp: 1 }]).play('mordred/execution', 'foe/wait');
    expect(after.of(second).hp).toBe(1);
  });

  it('still falls after his own KO, for a draw', () => {
    const before = table([{ fighter: mordred, hp: 3 }, mate], [{ fighter: foe, hp: 4 }, second]);
    expect(before.play('mordred/execution', 'foe/attack').result).toEqual({ winner: null, reason: 'double-defeat' });
  });

  it("counts Maman Brijit's Damage to herself, and leaves her on the first KO space", () => {
    const after = against(mamanBrijit, { hp: 5 }).play('mordred/execution', 'maman-brijit/chili-pepper-rum');
    expect(after.of(mamanBrijit)).toMatchObject({ ko: true, power: 2 });
    expect(after.result).toMatchObject({ winner: 0 });
  });

  it("halts on the Wild Bunch's next Stop", () => {
    expect(against(wildBunch, { hp: 4 }).play('mordred/execution', 'wild-bunch/bribe').of(wildBunch).hp).toBe(3);
  });

  it("halts on Milady's Stop", () => {
    expect(against(milady, { hp: 4 }).play('mordred/execution', 'milady/checkmate').of(milady).hp).toBe(1);
  });

  it('fells only one Character of the Fey Folk', () => {
    const after = against(feyFolk, { form: 'gnome' }).play('mordred/execution', 'fey-folk/fairy-ring', 'elf');
    expect(after.of(feyFolk)).toMatchObject({ form: 'elf', hp: 5, counters: { spirits: 2 } });
    expect(after.result).toBeNull();
  });
});
