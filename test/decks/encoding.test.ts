import { describe, expect, test } from 'vitest';
import { parseBanlists, parseDeck, parseYgoprodeckCards } from 'tag-team-rules/decks';

describe.each([
  ['parseDeck', parseDeck, '#main\n11111111\n'],
  ['parseBanlists', parseBanlists, '!Café\n11111111 1\n'],
  ['parseYgoprodeckCards', parseYgoprodeckCards, '[{"id":11111111,"name":"Café","type":"Spell Card"}]'],
])('%s', (_, parse, text) => {
  const marked = `\ufeff${text}`;
  const refusal = (advice: string) => ({ code: 'invalid-encoding', message: expect.stringContaining(advice) });

  describe.each([
    ['utf-16le', Buffer.from(marked, 'utf16le')],
    ['utf-16be', Buffer.from(marked, 'utf16le').swap16()],
  ])('given a %s file', (encoding, bytes) => {
    test('reads it when it is decoded correctly', () => {
      expect(parse(new TextDecoder(encoding).decode(bytes))).toEqual({ ...parse(text), ok: true });
    });

    test.each(['utf8', 'latin1'] as const)('refuses it when it is decoded as %s', (wrong) => {
      expect(parse(bytes.toString(wrong)).error).toEqual(refusal('Decode it as UTF-16'));
    });
  });

  test('refuses a UTF-8 file with a byte order mark that is decoded as Latin-1', () => {
    expect(parse(Buffer.from(marked).toString('latin1')).error).toEqual(refusal('Decode it as UTF-8'));
  });
});
