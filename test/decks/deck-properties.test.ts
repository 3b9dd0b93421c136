import fc from 'fast-check';
import { expect, test } from 'vitest';
import YGOProDeck from 'ygopro-deck-encode';
import { formatDeck, parseDeck } from 'tag-team-rules/decks';

const section = (max) => fc.array(fc.integer({ min: 0, max }), { maxLength: 60 });
const decks = (max) =>
  fc.record({ main: section(max), extra: section(max), side: section(max) }, { noNullPrototype: true });
const sections = ({ main, extra, side }) => ({ main, extra, side });

test.each(['ydk', 'ydke'])('formatting as %s and parsing gives the deck back', (format) => {
  let withEmptySection = 0;
  fc.assert(
    fc.property(decks(2 ** 32 - 1), (deck) => {
      if (Object.values(deck).some((cards) => cards.length === 0)) withEmptySection++;
      expect(parseDeck(formatDeck(deck, format))).toMatchObject({ ok: true, deck });
    }),
    { numRuns: 300 },
  );
  expect(withEmptySection).toBeGreaterThan(10);
});

test('ygopro-deck-encode reads what is written here, and the other way round', () => {
  fc.assert(
    fc.property(decks(999_999_999), (deck) => {
      const theirs = Object.assign(new YGOProDeck(), deck);
      expect(sections(YGOProDeck.fromYdkString(formatDeck(deck, 'ydk')))).toEqual(deck);
      expect(formatDeck(deck, 'ydke')).toBe(theirs.toYdkeURL());
      expect(parseDeck(theirs.toYdkString()).deck).toEqual(deck);
      expect(parseDeck(theirs.toYdkeURL()).deck).toEqual(deck);
    }),
  );
});

test('no text makes the reader throw, and a refusal names a line that exists', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      '#main',
      '!side',
      'Extra',
      '11111111',
      '3 Sangan',
      ' x3',
      'ydke://',
      'AQAAAA==',
      '!',
      '%2',
      '```',
      '"',
    ),
    fc.constant('\n'),
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.base64String({ maxLength: 60, size: 'max' }),
  );
  const seen = new Set();
  fc.assert(
    fc.property(fc.array(piece), fc.constantFrom('', '\n'), (pieces, joiner) => {
      const text = pieces.join(joiner);
      const { ok, error } = parseDeck(text);
      seen.add(ok ? 'ok' : error.code);
      expect(error?.line ?? 1).toBeLessThanOrEqual(text.split(/[\n\r\u0085\u2028\u2029]/).length);
    }),
    { numRuns: 2000 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(['ok', 'not-a-deck', 'invalid-line', 'invalid-link', 'invalid-code']),
  );
});
