import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, before, beforeEach, test } from 'node:test';
import { replay } from 'tag-team-rules';
import { dragon, morgan } from 'tag-team-rules/arthurs-legacy';
import { joan } from 'tag-team-rules/fighters';
import { engine, view } from 'tag-team-rules/tag-team';
import { openPlayground } from './support/browser.js';

const TEAMS = ['Joan', 'Bödvar', 'Mordred', 'Ching Shih'];
let app, page;

before(async () => {
  app = await openPlayground({ hash: '#/tag-team' });
  page = app.page;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    // The same seeds on every run.
    let calls = 0;
    crypto.getRandomValues = (array) => array.fill(++calls);
    const { postMessage } = Worker.prototype;
    globalThis.sentToWorker = [];
    Worker.prototype.postMessage = function (message) {
      globalThis.sentToWorker.push(message);
      postMessage.call(this, message);
    };
  });
});
beforeEach(async () => {
  await page.evaluate(() => localStorage.clear());
  await page.reload();
});
after(() => app?.close());

const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const heading = (name) => page.getByRole('heading', { name }).waitFor();
const log = () => page.getByRole('log').innerText();
const boards = () => page.locator('.tt-board').allInnerTexts();
const choices = () => page.locator('.tt-desk .tt-choice');
const nextHeading = () => page.locator('#tt-desk', { hasNotText: 'thinking' }).textContent();

async function start(names = TEAMS) {
  for (const name of names) await button(new RegExp(`^${name}`)).click();
  await button('Start the game').click();
  await button('Pause').click();
}

/** Skips any fight, and returns the heading of what follows it. */
async function skip() {
  while ((await nextHeading()) === 'Fight step') await button('Skip').click();
  return nextHeading();
}

async function playFirstFight() {
  await start();
  await choices().first().click();
  assert.equal(await skip(), 'Build step');
}

async function exportRecord() {
  const [file] = await Promise.all([page.waitForEvent('download'), button('Export record').click()]);
  return readFile(await file.path(), 'utf8');
}

const openRecord = (text) =>
  page.getByLabel('open a record').setInputFiles({ name: 'r.json', mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a whole game against the bot, exported and replayed', async () => {
  await page.getByLabel('Champion').check();
  await app.checkA11y();
  await playFirstFight();
  await app.checkA11y();
  while ((await skip()) === 'Build step') await button('Insert and fight').click();
  await app.checkA11y();
  const ending = { title: await nextHeading(), log: await log(), boards: await boards() };

  const text = await exportRecord();
  const { match } = replay(engine, text);
  const { winner } = view(match.state, 0).result;
  assert.equal(ending.title, ['You win!', 'The computer wins'][winner] ?? 'A draw');
  assert.doesNotMatch(ending.log, /Player \d/);

  const sent = await page.evaluate(() => globalThis.sentToWorker);
  assert.ok(sent.length > 2);
  for (const { level, view, ...rest } of sent) {
    assert.deepEqual([level, view.viewer, Object.keys(rest)], ['hard', 1, ['seed']]);
  }
  assert.ok(!JSON.stringify(sent).includes(match.record.setup.seed));

  await button('New game').click();
  await openRecord(text.slice(0, 200));
  assert.match(await page.getByRole('alert').innerText(), /JSON/);
  await openRecord(text);
  await heading('Round 1 · Turn 1');
  await skip();
  assert.deepEqual({ title: await nextHeading(), log: await log(), boards: await boards() }, ending);
});

test('a competitive draft, on a phone', async (t) => {
  await page.setViewportSize({ width: 390, height: 844 });
  t.after(() => page.setViewportSize({ width: 1280, height: 800 }));
  await page.getByLabel('Competitive draft').check();
  await start([]);
  const hand = page.locator('.tt-desk [aria-pressed] strong');
  const dealt = await hand.allInnerTexts();
  assert.equal(dealt.length, 8);
  await hand.nth(0).click();
  await app.checkA11y();
  await hand.nth(1).click();
  assert.equal(await skip(), 'Draft a Fighter');
  const passed = await hand.allInnerTexts();
  assert.equal(passed.filter((name) => !dealt.includes(name)).length, 6);
  await hand.first().click();
  await skip();
  assert.deepEqual(await page.getByRole('region', { name: 'Your team' }).locator('h3').allInnerTexts(), [
    dealt[0],
    passed[0],
  ]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("Arthur's Legacy: the picker says what is unknown, and a lowered maximum closes a space", async () => {
  for (const { name, provisional } of [morgan, dragon]) {
    assert.ok((await button(new RegExp(`^${name}`)).innerText()).includes(provisional));
  }
  await page.getByText(/^Merlin.*docs\/arthurs-legacy\.md/).waitFor();
  await start(['The Green Knight', 'Excalibur', 'Morgan', 'The Dragon']);
  await choices().first().click();
  await skip();
  // His Starting Card moves the Mask one space.
  const track = page.getByRole('img', { name: 'Health track: 13 of 13' });
  assert.equal(await track.locator('[data-state=closed]').count(), 1);
});

test('a card goes where it is put, and undo takes it back', async () => {
  await playFirstFight();
  const earlier = [await log(), await boards(), await choices().allInnerTexts()];
  const names = await choices().locator('strong').allInnerTexts();
  await choices().nth(2).click();
  await page.getByLabel('Play it on turn 2').check();
  await button('Swap them').click();
  await button('Insert and fight').click();
  await skip();
  assert.ok((await log()).includes(`Turn 2 of round 2 began: you revealed ${names[2]}`));

  const { entries, setup } = JSON.parse(await exportRecord());
  const { bottom } = entries.find(({ action }) => action.type === 'build' && action.player === 0).action;
  const cards = setup.teams[0].flatMap(({ cards }) => cards);
  assert.notEqual(names[0], names[1]);
  assert.deepEqual(
    bottom.map((id) => cards.find((card) => card.id === id).name),
    [names[1], names[0]],
  );

  await button('Undo').click();
  assert.deepEqual([await log(), await boards(), await choices().allInnerTexts()], earlier);
  await button('Undo').click();
  assert.equal(await nextHeading(), 'Who leads?');
});

test('a reload keeps the game and the place in the fight', async () => {
  await playFirstFight();
  await button('Insert and fight').click();
  await heading('Fight step');
  for (let turn = 1; turn <= 3; turn++) await button('Step').click();
  await heading('Round 2 · Turn 3');
  const earlier = [await log(), await boards(), await choices().allInnerTexts()];
  await page.reload();
  assert.deepEqual([await log(), await boards(), await choices().allInnerTexts()], earlier);

  await button('Back').click();
  await page.reload();
  await heading('Round 2 · Turn 2');
  assert.doesNotMatch(await log(), /Turn 3 of round 2/);
  await button('Play').click();
  await heading('Build step');
});

test('a homebrew Fighter shows its problems, or plays with its name as text', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const cards = joan.cards.map((card) => ({ ...card, id: card.id.replace('joan/', '') }));
  async function paste(fighter) {
    await page.getByLabel('Fighter JSON').fill(JSON.stringify(fighter));
    await button('Add to the roster').click();
  }
  await button('Add a homebrew Fighter').click();
  await paste({ ...joan, id: 'mine', cards, power: 'lots', health: { max: 'tall' } });
  assert.deepEqual(await page.getByRole('alert').locator('code').allInnerTexts(), ['power', 'health.max']);
  await app.checkA11y();
  await paste(joan);
  assert.match(await page.getByRole('alert').innerText(), /id is taken/);

  await paste({ ...joan, id: 'mine', name, cards });
  await start(TEAMS.slice(1));
  await choices().first().click();
  await skip();
  assert.ok((await log()).includes(name));
  await button(name).click();
  await page.getByRole('dialog', { name }).waitFor();
  await app.checkA11y();
  assert.equal(await page.locator('main img').count(), 0);
});

test('the keyboard alone picks teams, answers a board, leads and builds', async () => {
  const { keyboard } = page;
  async function tabTo(pattern) {
    for (let presses = 0; presses < 60; presses++) {
      await keyboard.press('Tab');
      const label = await page.evaluate(() => {
        const focused = document.activeElement;
        return focused === document.body ? '' : (focused.ariaLabel ?? (focused.labels?.[0] ?? focused).textContent);
      });
      if (pattern.test(label)) return;
    }
    assert.fail(`Tab never reaches ${pattern}.`);
  }
  async function press(pattern) {
    await tabTo(pattern);
    await keyboard.press('Enter');
  }
  const focusOn = (text) => page.locator(':focus', { hasText: text }).waitFor();

  await heading('Tag Team');
  for (const name of [/^The Golem/, /^The Fey Folk/, /^Joan/, /^Mephisto/, /^Start the game/]) await press(name);
  await focusOn('Who enters?');
  await press(/^Elf/);
  await focusOn('Who leads?');
  await press(/^The Golem/);
  await focusOn('Pause');
  await keyboard.press('Enter');
  await press(/^Skip/);
  await focusOn('Build step');
  await tabTo(/./);
  await keyboard.press('ArrowRight');
  await tabTo(/turn 1/);
  await keyboard.press('ArrowRight');
  const name = await choices().nth(1).locator('strong').innerText();
  await press(/^Insert and fight/);
  await focusOn('Play');
  await press(/^Skip/);
  assert.ok((await log()).includes(`Turn 2 of round 2 began: you revealed ${name}`));
});
