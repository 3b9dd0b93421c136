import { parseBanlists } from 'tag-team-rules/decks';
import { describe, expect, it } from 'vitest';

const FILE =
  '#[Cup][Pool]\n!Cup\n#forbidden\n11111111 0 --One\n2222222 1\n33333333 2 --3 Ducks\n!Pool\n$whitelist\n44444444 3\n';
const LISTS = [
  {
    name: 'Cup',
    names: { 11111111: 'One', 33333333: '3 Ducks' },
    whitelist: false,
    limits: { 11111111: 0, 2222222: 1, 33333333: 2 },
  },
  { name: 'Pool', whitelist: true, limits: { 44444444: 3 } },
];
const limitsOf = (lines) => parseBanlists(`!Cup\n${lines}`).banlists[0].limits;

describe('parseBanlists', () => {
  it.each([
    ['a clean file', FILE],
    ['a BOM and CRLF', `\ufeff${FILE.replaceAll('\n', '\r\n')}`],
    ['CR', FILE.replaceAll('\n', '\r')],
    ['no last line end', FILE.trim()],
    ['blank lines and stray spaces', FILE.replaceAll('\n', ' \n\n  ')],
    ['tabs between the fields', FILE.replace(/ (?!Ducks)/g, '\t')],
    ['no-break spaces', FILE.replaceAll(' ', '\u00a0')],
    ['another letter case', FILE.replace('whitelist', 'WhiteList')],
    ['leading zeros', FILE.replace('2222222', '02222222')],
    ['a title', `2026 house rules\n${FILE}`],
    ['a code fence', `\`\`\`\n${FILE}\`\`\``],
    ['dashes from a word processor', FILE.replaceAll(' --', '\u2014')],
    [
      'full-width digits and marks',
      FILE.replace(/[\d!$#]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0)),
    ],
  ])('reads every list, in order, from %s', (_, text) => {
    expect(parseBanlists(text)).toMatchObject({ ok: true, banlists: LISTS });
  });

  it('keeps a name as written, and a list with no entries', () => {
    expect(parseBanlists('!大会（２）').banlists).toEqual([{ name: '大会（２）', whitelist: false, limits: {} }]);
  });

  it('lets the last entry for a passcode hold', () => {
    expect(limitsOf('11111 0\n22222 2\n33333 1\n11111 2\n22222 0\n33333 3')).toEqual({ 11111: 2, 22222: 0, 33333: 3 });
  });

  it('reads a limit of -1 as no copies', () => {
    expect(limitsOf('11111111 -1 --One')).toEqual({ 11111111: 0 });
  });

  it.each(['$genesys\n11111111 2', '$GENESYS 100\n11111111 20', '11111111 $genesys 1'])(
    'takes no limits from the points in %j',
    (points) => {
      const { banlists, skipped } = parseBanlists(`${FILE}!Points\n${points}\n!Last`);
      expect(banlists).toEqual([...LISTS, { name: 'Last', whitelist: false, limits: {} }]);
      expect(skipped).toEqual([{ line: 10, text: '!Points', reason: expect.stringContaining('points') }]);
      expect(parseBanlists(`!Points\n${points}`).error).toMatchObject({
        line: 1,
        message: expect.stringContaining('points'),
      });
    },
  );

  it('lists the words that it skips, but not comments', () => {
    const { skipped } = parseBanlists('House rules\n#[Cup]\n!Cup\n$whitelist\nLimited:\n11111111 1');
    expect(skipped.map(({ line, text }) => `${line} ${text}`)).toEqual(['1 House rules', '5 Limited:']);
  });

  it('keeps a whitelist and its entries out of the next list', () => {
    expect(parseBanlists('!A\n11111 1\n$whitelist\n!B').banlists).toEqual([
      { name: 'A', whitelist: true, limits: { 11111: 1 } },
      { name: 'B', whitelist: false, limits: {} },
    ]);
  });

  it.each(['#11111111 0', '--11111111 0', 'Limited:', '$other', '(updated 20260501)'])('skips %j', (line) => {
    expect(limitsOf(`${line}\n22222222 1`)).toEqual({ 22222222: 1 });
  });

  it.each([
    '11111111',
    '11111111 x',
    '11111111 4',
    '11111111 -2',
    '11111111 1.5',
    '11111111,1',
    '1111 1111 1',
    '1.11E+07 1',
    '4294967296 1',
    '3 Ducks',
    '- 11111111 1',
    '> 11111111 1',
    '"11111111","1"',
  ])('refuses %j with its line, since skipping it would lift a limit', (line) => {
    const { error } = parseBanlists(`!Cup\n\n${line}\n22222222 1`);
    expect(error).toMatchObject({ code: 'invalid-line', line: 3 });
    expect(error.message).toContain(JSON.stringify(line));
  });

  it.each(['11111111 0\n!Cup', '11111111 0', '$whitelist\n!Cup'])(
    'refuses what is above the first name: %j',
    (text) => {
      expect(parseBanlists(text).error).toMatchObject({
        code: 'invalid-line',
        line: 1,
        message: expect.stringContaining('no list'),
      });
    },
  );

  it.each(['', '# nothing', 'Hello', '#main\n11111111\n!side\n22222222', 'ydke://!!!', '{"data":[]}', null, 7])(
    'says that %j is no banlist',
    (text) => {
      expect(parseBanlists(text).error.code).toBe('not-a-banlist');
    },
  );

  it('refuses binary data', () => {
    expect(parseBanlists('PK\x03\x04\0\0!Cup').error.code).toBe('invalid-encoding');
  });

  it('takes 20 million characters and no more', () => {
    const text = '!Cup\n#'.padEnd(20_000_000, 'x');
    expect(parseBanlists(text).ok).toBe(true);
    expect(parseBanlists(`${text}x`).error.code).toBe('too-large');
  });
});

it('a merge conflict is refused by name, and neither of its versions is taken', () => {
  const text = '!Club\n<<<<<<< HEAD\n55144522 0\n=======\n55144522 1\n>>>>>>> spring\n';
  expect(parseBanlists(text).error).toMatchObject({
    code: 'invalid-line',
    line: 2,
    message: expect.stringMatching(/merge conflict/),
  });
});
