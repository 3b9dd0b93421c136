// Gives junk to every reader of the package, and fails if one throws or ends the process.
// check-install.mjs copies it into a fresh install, so it imports nothing from the checkout.
// Usage: node --max-old-space-size=256 read-junk.mjs
import assert from 'node:assert/strict';
import { replay } from 'tag-team-rules';
import { formatDeck, parseBanlists, parseDeck, parseYgoprodeckCards } from 'tag-team-rules/decks';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';

const jsonReaders = {
  'parseState of Tag Team': tagTeam.parseState,
  'parseState of WDF': wdf.parseState,
  parsePosition: tagTeam.parsePosition,
  parseFighter: tagTeam.parseFighter,
  parseYgoprodeckCards,
  replay: (text) => replay(wdf.engine, text),
};
const readers = { ...jsonReaders, parseDeck, parseBanlists };
let calls = 0;

function read(name, input) {
  calls++;
  try {
    return readers[name](input);
  } catch (cause) {
    throw new Error(`${name} threw on ${JSON.stringify(input)?.slice(0, 200)}`, { cause });
  }
}

const SAMPLES = [
  'Spell/Trap-Cards\n3 Sangan',
  '#main\n89631139\n#extra\n!side\n55144522',
  formatDeck({ main: [4294967295, 4294966267], extra: [1], side: [55144522] }, 'ydke'),
  'M+ffLv2SpUJvAQMMO1oKsgLDw8e/_-AAAAAAAAAAAAA=',
  '!Club night\n$whitelist\n55144522 0 --Pot of Greed',
  '{"data":[{"id":55144522,"name":"Pot of Greed","type":"Spell Card"}]}',
  '{"game":"wdf","version":2,"setup":{},"history":[],"entries":[]}',
];
const MARKS = ['', ...'-_+/=!%"\\[{,0 \n\0é', '\ud800', '-/', '==='];

/** The text cut short at each place, and with each of its characters replaced by each mark. */
const damage = (text) =>
  [...text].flatMap((_, at) => [
    text.slice(0, at),
    ...MARKS.map((mark) => text.slice(0, at) + mark + text.slice(at + 1)),
  ]);

for (const input of [undefined, null, 7, true, [], {}, ...SAMPLES, ...SAMPLES.flatMap(damage)]) {
  for (const name of Object.keys(readers)) {
    const result = read(name, input);
    assert.ok(result.ok || result.error.message, `${name} gave no reason for refusing ${JSON.stringify(input)}`);
  }
}

const many = (item, count) => `[${`${item},`.repeat(count - 1)}${item}]`;
const HUGE = {
  'unclosed arrays': () => '['.repeat(10_000_000),
  'nested arrays': () => '['.repeat(5_000_000) + ']'.repeat(5_000_000),
  'nested objects': () => `${'{"a":'.repeat(2_000_000)}0${'}'.repeat(2_000_000)}`,
  'empty objects': () => many('{}', 4_900_000),
  'empty arrays': () => many('[]', 4_900_000),
  zeros: () => many('0', 4_900_000),
  'empty strings': () => many('""', 4_900_000),
  'distinct keys': () => `{${Array.from({ length: 1_000_000 }, (_, i) => `"k${i}":0`).join()}}`,
};

for (const [shape, write] of Object.entries(HUGE)) {
  const text = write();
  for (const name of Object.keys(readers)) {
    const { ok, error } = read(name, text);
    assert.ok(
      !ok && (error.code === 'too-large' || !(name in jsonReaders)),
      `${name} did not refuse ${shape} as too large`,
    );
  }
}

console.log(`the readers answered ${calls} junk inputs`);
