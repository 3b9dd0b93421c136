import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { createGame, legalActions, previewRound, view } from 'tag-team-rules/tag-team';
import { runnerImport } from 'vite';
import { root } from './support/browser.js';

const load = async (path) => (await runnerImport(join(root, 'src/tag-team', path))).module;
const { PUZZLES } = await load('puzzles/puzzles.ts');

for (const { name, setup } of PUZZLES) {
  test(`${name} has a Build that wins whatever the rival inserts, and most never win`, () => {
    const seen = view(createGame(setup), 0);
    const rivalDeck = setup.start.fightDecks[1];
    const insertions = setup.teams[1]
      .flatMap(({ cards }) => cards)
      .filter(({ id, copies }) => rivalDeck.filter((other) => other === id).length < copies)
      .flatMap(({ id }) => Array.from({ length: rivalDeck.length + 1 }, (_, position) => ({ card: id, position })));
    const wins = legalActions(seen).map((build) =>
      insertions.map((rival) => {
        const outcome = previewRound(seen, build, { rival });
        // The result must not depend on a random draw or a choice.
        assert.ok(outcome.ok);
        return outcome.result?.winner === 0;
      }),
    );

    assert.ok(wins.some((each) => each.every(Boolean)));
    assert.ok(wins.filter((each) => !each.some(Boolean)).length > wins.length / 2);
  });
}
