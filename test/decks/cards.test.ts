import { parseYgoprodeckCards } from 'tag-team-rules/decks';
import { describe, expect, it } from 'vitest';

const OWL = {
  id: 100,
  name: 'Clock Owl',
  type: 'Pendulum Effect Monster',
  race: 'Machine',
  attribute: 'WIND',
  level: 4,
  scale: 0,
  atk: 1200,
  def: 0,
};
const RESPONSE = { data: [{ ...OWL, desc: 'It hoots.', frameType: 'effect_pendulum' }], meta: {} };
const TEXT = JSON.stringify(RESPONSE, null, 2);
const read = (fields) => parseYgoprodeckCards({ data: [{ ...OWL, ...fields }] }).cards[0];

describe('parseYgoprodeckCards', () => {
  it.each([
    ['a value', RESPONSE],
    ['a bare list', RESPONSE.data],
    ['text', TEXT],
    ['a BOM and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
    ['numbers sent as strings', TEXT.replace(/\d+/g, '"$&"')],
    ['padded words', TEXT.replace(/: "(.*)"/g, ': " $1 "')],
    ['older data with no frameType', [OWL]],
  ])('reads %s', (_, value) => {
    expect(parseYgoprodeckCards(value)).toStrictEqual({ ok: true, cards: [{ ...OWL, aliases: [] }], remaining: 0 });
  });

  it('gives a Spell its kind and no figures', () => {
    const spell = { id: 1, name: 'Meadow', type: 'Spell Card', race: 'Field' };
    expect(parseYgoprodeckCards([{ ...spell, atk: null, attribute: null }]).cards).toStrictEqual([
      { ...spell, aliases: [] },
    ]);
  });

  it('gives a Rank as the level', () => {
    expect(read({ type: 'XYZ Monster', level: 7 }).level).toBe(7);
  });

  it.each([
    { def: undefined, level: undefined },
    { def: null, level: 0 },
  ])('gives a Link Monster no DEF or Level: %j', (fields) => {
    const card = read({ type: 'Link Monster', linkval: 3, ...fields });
    expect([card.linkRating, 'def' in card, 'level' in card]).toEqual([3, false, false]);
  });

  it.each([
    [{ atk: 0, misc_info: [{ question_atk: 1 }] }, '?', 0],
    [{ atk: 0, misc_info: [{ question_atk: 0, question_def: 1 }] }, 0, '?'],
    [{ atk: 0, misc_info: [] }, 0, 0],
    [{ atk: -1, def: -1 }, '?', '?'],
  ])('tells "?" from 0 in %j', (fields, atk, def) => {
    expect(read(fields)).toMatchObject({ atk, def });
  });

  it.each([
    ['Forbidden', 0],
    ['Banned', 0],
    ['Limited', 1],
    ['Semi-Limited', 2],
  ])('reads %s as %i copies', (status, copies) => {
    for (const list of ['tcg', 'ocg', 'goat']) {
      expect(read({ banlist_info: { [`ban_${list}`]: status } }).limits).toStrictEqual({ [list]: copies });
    }
  });

  it('lists each other artwork once', () => {
    expect(read({ card_images: [101, 100, 9000, 101].map((id) => ({ id })) }).aliases).toEqual([101, 9000]);
  });

  it.each([
    [{ id: -1 }, 'id'],
    [{ name: undefined }, 'name'],
    [{ name: ' ' }, 'name'],
    [{ type: null }, 'type'],
    [{ level: 'n/a' }, 'level'],
    [{ atk: 1.5 }, 'atk'],
    [{ banlist_info: { ban_tcg: 'Maybe' } }, 'banlist_info.ban_tcg'],
    [{ card_images: [{}] }, 'card_images[0].id'],
    [{ card_images: Array(101).fill({ id: 1 }) }, 'card_images'],
  ])('refuses a faulty card with its path (%#)', (fields, field) => {
    const data = [OWL, { ...OWL, ...fields }];
    const path = `data[1].${field}`;
    expect(parseYgoprodeckCards({ data }).error).toEqual({
      code: 'invalid-card',
      path,
      message: expect.stringContaining(path),
    });
    expect(parseYgoprodeckCards(data).error.path).toBe(`[1].${field}`);
  });

  it('refuses a name that was garbled in decoding', () => {
    const text = Buffer.from(TEXT.replace('Clock', 'Café'), 'latin1').toString();
    expect(parseYgoprodeckCards(text).error).toMatchObject({ code: 'invalid-encoding', path: 'data[0].name' });
  });

  it.each(['', '<html>', TEXT.slice(0, 30)])('says that %j is not JSON', (text) => {
    expect(parseYgoprodeckCards(text).error.code).toBe('invalid-json');
  });

  it.each([undefined, null, 7, {}, { data: {} }, OWL])('says that %j is no card data', (value) => {
    expect(parseYgoprodeckCards(value).error.code).toBe('not-card-data');
  });

  it("passes on the API's own error", () => {
    expect(parseYgoprodeckCards('{"error":"Nothing matched"}').error.message).toContain('Nothing matched');
  });

  it('refuses more than 200,000 cards before it reads any', () => {
    expect(parseYgoprodeckCards(Array(200_000)).error.code).toBe('invalid-card');
    expect(parseYgoprodeckCards(Array(200_001)).error.code).toBe('too-large');
  });
});
