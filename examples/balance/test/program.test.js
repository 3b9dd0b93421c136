import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { balance, brawler, folderWith } from './support.js';

const json = (changes) => JSON.stringify({ ...brawler, ...changes });

test('gives one result for any number of workers, with names as text', (t) => {
  const folder = folderWith(t, { 'odd.json': json({ name: '=<b>"&\n\x1b[2J\uffff' }) });
  const [one, three] = ['1', '3'].map((workers) => {
    const { status, stdout, stderr } = balance(
      folder,
      'odd.json',
      '--games',
      '1',
      '--workers',
      workers,
      '--out',
      'out',
    );
    assert.equal(status, 0, stderr);
    // 153 teams, each against the 120 that share no Fighter with it.
    assert.match(stderr, /^( *\d+% of 18,360 games.*\n){11}$/);
    const [csv, svg] = ['csv', 'svg'].map((type) => readFileSync(join(folder, `out/balance.${type}`), 'utf8'));
    return { stdout, csv, svg, cards: readFileSync(join(folder, 'out/cards.csv'), 'utf8') };
  });
  assert.deepEqual(one, three);
  assert.match(one.stdout, /^Morgan is provisional\. Her board/m);
  assert.equal(one.csv.match(/^fighter,/gm).length, 18);
  assert.equal(one.csv.match(/^partnership,/gm).length, 153);
  assert.equal(one.cards.match(/^"brawler",/gm).length, 3);
  assert.match(one.stdout, /Best 5 of \d+ cards, when inserted/);
  // 17 Partners, 120 rival teams, 2 seats.
  assert.ok(one.csv.includes('fighter,"brawler","\'=<b>""&\n\\u001b[2J\\uffff",,,4080,'));
  assert.ok(one.stdout.includes('4,080  =<b>"&\\u000a\\u001b[2J\\uffff\n'));
  assert.ok(one.svg.includes('=&#60;b&#62;&#34;&#38;\\u000a\\u001b[2J\\uffff'));
  for (const raw of ['<b>', '\x1b', '\uffff']) assert.ok(!one.svg.includes(raw));
});

test('warns of an effect that can do nothing, and still rates the Fighter', (t) => {
  const effects = [{ type: 'attack' }, { type: 'damage', amount: 2, target: 'attackers' }];
  const cards = [{ id: 'hit', name: 'Hit', copies: 10, starting: true, effects }];
  const { status, stdout, stderr } = balance(
    folderWith(t, { 'idle.json': json({ cards }) }),
    'idle.json',
    '--games',
    '1',
  );
  assert.equal(status, 0, stderr);
  assert.match(stderr, /^Warning: .*idle\.json .*\n {2}cards\[0\]\.effects\[1\] uses "attackers"/);
  assert.match(stdout, /Café Brawler/);
});

test('names the fault of every bad file, with no stack trace', (t) => {
  const files = {
    'text.json': '\x1b[2J',
    'invalid.json': json({ power: 'two', name: '' }),
    'joan.json': json({ id: 'joan' }),
    'good.json': json(),
    'copy.json': json(),
    'ansi.json': Buffer.from(json(), 'latin1'),
  };
  const { status, stdout, stderr } = balance(folderWith(t, files), 'missing.json', '.', ...Object.keys(files));
  assert.deepEqual([status, stdout], [2, '']);
  for (const fault of [
    /missing\.json: it does not exist/,
    /it is a folder/,
    /text\.json is not a valid Fighter:\n.*valid JSON/,
    /invalid\.json is not a valid Fighter:\n {2}name .*\n {2}power /,
    /"joan" is already in the base set/,
    /copy\.json: the id "brawler" is already in .*good\.json/,
    /ansi\.json: it is not UTF-8/,
  ]) {
    assert.match(stderr, fault);
  }
  assert.doesNotMatch(stderr, /^\s+at /m);
  assert.ok(!stderr.includes('\x1b'));
});

test('refuses a bad output folder before it plays', (t) => {
  const { status, stderr } = balance(folderWith(t, { taken: '' }), '--out', 'taken');
  assert.equal(status, 2);
  assert.match(stderr, /^Cannot write to .*taken: a file has that name\.\n$/);
});
