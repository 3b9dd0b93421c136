import { deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { parseDeck } from 'tag-team-rules/decks';

const bytes = (passcodes) => Buffer.from(Uint32Array.from(passcodes).buffer);
const main = Array.from({ length: 20 }, (_, i) => 10_000_019 + i * 4_111_111);
const side = [44444444];
const wrap = (text) => text.replace(/.{40}/g, '$&\n');

describe('a ydke link', () => {
  const deck = { main, extra: [], side };
  const link = `ydke://${bytes(main).toString('base64')}!!${bytes(side).toString('base64')}!`;

  test.each([
    link,
    `<${link}>`,
    `\`\`\`${link}\`\`\``,
    `Dragons (40)\nTry ${link} tonight`,
    `[deck](${link})`,
    wrap(link),
    encodeURIComponent(link),
    link.replace('ydke', 'YDKE'),
    link.replaceAll('=', ''),
    link.slice(0, -1),
  ])('reads %j', (text) => expect(parseDeck(text)).toMatchObject({ ok: true, deck }));

  test.each([
    [link.slice(0, 50), 'invalid-link', 1],
    [link.slice(0, -4), 'invalid-link', 1],
    ['Mine:\nydke://AAAA!!!', 'invalid-link', 2],
    ['ydke://A?AAAA==!!!', 'invalid-link', 1],
    [`${link} ${link}`, 'invalid-link', 1],
    [`${link}\n${link}`, 'invalid-line', 2],
    [`3 Sangan\n${link}`, 'invalid-line', 1],
  ])('refuses %j as %s at line %i', (text, code, line) => expect(parseDeck(text).error).toMatchObject({ code, line }));
});

describe('an Omega code', () => {
  const pack = (counts, passcodes) =>
    deflateRawSync(Buffer.concat([Buffer.from(counts), bytes(passcodes)])).toString('base64');
  const code = pack([20, 1], [...main, ...side]);

  test.each([
    code,
    pack([20, 1], [...main, ...side, 99]),
    wrap(code),
    code.replaceAll('=', ''),
    `Omega code: ${code}`,
    `\`${code}\``,
    `||${code}||`,
    `Worlds2024Finalist\n${wrap(code)}`,
    `My deck\n${code}\nthanks`,
  ])('reads %j', (text) => expect(parseDeck(text)).toMatchObject({ ok: true, deck: { main, extra: [], side } }));

  test.each([
    [code.slice(0, 60), 'invalid-code', 1],
    [`Mine:\n${pack([30, 1], main)}`, 'invalid-code', 2],
    [`${code}\n${code}`, 'invalid-line', 2],
    [`${code}\n3 Sangan`, 'invalid-line', 2],
  ])('refuses %j as %s at line %i', (text, code, line) => expect(parseDeck(text).error).toMatchObject({ code, line }));
});
