import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import ts from 'typescript';
import { openPlayground, serveBuild, serveSource } from './support/browser.js';

const KEY = 'playground/tag-team';

async function open(t, options) {
  const playground = await openPlayground(options);
  t.after(playground.close);
  return playground;
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { level: 1, name });
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function startGame(page) {
  await button(page, 'Start the game').click();
  await button(page, 'Start the game').waitFor({ state: 'detached' });
}

async function reloadWithSave(page, text) {
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
  await page.reload();
}

async function downloadSave(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the save').click()]);
  return readFile(await download.path(), 'utf8');
}

async function deleteSave(page) {
  await button(page, 'Delete the save').click();
  await button(page, 'Delete it').click();
}

test('the home page presents both games, at any size and by keyboard', async (t) => {
  const { page, checkA11y } = await open(t);
  assert.deepEqual(await page.locator('h2').allTextContents(), ['Tag Team', 'WDF Tag Match']);
  assert.match(await page.locator('main').innerText(), /unofficial/);
  for (const width of [1280, 390, 320]) {
    await page.setViewportSize({ width, height: 800 });
    await checkA11y();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }

  for (const name of ['Playground', 'Tag Team', 'WDF referee', 'Play Tag Team', 'Referee a duel']) {
    await page.keyboard.press('Tab');
    assert.equal(await page.locator(':focus').textContent(), name);
  }
  await page.keyboard.press('Enter');
  await page.locator('main:focus').waitFor();
  assert.equal(await page.locator('[aria-current=page]').textContent(), 'WDF referee');
  assert.match(await page.title(), /^WDF referee/);
  await page.goBack();
  await heading(page, 'Pick your corner').waitFor();
});

test('unreadable saves outlast new games, until they are deleted', async (t) => {
  const { page, checkA11y } = await open(t, { hash: '#/tag-team' });
  const cutShort = '{"record":{"game":"tag-team","note":"Bödvar';
  const later = JSON.stringify({ record: { game: 'tag-team', rulesVersion: 999, setup: {}, entries: [] } });

  await reloadWithSave(page, cutShort);
  assert.equal(await downloadSave(page), cutShort);
  await checkA11y();
  await startGame(page);
  await page.reload();
  assert.equal(await downloadSave(page), cutShort);
  assert.equal(await button(page, 'Start the game').count(), 0);

  // Away from the game, so that its bot cannot save over the planted text.
  await page.getByRole('link', { name: 'Playground' }).click();
  await heading(page, 'Pick your corner').waitFor();
  await reloadWithSave(page, later);
  await page.getByRole('link', { name: 'Play Tag Team' }).click();
  await page.getByText('rules version 999').waitFor();
  await startGame(page);
  // The first question takes the focus when it appears. The teams are random, and the Fey Folk ask who enters.
  await page.getByRole('heading', { name: /Who (leads|enters)\?/ }).waitFor();

  await button(page, 'Delete the save').click();
  await checkA11y();
  await page.keyboard.press('Escape');
  assert.equal(await page.locator(':focus').textContent(), 'Delete the save');
  for (const text of [cutShort, later]) {
    assert.equal(await downloadSave(page), text);
    await deleteSave(page);
  }
  assert.deepEqual(Object.keys(await stored(page)), [KEY]);
});

test('when storage is full, the game goes on and an unreadable save stays', async (t) => {
  const { page } = await open(t, { hash: '#/tag-team' });
  // Over half of the quota, so there is no room to copy it aside.
  const huge = 'x'.repeat(3_000_000);
  await reloadWithSave(page, huge);
  await startGame(page);
  await page.getByText('storage is full').waitFor();
  assert.ok((await stored(page))[KEY] === huge);

  await deleteSave(page);
  await page.getByText('storage is full').waitFor({ state: 'detached' });
  assert.equal(JSON.parse((await stored(page))[KEY]).record.game, 'tag-team');
});

test('a second tab follows the first', async (t) => {
  const { page } = await open(t, { hash: '#/tag-team' });
  const second = await page.context().newPage();
  await second.goto(page.url());
  await button(second, 'Start the game').waitFor();
  await startGame(page);
  await button(second, 'Start the game').waitFor({ state: 'detached' });
  assert.equal(await heading(second, 'Tag Team').count(), 1);
});

test('a game that crashes its page can be set aside and downloaded', async (t) => {
  const { page, errors, checkA11y } = await open(t, { url: await serveSource(), hash: '#/tag-team' });
  const body = 'export function Table() { throw new Error("Planted fault"); }';
  await page.route('**/table/Table.tsx*', (route) => route.fulfill({ contentType: 'text/javascript', body }));
  await page.reload();
  await startGame(page);
  await page.reload();
  await heading(page, 'This page has stopped').waitFor();
  await checkA11y();

  const save = (await stored(page))[KEY];
  await button(page, 'Set the game aside').click();
  assert.equal(await downloadSave(page), save);
  await button(page, 'Start the game').waitFor();
  assert.ok(errors.splice(0).every((error) => error.includes('Planted fault')));
});

test('files are read as UTF-8, or as UTF-16 in the byte order that their mark gives', async (t) => {
  const { page } = await open(t, { url: await serveSource() });
  const text = '#Bödvar';
  const utf16 = (string) => Buffer.from(string, 'utf16le');
  const marked = `\ufeff${text}`;
  for (const file of [Buffer.from(text), Buffer.from(marked), utf16(marked), utf16(marked).swap16()]) {
    const read = await page.evaluate(
      async ([path, bytes]) => (await import(path)).readTextFile(new Blob([new Uint8Array(bytes)])),
      ['/src/shared/files.ts', [...file]],
    );
    assert.equal(read, text);
  }
});

test('the function in the decks guide reads UTF-16 in both byte orders', async (t) => {
  const guide = await readFile(new URL('../../../docs/decks.md', import.meta.url), 'utf8');
  const source = ts.transpile(/^function readTextFile.*?^}/ms.exec(guide)[0], { target: ts.ScriptTarget.ES2022 });
  const { page } = await open(t, { url: await serveSource() });
  const text = '#Bödvar\n#main\n11111111\n';
  const littleEndian = Buffer.from(`\ufeff${text}`, 'utf16le');
  for (const file of [littleEndian, Buffer.from(littleEndian).swap16()]) {
    assert.equal(await page.evaluate(`${source}; readTextFile(new Blob([new Uint8Array([${[...file]}])]))`), text);
  }
});

test('the static build works from a sub-path', async (t) => {
  const { page } = await open(t, { url: await serveBuild({ mode: 'production', base: '/some/folder/' }) });
  assert.match(page.url(), /^http:\/\/127\.0\.0\.1:\d+\/some\/folder\/$/);
  await page.getByRole('link', { name: 'Referee a duel' }).click();
  await heading(page, /referee/i).waitFor();
  await page.getByRole('link', { name: 'Tag Team', exact: true }).click();
  const [worker] = await Promise.all([page.waitForEvent('worker'), startGame(page)]);
  assert.match(worker.url(), /\/some\/folder\/assets\//);
});
