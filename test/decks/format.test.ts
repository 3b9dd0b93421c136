import { expect, test } from 'vitest';
import { formatDeck } from 'tag-team-rules/decks';

const deck = { main: [1, 1], extra: [], side: [4294967295] };

test('writes a .ydk file', () => expect(formatDeck(deck, 'ydk')).toBe('#main\n1\n1\n#extra\n!side\n4294967295\n'));

test('writes a ydke link', () => expect(formatDeck(deck, 'ydke')).toBe('ydke://AQAAAAEAAAA=!!/////w==!'));

test.each([
  [{ ...deck, main: ['Sangan'] }, 'ydk', 'invalid-deck'],
  [{ ...deck, main: [-1] }, 'ydke', 'invalid-deck'],
  [{ ...deck, main: [2 ** 32] }, 'ydke', 'invalid-deck'],
  [null, 'ydk', 'invalid-deck'],
  [deck, 'omega', 'invalid-format'],
])('refuses %j in %s as %s', (deck, format, code) => {
  expect(() => formatDeck(deck, format)).toThrow(expect.objectContaining({ code }));
});
