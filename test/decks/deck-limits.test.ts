import { deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { formatDeck, parseDeck } from 'tag-team-rules/decks';

const cards = (count) => Array(count).fill(11111111);

test('a text holds 1,000,000 characters', () => {
  expect(parseDeck('1 Sangan'.padEnd(1_000_000)).ok).toBe(true);
  expect(parseDeck('1 Sangan'.padEnd(1_000_001)).error.code).toBe('too-large');
});

test.each(['ydk', 'ydke'])('a deck in %s holds 10,000 cards', (format) => {
  const deck = { main: cards(10_000), extra: [], side: [] };
  expect(parseDeck(formatDeck(deck, format)).deck).toEqual(deck);
  expect(parseDeck(formatDeck({ ...deck, side: cards(1) }, format)).error?.code).toBe('too-large');
});

test('a text holds 30,000 lines', () => {
  expect(parseDeck(`${'#\n'.repeat(29_999)}1 Sangan`).ok).toBe(true);
  expect(parseDeck(`${'#\n'.repeat(30_000)}1 Sangan`).error.code).toBe('too-large');
});

test('counts cannot multiply past the limit', () => {
  expect(parseDeck('99 Sangan\n'.repeat(200)).error).toMatchObject({ code: 'too-large', line: 102 });
});

test.each([20_000, 5_000_000, 20_000_000])('an Omega code that unpacks to %i bytes is refused', (size) => {
  expect(parseDeck(deflateRawSync(Buffer.alloc(size, 1)).toString('base64')).error).toMatchObject({
    code: 'too-large',
    line: 1,
  });
});

// A pattern that backtracked would never finish these.
test.each([',', '1', '"', '-', '[', '=', '!', ' #', 'x ', '\u0301', 'あ'])(
  'a line of a million %j is refused',
  (piece) => {
    expect(parseDeck(`${piece.repeat(999_000 / piece.length)}?`).ok).toBe(false);
  },
);
