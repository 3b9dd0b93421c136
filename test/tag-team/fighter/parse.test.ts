import { joan } from 'tag-team-rules/fighters';
import { attack, defineFighter, parseFighter } from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';
import { thrownBy } from '../game/play.js';
import { shipped } from '../support/shipped.js';

const definition = () => ({
  id: 'boxer',
  name: 'Boxer',
  power: 2,
  health: { max: 12 },
  cards: [{ id: 'jab', name: 'Jab', copies: 10, starting: true, effects: [attack({ amount: undefined })] }],
});

describe('defineFighter', () => {
  test('returns frozen JSON with a format version and whole card ids', () => {
    const fighter = defineFighter(definition());
    expect(fighter).toMatchObject({ format: 3, cards: [{ id: 'boxer/jab' }] });
    expect(JSON.parse(JSON.stringify(fighter))).toStrictEqual(fighter);
    expect(Object.isFrozen(fighter.cards[0].effects[0])).toBe(true);
  });

  test('neither changes nor freezes its definition', () => {
    const given = definition();
    defineFighter(given);
    expect(given).toStrictEqual(definition());
    expect(Object.isFrozen(given.cards[0].effects[0])).toBe(false);
  });

  test("gives a variant's cards its own id", () => {
    expect(defineFighter({ ...joan, id: 'jeanne' }).cards[0].id).toBe('jeanne/dieu-premier-servi');
  });

  test('throws a RulesError that names the fault', () => {
    expect(thrownBy(() => defineFighter({ ...definition(), power: -1 }))).toMatchObject({
      code: 'invalid-fighter',
      path: 'power',
      message: expect.stringMatching(/power must be at least 0, not -1/),
    });
  });
});

describe('parseFighter', () => {
  test.each(shipped)('reads $id back from JSON text, or from its value', (fighter) => {
    const text = JSON.stringify(fighter);
    for (const saved of [text, `\uFEFF${text}\n`, JSON.parse(text)])
      expect(parseFighter(saved)).toStrictEqual({ ok: true, fighter, warnings: [] });
  });

  const loop = { ...joan };
  loop.self = loop;

  test.each([
    ['cut-off text', '{"id": "bo', 'invalid-json', /valid JSON/],
    ['nothing', undefined, 'invalid-fighter', /must be an object/],
    ['null', null, 'invalid-fighter', /must be an object, not null/],
    ['a list', [joan], 'invalid-fighter', /must be an object, not a list/],
    ['no format', definition(), 'invalid-fighter', /format is missing/],
    ['a later format', { ...joan, format: 4, wings: 2 }, 'unsupported-version', /format is 4.*upgrade/],
    ['huge text', ' '.repeat(1_000_000), 'too-large', /limit of \d+ characters/],
    ['a huge value', { ...joan, cards: Array(10_000).fill(0) }, 'too-large', /limit of \d+ values/],
    ['a value that contains itself', loop, 'too-large', /contains itself/],
  ])('refuses %s', (_, value, code, message) => {
    const parsed = parseFighter(value);
    expect(parsed).toMatchObject({ ok: false, error: { code, message: expect.stringMatching(message) } });
    expect(parsed.problems.length).toBeGreaterThan(0);
  });

  test('lists every problem, and its error is the first', () => {
    const { error, problems } = parseFighter({ ...joan, name: '', power: 'one', health: { max: 0 } });
    expect(problems.map(({ path }) => path)).toEqual(['name', 'power', 'health.max']);
    expect(error).toMatchObject({ path: 'name', message: expect.stringContaining('first of 3') });
  });

  test('lists at most 50 problems', () => {
    const cards = Array(10).fill({ ...joan.cards[0], effects: Array(10).fill({ type: 'dance' }) });
    expect(parseFighter({ ...joan, cards }).problems).toHaveLength(50);
  });
});

test.each(['   ', '\u00a0'])('the blank name %j is refused in a new Fighter, and opens in a stored one', (name) => {
  expect(() => defineFighter({ ...definition(), name })).toThrow(/name.* must not be blank/);
  expect(parseFighter(JSON.stringify({ ...joan, name }))).toMatchObject({ ok: true, fighter: { name } });
});
