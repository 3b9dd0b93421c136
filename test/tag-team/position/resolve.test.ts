import { feyFolk, golem, mephisto, milady, wildBunch } from 'tag-team-rules/fighters';
import { resolveBonuses, resolveTurn } from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';
import { foe, hero, mate, second } from '../support/sparring.js';
import { table } from '../support/table.js';

const away = [foe, second];
const start = table([hero, mate], away);
const cards = ['hero/attack', 'foe/wait'];

describe('resolveTurn', () => {
  test("takes any of a team's cards at any time, and leaves its Position as it was", () => {
    const saved = JSON.stringify(start.position);
    const now = start
      .play(...cards)
      .play(...cards)
      .play('mate/attack', 'second/wait');
    expect([now.of(foe).hp, now.of(second).hp]).toEqual([14, 17]);
    expect(now.events.at(-1)).toMatchObject({
      type: 'turn-ended',
      cards: ['mate/attack', 'second/wait'],
      fighters: now.fighters,
    });
    expect(JSON.stringify(start.position)).toBe(saved);
  });

  test('carries what outlasts a turn through JSON', () => {
    const { position } = table([golem, mate], away).play('golem/reanimation', 'foe/wait');
    const outcome = resolveTurn(JSON.parse(JSON.stringify(position)), { cards: ['mate/attack', 'foe/wait'] });
    expect(outcome.fighters[1][0].hp).toBe(14);
  });

  test.each([
    ['foe/wait', 16],
    [{ id: 'foe/wait' }, 16],
    [{ id: 'foe/wait', starred: true }, 16],
    [{ id: 'foe/wait', starred: false }, 20],
    ['foe/block', 20],
  ])("takes a Starting Card's id as the starred copy: %j", (card, hp) => {
    expect(table([mephisto, mate], away, 'black').play('mephisto/fury-of-the-damned', card).of(foe).hp).toBe(hp);
  });

  test('gives the result, after which the Position takes no more calls', () => {
    const now = table([hero, mate], [{ fighter: foe, hp: 3 }, second]).play(...cards);
    expect(now.result).toEqual({ winner: 0, reason: 'ko' });
    expect(now.events.at(-1)).toEqual({ type: 'game-ended', result: now.result });
    for (const resolve of [resolveTurn, resolveBonuses]) {
      expect(resolve(now.position, { cards }).error).toEqual({
        code: 'game-over',
        message: expect.stringMatching(/over.*earlier/),
      });
    }
  });
});

describe('answers in a turn', () => {
  const planted = table([{ fighter: milady, counters: { planted: 3 } }, mate], away);
  const cards = ['milady/checkmate', 'foe/wait'];
  const unleash = ({ position }, ...answers) => resolveTurn(position, { cards, answers });

  test('name each face-down token, and are asked for until none is missing', () => {
    expect(unleash(planted)).toMatchObject({
      error: { code: 'needs-answer' },
      needs: { fighter: 'milady', bag: 'schemes' },
    });
    expect(unleash(planted).needs.options).toHaveLength(9);
    expect(unleash(planted, 'attack-and-unleash').needs.options).toHaveLength(8);
    expect(unleash(planted, 'attack-and-unleash', 'poison').fighters[1][0].hp).toBe(10); // 20 - 1, less half of 19
  });

  test('cannot name a token that is used up', () => {
    const { error } = unleash(planted.play(...cards, 'gain-2-power'), 'gain-2-power');
    expect(error).toEqual({ code: 'invalid-answer', message: expect.stringMatching(/"poison", not "gain-2-power"/) });
  });

  test("make a board's choice, unless it has a lone option", () => {
    const fairy = table([feyFolk, mate], away, 'fairy');
    const hit = ['fey-folk/fairy-ring', 'foe/attack'];
    expect(resolveTurn(fairy.position, { cards: hit }).needs.options).toEqual(['gnome', 'elf']);
    const gnome = fairy.play(...hit, 'gnome');
    expect(gnome.of(feyFolk)).toMatchObject({ form: 'gnome', hp: 4 });
    expect(
      gnome
        .play(...hit)
        .play(...hit)
        .of(feyFolk),
    ).toMatchObject({ form: 'elf', hp: 5 });
  });
});

describe('resolveBonuses', () => {
  const hurt = table([{ fighter: golem, hp: 13 }, mate], [{ fighter: wildBunch, hp: 2 }, second]);

  test("applies both players' bonuses, which move markers and fire icons", () => {
    const now = hurt.insert('golem/heal-the-wounded', 'wild-bunch/outlaw-doc');
    expect(now.of(golem)).toMatchObject({ hp: 16, power: 2 });
    expect(now.of(wildBunch).hp).toBe(3);
    expect(JSON.stringify(now.events)).not.toMatch(/heal-the-wounded|outlaw-doc/);
  });

  test('does nothing for null, or for a card without a bonus', () => {
    expect(hurt.insert('golem/fist-of-clay', null)).toMatchObject({
      fighters: hurt.fighters,
      events: [],
      result: null,
    });
  });

  test('does not spend a doubling', () => {
    const now = hurt.play('golem/reanimation', 'second/wait').insert('golem/heal-the-wounded', null);
    expect(now.of(golem).hp).toBe(16);
    expect(now.play('mate/damage-2', 'second/wait').of(second).hp).toBe(16);
  });
});

describe.each([
  ['resolveTurn', resolveTurn],
  ['resolveBonuses', resolveBonuses],
])('%s refuses', (_, resolve) => {
  test.each([
    [undefined, 'invalid-action', /must be an object/],
    [{}, 'invalid-action', /cards is missing/],
    [{ cards: ['hero/attack'] }, 'invalid-action', /cards\[1]/],
    [{ cards: [7, 'foe/wait'] }, 'invalid-action', /cards\[0] must be a string.*not 7/],
    [{ cards, answers: [1] }, 'invalid-action', /answers\[0] must be a string/],
    [{ cards: ['attack', 'foe/wait'] }, 'invalid-card', /"attack".*player 0.*"hero\/attack"/],
    [{ cards: ['hero/wait', 'hero/wait'] }, 'invalid-card', /"hero\/wait".*player 1.*"foe\/wait"/],
  ])('the input %j', (input, code, message) => {
    expect(resolve(start.position, input)).toMatchObject({
      ok: false,
      error: { code, message: expect.stringMatching(message) },
    });
  });

  test('malformed input with the path of its fault', () => {
    expect(resolve(start.position, { cards: [7, 'foe/wait'] }).error.path).toBe('cards[0]');
  });

  test.each([
    ['nothing', undefined, 'invalid-state'],
    ['a whole Outcome', { ok: true, position: start.position }, 'wrong-game'],
    ['a Position from a later release', { ...start.position, version: 99 }, 'unsupported-version'],
    ['a damaged Position', { game: start.position.game, version: 1 }, 'invalid-state'],
  ])('%s as the Position', (_, position, code) => {
    expect(resolve(position, { cards }).error.code).toBe(code);
  });
});

test('resolveTurn refuses a star on a card that has no starred copy', () => {
  const { error } = resolveTurn(start.position, { cards: [{ id: 'hero/attack', starred: true }, 'foe/wait'] });
  expect(error).toMatchObject({
    code: 'invalid-card',
    message: expect.stringMatching(/"hero\/attack".*Starting Card/),
  });
});
