import { bodvar, chingShih, feyFolk, golem, joan, mephisto, shango, wildBunch } from 'tag-team-rules/fighters';
import { createPosition } from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';
import { foe, hero, mate, second } from '../support/sparring.js';
import { table } from '../support/table.js';

const away = [foe, second];
const create = (home, answers) => createPosition({ teams: [home, away], answers });

test("a Position is plain JSON, with the boards' setup done", () => {
  const outcome = create([joan, wildBunch]);
  expect(outcome).toMatchObject({ ok: true, result: null });
  expect(outcome.fighters[0]).toMatchObject([
    { id: 'joan', hp: 18, power: 2 },
    { hp: 5, counters: { sheriff: 1 } },
  ]);
  expect(JSON.parse(JSON.stringify(outcome))).toStrictEqual(outcome);
});

describe('overrides', () => {
  test("are set after the boards' setup, zero included", () => {
    expect(table([{ fighter: joan, power: 0, hp: 7 }, wildBunch], away).of(joan)).toMatchObject({ power: 0, hp: 7 });
  });

  test('fire no icons', () => {
    const now = table(
      [
        { fighter: golem, hp: 15 },
        { fighter: joan, counters: { 'divine-voice': 2 } },
      ],
      away,
    );
    expect([now.of(golem).power, now.of(joan).power, now.count(joan, 'divine-voice')]).toEqual([1, 1, 2]);
  });

  test('put a Fighter on the track of a form', () => {
    const now = table([{ fighter: bodvar, form: 'bear', power: 9, hp: 14 }, mate], away);
    expect(now.of(bodvar)).toMatchObject({ form: 'bear', hp: 14, maxHp: 15, power: 9 });
  });

  test('take a token from its owner, or from the supply', () => {
    const now = table([wildBunch, shango], [{ fighter: foe, counters: { sheriff: 1, aflame: 3 } }, second]);
    expect([now.count(wildBunch, 'sheriff'), now.count(foe, 'sheriff'), now.count(foe, 'aflame')]).toEqual([0, 1, 3]);
  });

  test('can retire some forms, or all', () => {
    const some = table([{ fighter: feyFolk, form: 'elf', retired: ['fairy'] }, mate], away);
    expect(
      some.play('fey-folk/fairy-ring', 'foe/attack').play('fey-folk/fairy-ring', 'foe/attack').of(feyFolk).form,
    ).toBe('gnome');
    expect(table([{ fighter: feyFolk, form: null }, mate], away).of(feyFolk)).toMatchObject({
      form: null,
      hp: 0,
      ko: false,
    });
  });
});

describe('answers', () => {
  test('are asked for one at a time, in the order of the teams', () => {
    const home = [feyFolk, mephisto];
    expect(create(home)).toMatchObject({
      ok: false,
      error: { code: 'needs-answer', message: expect.stringMatching(/"fairy", "gnome" or "elf"/) },
      needs: { question: expect.stringContaining('Fey Folk'), options: ['fairy', 'gnome', 'elf'], bag: null },
    });
    expect(create(home, ['elf']).needs).toMatchObject({
      options: ['black', 'white'],
      fighter: 'mephisto',
      bag: 'serpent',
    });
    expect(create(home, ['elf', 'white']).fighters[0]).toMatchObject([{ form: 'elf', power: 1 }, { form: 'white' }]);
  });

  test('are not needed where a form is given, and a form overrides them', () => {
    expect(table([{ fighter: mephisto, form: 'white' }, feyFolk], away, 'elf').of(mephisto).form).toBe('white');
    expect(table([{ fighter: mephisto, form: 'white' }, mate], away, 'black').of(mephisto).form).toBe('white');
  });

  test('that are wrong fail without needs, so that asking again cannot loop', () => {
    const error = { code: 'invalid-answer', message: expect.stringMatching(/"black" or "white", not "red"/) };
    expect(create([mephisto, mate], ['red'])).toEqual({ ok: false, error });
  });

  test('are left as they were given', () => {
    expect(create([mephisto, mate], Object.freeze(['black', 'spare'])).ok).toBe(true);
  });
});

describe('bad input fails as invalid-setup', () => {
  const placed = (fighter, rest) => ({ teams: [[{ fighter, ...rest }, mate], away] });
  const sheriff = { counters: { sheriff: 1 } };

  test.each([
    ['nothing', undefined, undefined, /must be an object/],
    ['no teams', {}, 'teams', /missing/],
    ['an id for a Fighter', { teams: [['joan', mate], away] }, 'teams[0][0]', /must be a Fighter.*"joan"/],
    ['a Fighter twice', placed(foe), 'teams[1][0]', /"foe".*once/],
    ['a misspelt override', placed(joan, { health: 3 }), 'teams[0][0].health', /not a known field.*hp/],
    ['HP above the track', placed(joan, { hp: 19 }), 'teams[0][0].hp', /to 18, not 19/],
    ['HP below the track', placed(joan, { hp: -1 }), 'teams[0][0].hp', /from 0 .*not -1/],
    ['negative Power', placed(joan, { power: -1 }), 'teams[0][0].power', /at least 0, not -1/],
    ['an unknown counter', placed(chingShih, { counters: { boats: 1 } }), 'teams[0][0].counters.boats', /"ships"/],
    ['a counter too high', placed(chingShih, { counters: { ships: 21 } }), 'teams[0][0].counters.ships', /20, not 21/],
    [
      'more tokens than exist',
      {
        teams: [
          [
            { fighter: wildBunch, ...sheriff },
            { fighter: hero, ...sheriff },
          ],
          away,
        ],
      },
      'teams[0][1].counters.sheriff',
      /supply|exist|other/,
    ],
    ['an unknown form', placed(bodvar, { form: 'wolf' }), 'teams[0][0].form', /"wolf".*"human" or "bear"/],
    ['a form where none is', placed(joan, { form: 'bear' }), 'teams[0][0].form', /have none/],
    ['a retired form in play', placed(feyFolk, { form: 'elf', retired: ['elf'] }), 'teams[0][0].form', /retired/],
    ['answers that are no list', { ...placed(joan), answers: 'elf' }, 'answers', /must be a list/],
  ])('%s', (_, setup, path, message) => {
    const { ok, error } = createPosition(setup);
    expect([ok, error.code, error.path]).toEqual([false, 'invalid-setup', path]);
    expect(error.message).toMatch(message);
  });
});
