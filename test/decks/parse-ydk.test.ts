import { describe, expect, test } from 'vitest';
import { parseDeck } from 'tag-team-rules/decks';

const YDK = '#created by me\n#main\n11111111\n11111111\n2222222\n#extra\n33333333\n!side\n44444444\n';
const deck = { main: [11111111, 11111111, 2222222], extra: [33333333], side: [44444444] };

describe('a .ydk file', () => {
  test.each([
    ['as it is', YDK],
    ['with a BOM and CRLF', `\ufeff${YDK.replaceAll('\n', '\r\n')}`],
    ['with CR', YDK.replaceAll('\n', '\r')],
    ['in capitals', YDK.toUpperCase()],
    ['with stray spaces', YDK.replaceAll('\n', '\u00a0\n\n\t')],
    ['with leading zeros', YDK.replace('2222222', '02222222')],
    ['with comments after cards', YDK.replace('2222222', '2222222 --side').replace('33333333', '33333333 # main')],
    ['with comments after headers', YDK.replace('#extra', '#extra -- for later')],
    ['with a comment that names a kind', YDK.replace('#extra', '#extra\n# spells')],
    ['with cosmetics', `${YDK}#case\n#1080001\n$55555555$`],
    ['with any "!" line', YDK.replace('!side', '!spare')],
    ['with a title', `60 card pile\nWorlds2024Finalist\n${YDK}`],
    ['without #main', YDK.replace('#main\n', '')],
    ['in a fence', `\`\`\`ydk\n${YDK.trim()}\`\`\``],
    ['in a quote', YDK.replace(/^/gm, '> ')],
  ])('%s', (_, text) => expect(parseDeck(text)).toMatchObject({ ok: true, deck }));

  test.each(['11111111\n483', 'My deck\n11111111\n483', '```11111111\n483```', '"11111111"\n"483"'])(
    'without headers: %j',
    (text) => expect(parseDeck(text).deck).toEqual({ main: [11111111, 483], extra: [], side: [] }),
  );

  test.each([
    ['#main\n11111111\n<<<<<<< HEAD\n2222222', 3],
    ['#main\r\n\r\n2222222t', 3],
    ['#main\njunk', 2],
    ['2222222t\n11111111\n11111111', 1],
    ['#main\n11111111\n-2222222', 3],
    ['#main\n11111111\n1.1E+07', 3],
    ['#main\n4294967296', 2],
    ['#main\n11111111\n#extra 33333333', 3],
    ['#main\n11111111\n!side 44444444', 3],
  ])('refuses %j at line %i', (text, line) => {
    expect(parseDeck(text).error).toMatchObject({
      code: 'invalid-line',
      line,
      message: expect.stringContaining(`Line ${line}`),
    });
  });
});

test.each([
  '',
  '# only a comment',
  'Dear Sam,\nthe event starts at noon.\nBring sleeves.',
  'Worlds2024Finalist',
  'https://example.com/deck/123456',
  '<!DOCTYPE html>\n<pre>\n#main\n11111111\n</pre>',
  JSON.stringify(deck),
  JSON.stringify(deck, null, 2),
  JSON.stringify(deck.main, null, 2),
  '#[Spring]\n!Spring\n11111111 0 --One\n2222222 1\n33333333 2',
  undefined,
  42,
])('%j is not a deck', (text) => expect(parseDeck(text).error.code).toBe('not-a-deck'));

test('binary data is not text', () => expect(parseDeck('PK\x03\x04\0\0').error.code).toBe('invalid-encoding'));
