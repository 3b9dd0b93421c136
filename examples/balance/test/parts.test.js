import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { baseSet } from 'tag-team-rules/fighters';
import { countCards } from '../cards.js';
import { textCell } from '../csv.js';
import { readOptions } from '../options.js';
import { countPairings, pairingsOf } from '../pairings.js';
import { playAll } from '../pool.js';
import { startProgress } from '../progress.js';
import { createTally, rate } from '../ratings.js';
import { readRoster } from '../roster.js';
import { brawler, folderWith } from './support.js';

test('four Fighters make three matches, each from both seats', () => {
  const pairings = [...pairingsOf(4)].map((pairing) => pairing.flat().join(''));
  assert.deepEqual(pairings, ['0123', '0213', '0312', '1203', '1302', '2301']);
  assert.equal(countPairings(12), 66 * 45);
});

test("the interval is Wilson's", () => {
  const bounds = ({ low, high }) => [low.toFixed(4), high.toFixed(4)];
  assert.deepEqual(bounds(rate({ games: 100, wins: 40, draws: 20 })), ['0.4038', '0.5962']);
  assert.deepEqual(bounds(rate({ games: 10, wins: 0, draws: 0 })), ['0.0000', '0.2775']);
});

test('a result counts for each seat, and namesakes are told apart', () => {
  const tally = createTally([...'abcd'].map((id) => ({ id, name: id < 'c' ? 'Twin' : id, cards: [] })));
  // Whoever is with d wins 7 of 10, and draws 2.
  for (const pairing of pairingsOf(4)) {
    tally.add(pairing, { games: 10, wins: pairing[0].includes(3) ? [7, 1] : [1, 7], draws: 2, cards: new Map() });
  }
  const { fighters, partnerships } = tally.ratings();
  const rates = fighters.map(({ members, rate }) => `${members[0].label} ${rate}`);
  assert.deepEqual(rates, ['d 0.8', 'Twin (a) 0.4', 'Twin (b) 0.4', 'c 0.4']);
  assert.deepEqual(
    partnerships.map(({ losses }) => losses),
    [2, 2, 2, 14, 14, 14],
  );
});

test('the seed and the bots change the games, and the workers do not', async () => {
  const play = async (changes, workers = 1) => {
    const results = {};
    const run = { fighters: baseSet.slice(0, 4), games: 1, seed: 'a', bots: 'greedy', ...changes };
    await playAll(run, workers, (pairing, result) => (results[pairing] = result));
    return results;
  };
  const [greedy, random] = [await play(), await play({ bots: 'random' })];
  assert.deepEqual(await play({}, 2), greedy);
  assert.notDeepEqual(random, greedy);
  assert.notDeepEqual(await play({ bots: 'random', seed: 'b' }), random);
});

test('reads UTF-8 as Windows saves it, and refuses UTF-16 by name', (t) => {
  const text = `\ufeff${JSON.stringify(brawler, null, 2).replaceAll('\n', '\r\n')}`;
  const folder = folderWith(t, {
    utf8: text,
    le: Buffer.from(text, 'utf16le'),
    be: Buffer.from(text, 'utf16le').swap16(),
  });
  assert.equal(readRoster([join(folder, 'utf8')]).find(({ id }) => id === 'brawler').name, 'Café Brawler');
  for (const file of ['le', 'be']) assert.throws(() => readRoster([join(folder, file)]), /not UTF-8.*UTF-16/);
});

test('a card counts once in each game in which it was inserted, and is compared with its Fighter', () => {
  const fighters = [...'abcd'].map((id) => ({
    id,
    name: id,
    cards: [{ id: `${id}/start`, starting: true }, { id: `${id}/x` }],
  }));
  const { onGame, records } = countCards([fighters.slice(0, 2), fighters.slice(2)]);
  const play = (winner, inserted, removed = []) =>
    onGame({
      result: { winner },
      fightDecks: [
        ['a/start', 'b/start', ...inserted],
        ['c/start', 'd/start'],
      ],
      removed: [removed, []],
    });
  play(0, ['a/x', 'a/x']);
  play(null, [], ['a/x']);
  play(1, ['a/start']);
  play(1, ['a/start']);

  const tally = createTally(fighters);
  tally.add(
    [
      [0, 1],
      [2, 3],
    ],
    { games: 4, wins: [1, 2], draws: 1, cards: records },
  );
  // Together, the two cards have 1.5 wins in 4 games.
  assert.deepEqual(
    tally.ratings().cards.map(({ card, games, rate, lift }) => [card.id, games, rate, lift]),
    [
      ['a/x', 2, 0.75, 0.375],
      ['a/start', 2, 0, -0.375],
    ],
  );
});

test('no cell is a formula', () => {
  for (const name of ['=1', '+1', '-1', '@A1', ' =1']) assert.equal(textCell(name), `"'${name}"`);
  assert.equal(textCell('a;=1'), `"a;'=1"`);
  assert.equal(textCell('Fei-Hung, "Wong"'), '"Fei-Hung, ""Wong"""');
});

test('refuses bad options', () => {
  for (const [args, message] of [
    ['--games 0', /whole number/],
    ['--workers 1.5', /whole number/],
    ['--bots search', /random or greedy/],
    ['--colour', /Unknown option/],
    ['50', /Options go after "--"/],
  ]) {
    assert.throws(() => readOptions(args.split(' '), '.'), message);
  }
});

test('on a terminal, the bar redraws one line that fits', () => {
  process.env.TERM = 'xterm';
  const written = [];
  const progress = startProgress(2, { isTTY: true, columns: 30, write: (text) => written.push(text) });
  progress.advance(1);
  assert.deepEqual(written, [`\r\x1b[K${'░'.repeat(24)}   0%`, `\r\x1b[K${'█'.repeat(12)}${'░'.repeat(12)}  50%`]);
});
