import assert from 'node:assert/strict';
import { test } from 'node:test';
import { play, startMatch } from 'tag-team-rules';
import { golem, joan, mordred, shango } from 'tag-team-rules/fighters';
import { formatRecord } from 'tag-team-rules/notation';
import { attack, defineFighter, engine, legalActions, view } from 'tag-team-rules/tag-team';
import { openPlayground } from './support/browser.js';

function finishedGame(first) {
  let match = startMatch(engine, {
    teams: [
      [first, golem],
      [mordred, shango],
    ],
    seed: 'share',
  });
  while (!view(match.state, 0).result) {
    const [player] = view(match.state, 0).waitingFor;
    ({ match } = play(engine, match, legalActions(view(match.state, player))[0]));
  }
  return formatRecord(match.record).text;
}

async function open(t, viewport) {
  const app = await openPlayground({ hash: '#/tag-team', viewport });
  t.after(() => app.close());
  const { page } = app;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const button = (name) => page.getByRole('button', { name, exact: true });
  async function paste(text) {
    if (!(await button('Open the game').count())) await button('Paste a game').click();
    await page.getByLabel('Paste the game’s text').fill(text);
    await button('Open the game').click();
  }
  return { ...app, button, paste };
}

for (const viewport of [
  { width: 390, height: 720 },
  { width: 1280, height: 800 },
]) {
  test(`a pasted game replaces one under way only if asked, and is copied again, at ${viewport.width} pixels`, async (t) => {
    const { page, button, paste, checkA11y } = await open(t, viewport);
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    const text = finishedGame(joan);
    const saved = () => page.evaluate(() => JSON.parse(localStorage['playground/tag-team']).record.setup.seed);
    await button('Start the game').click();
    const seed = await saved();
    assert.equal(await button('Share').count(), 0);

    await button('New game').click();
    const lines = text.trimEnd().split('\n');
    await paste(lines.with(-2, 'lol <b>gg</b>').join('\n'));
    assert.match(await page.getByRole('alert').innerText(), new RegExp(`line ${lines.length - 1}\\b`, 'i'));
    await checkA11y();

    await paste(lines.map((line) => `> ${line}`).join('\n'));
    await button('Keep my game').click();
    assert.equal(await saved(), seed);
    await button('Open the game').click();
    await button('Replace it').click();
    assert.equal(await saved(), 'share');

    await button('Skip').click();
    await button('Share').click();
    await button('Copy').click();
    await page.getByText('Copied.').waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);
    await checkA11y();
  });
}

test('a pasted game with a homebrew Fighter opens once that Fighter is in the roster', async (t) => {
  const { page, button, paste } = await open(t);
  const cards = [{ id: 'jab', name: 'Jab', copies: 10, starting: true, effects: [attack()] }];
  const boxer = defineFighter({ id: 'boxer', name: 'Boxer', power: 2, health: { max: 14 }, cards });
  const text = finishedGame(boxer);
  await paste(text);
  assert.match(await page.getByRole('alert').innerText(), /boxer/i);
  await button('Close').click();

  await button('Add a homebrew Fighter').click();
  await page.getByLabel('Fighter JSON').fill(JSON.stringify(boxer));
  await button('Add to the roster').click();
  await paste(text);
  await page.locator('.tt-board', { hasText: 'Boxer' }).waitFor();
});

test('a draft that its host ended opens, and says who won', async (t) => {
  const { page, paste } = await open(t);
  const start = startMatch(engine, { draft: { roster: [joan, golem, mordred, shango] } });
  const { match } = play(engine, start, { type: 'end', winner: 0, reason: '<b>late</b>' });
  await paste(formatRecord(match.record).text);
  await page.getByRole('heading', { name: 'You win' }).waitFor();
  assert.match(await page.getByRole('log').innerText(), /The host ended the game \(<b>late<\/b>\)/);
});
