// The games in notation/ stand for what players have shared. They are never regenerated or edited.
import { readFileSync } from 'node:fs';
import { formatRecord, parseRecord } from 'tag-team-rules/notation';
import { expect, it } from 'vitest';
import { gameOf, must, playGame } from '../notation/support.js';
import { shipped } from '../tag-team/support/shipped.js';

const read = (name) => readFileSync(new URL(`notation/${name}`, import.meta.url), 'utf8');
const expected = JSON.parse(read('expected.json'));

it.each(Object.keys(expected))('reads the game %s, and writes it again as it was', (name) => {
  const text = read(`${name}.txt`);
  const { record, players } = must(parseRecord(text));
  const { views } = gameOf(record);
  expect({
    players,
    rulesVersion: record.rulesVersion,
    actions: record.entries.length,
    result: views[0].result,
    hp: views[0].fighters.flat().map(({ hp }) => hp),
    counters: views[0].fighters.flat().map(({ counters }) => counters),
    fightDecks: views.map(({ own }) => own.fightDeck.map(({ id }) => id).join(' ')),
  }).toMatchObject(expected[name]);
  expect(must(formatRecord(record, { players })).text).toBe(text.trimEnd());
});

it("has a game with each of today's Fighters, so that a correction cannot go unnoticed", () => {
  const { text } = must(formatRecord(playGame({ draft: { roster: shipped }, seed: 's' }).record));
  const fighters = text.match(/\S+=\S+/g);
  const stored = Object.keys(expected).flatMap((name) => read(`${name}.txt`).split(/\s/));
  expect(fighters).toHaveLength(shipped.length);
  expect(stored, 'See "Correct a Fighter" in CONTRIBUTING.md').toEqual(expect.arrayContaining(fighters));
});
