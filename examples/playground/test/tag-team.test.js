import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, before, beforeEach, test } from 'node:test';
import { play, replay, startMatch } from 'tag-team-rules';
import { dragon, excalibur, morgan } from 'tag-team-rules/arthurs-legacy';
import { golem, joan, mordred, shango } from 'tag-team-rules/fighters';
import { engine, view } from 'tag-team-rules/tag-team';
import { openPlayground } from './support/browser.js';

const TEAMS = ['Joan', 'Bödvar', 'Mordred', 'Ching Shih'];
const PHONE = { width: 390, height: 720 };
const SMALL_PHONE = { width: 320, height: 568 };
let app, page;

before(async () => {
  app = await openPlayground({ hash: '#/tag-team', hasTouch: true });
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
  // Storage is cleared away from the app, whose bot could otherwise save the last test's game again.
  const url = page.url();
  await page.goto(new URL('favicon.svg', url).href);
  await page.evaluate(async () => {
    localStorage.clear();
    for (const { name } of await indexedDB.databases()) indexedDB.deleteDatabase(name);
  });
  await page.goto(url);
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
}

/** Skips any fight, and returns the heading of what follows it. The click is forced, as the fight may end by itself. */
async function skip() {
  while ((await nextHeading()) === 'Fight step') await button('Skip').click({ force: true });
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

async function onPhone(t, size = PHONE) {
  await page.setViewportSize(size);
  t.after(() => page.setViewportSize({ width: 1280, height: 800 }));
}

async function assertInView(locator) {
  const { y, height } = await locator.boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height, `${locator} spans ${y} to ${y + height}`);
}

async function paste(fighter) {
  await page.getByLabel('Fighter JSON').fill(JSON.stringify(fighter));
  await button('Add to the roster').click();
}

const json = () => page.getByLabel('Fighter JSON');
const savedNames = () =>
  page.evaluate(() =>
    Object.values(localStorage)
      .map((text) => JSON.parse(text).name)
      .sort(),
  );

async function addExample(changes) {
  await button('Add a homebrew Fighter').click();
  await button('Fill in an example').click();
  await paste({ ...JSON.parse(await json().inputValue()), ...changes });
}

/** Two presses on one spot, stamped 400 ms apart however busy the machine is. `between` waits for the first to act. */
async function pressTwice(locator, pointer, between) {
  await locator.scrollIntoViewIfNeeded();
  const box = await locator.boundingBox();
  const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const input = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  async function press(clickCount, timestamp) {
    if (pointer === 'finger') {
      await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [spot], timestamp });
      await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
      return;
    }
    for (const type of ['mousePressed', 'mouseReleased']) {
      await input.send('Input.dispatchMouseEvent', { type, ...spot, button: 'left', clickCount, timestamp });
    }
  }
  await press(1, began);
  await between?.(spot);
  await press(2, began + 0.4);
  await input.detach();
}

/** A record of a game that begins at a Build step, where Joan burns on the last turn of the round. */
function burningRecord({ finished }) {
  const fightDecks = [
    ['joan/dieu-premier-servi', 'joan/divine-vision'],
    ['mordred/dark-power', 'shango/aflame'],
  ];
  const builds = [
    { type: 'build', player: 1, card: 'shango/cauterize', position: 0 },
    { type: 'build', player: 0, card: 'golem/fist-of-clay', position: 0 },
  ];
  let match = startMatch(engine, {
    teams: [
      [joan, golem],
      [shango, mordred],
    ],
    seed: 'flames',
    start: { fightDecks, fighters: { joan: { counters: { aflame: 4 } } } },
    fixed: { buildDecks: builds.map(({ card }) => [card]).reverse() },
  });
  for (const build of builds.slice(0, finished ? 2 : 1)) ({ match } = play(engine, match, build));
  return JSON.stringify(match.record);
}

test('a whole game against the bot, reviewed, exported and replayed', async () => {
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

  await button('Review the game').click();
  await heading(/costliest move: round \d/);
  const chart = await page.getByRole('img', { name: 'Win chance' }).getAttribute('aria-label');
  assert.equal(chart.match(/round \d+, \d+%/g).length, view(match.state, 0).round);
  const [yours, best] = (await page.locator('.tt-verdict').innerText()).match(/\d+(?=%)/g).map(Number);
  assert.ok(yours < best);
  await page.getByText('A draw counts as half a win.').waitFor();
  await app.checkA11y();
  await button('Close').click();

  await button('New game').click();
  await openRecord(JSON.stringify(joan));
  assert.doesNotMatch(await page.getByRole('alert').innerText(), /not nothing/);
  await openRecord(text.slice(0, 200));
  await page.getByRole('alert').filter({ hasText: 'JSON' }).waitFor();
  await openRecord(text);
  await heading('Round 1 · Turn 1');
  await heading('Computer · Champion');
  await skip();
  assert.deepEqual({ title: await nextHeading(), log: await log(), boards: await boards() }, ending);
});

test('a competitive draft, on a phone', async (t) => {
  await onPhone(t);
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

test('a Fighter whose only form is gone has not fallen', async () => {
  const teams = [
    [excalibur, joan],
    [golem, shango],
  ];
  const fightDecks = teams.map((team) => team.map(({ cards }) => cards[0].id));
  const setup = { teams, seed: 'broken', start: { fightDecks, fighters: { excalibur: { form: null } } } };
  await openRecord(JSON.stringify(startMatch(engine, setup).record));
  assert.match(await page.locator('.tt-board').first().innerText(), /No HP to lose[^]*No longer Whole/);
});

test('a Build outlasts a look back, its fight plays, and a double click undoes it alone', async () => {
  await playFirstFight();
  const earlier = [await log(), await boards(), await choices().allInnerTexts()];
  const names = await choices().locator('strong').allInnerTexts();
  await choices().nth(2).click();
  await page.getByLabel('Play it on turn 2').check();
  await button('Swap them').click();
  await button('Back').click();
  await button('Step').click();
  await button('Insert and fight').click();
  await heading('Round 2 · Turn 1');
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

  await button('Undo').dblclick();
  assert.deepEqual([await log(), await boards(), await choices().allInnerTexts()], earlier);
  await button('Undo').click();
  assert.equal(await nextHeading(), 'Who leads?');
});

test('a reload keeps the game and the place in the fight', async () => {
  await playFirstFight();
  await button('Insert and fight').click();
  await heading('Fight step');
  await skip();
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
  await button('Add a homebrew Fighter').click();
  await paste({ ...joan, id: 'mine', cards, power: 'lots', health: { max: 'tall' } });
  assert.deepEqual(await page.getByRole('alert').locator('code').allInnerTexts(), ['power', 'health.max']);
  await app.checkA11y();
  await paste({ ...joan, id: 'mine', cards: [{ ...cards[0], effects: [{ type: 'atack' }] }, ...cards.slice(1)] });
  assert.match(await page.getByRole('alert').innerText(), /^(?![^]*"heal")[^]*"attack"/);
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

test('homebrew outlasts Escape and a reload, takes no filled seat, and fits its cards and track', async (t) => {
  await onPhone(t);
  const name = 'W'.repeat(40);
  const health = { max: 60, stops: [30], icons: [{ at: [45], effects: [{ type: 'attack' }] }] };
  const cards = [{ id: 'jab', name, copies: 10, starting: true, effects: [{ type: 'attack' }] }];
  for (const each of TEAMS) await button(new RegExp(`^${each}`)).click();
  const bill = await page.locator('.tt-bill').innerText();
  await button('Add a homebrew Fighter').click();
  await page.getByLabel('Fighter JSON').fill(JSON.stringify({ format: 1, id: 'long', name, power: 1, health, cards }));
  await page.keyboard.press('Escape');
  await button('Add a homebrew Fighter').click();
  await button('Add to the roster').click();
  assert.equal(await page.locator('.tt-bill').innerText(), bill);

  await page.reload();
  await start(['Joan', name]);
  await choices().first().click();
  await skip();
  const track = page.getByRole('img', { name: /of 60$/ });
  assert.deepEqual([await track.locator('[data-stop]').count(), await track.innerText()], [1, '◆']);
  const overflowing = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.outerHTML);
  assert.deepEqual(await page.locator('html, .tt-card, .tt-board').evaluateAll(overflowing), []);

  await button('New game').click();
  await button('Leave the game').click();
  await button('Add a homebrew Fighter').click();
  await button(`Remove ${name}`).click();
  await button('Remove the Fighter').click();
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

test('Remove asks first, and a double tap removes one Fighter at most', async (t) => {
  await onPhone(t);
  for (const name of ['Ali', 'Bo', 'Cy']) await addExample({ name });
  await button('Add a homebrew Fighter').click();
  await pressTwice(button('Remove Ali'), 'finger');
  await heading('Remove Ali?');
  await app.checkA11y();
  await button('Keep the Fighter').click();
  await button('Remove Bo').click();
  await page.keyboard.press('Escape');
  assert.deepEqual(await savedNames(), ['Ali', 'Bo', 'Cy']);

  await button('Remove Ali').click();
  await pressTwice(button('Remove the Fighter'), 'finger');
  assert.deepEqual(await savedNames(), ['Bo', 'Cy']);
  assert.equal(await page.getByRole('dialog').count(), 1);
});

test('two Fighters made from the example are both kept, and a shared id asks first', async () => {
  for (const name of ['Ali', 'Bo']) await addExample({ name });
  assert.deepEqual(await savedNames(), ['Ali', 'Bo']);
  await addExample({ id: 'boxer', name: 'Cy' });
  assert.match(await page.getByRole('dialog', { name: 'Replace Ali?' }).innerText(), /id “boxer”/);
  await button('Go back').click();
  assert.deepEqual(await savedNames(), ['Ali', 'Bo']);
  await button('Add to the roster').click();
  await button('Replace the Fighter').click();
  assert.deepEqual(await savedNames(), ['Bo', 'Cy']);
});

test('a shared id asks first when another tab saved the Fighter', async (t) => {
  const second = await page.context().newPage();
  t.after(() => second.close());
  await second.goto(page.url());
  for (const name of ['Add a homebrew Fighter', 'Fill in an example', 'Add to the roster']) {
    await second.getByRole('button', { name }).click();
  }
  await addExample({ id: 'boxer', name: 'Ali' });
  await heading('Replace The Boxer?');
  assert.deepEqual(await savedNames(), ['The Boxer']);
});

test('typed JSON is replaced only after a question, and outlasts a game and a reload', async () => {
  const typed = '{ "name": "Half done';
  await addExample({ name: 'Ali' });
  await button('Add a homebrew Fighter').click();
  await json().fill(typed);
  for (const name of ['Fill in an example', 'Edit Ali']) {
    await button(name).click();
    await button('Keep my text').click();
    assert.equal(await json().inputValue(), typed);
  }
  await button('Close').click();
  await button('No Mercy').click();
  await page.reload();
  await button('New game').click();
  await button('Add a homebrew Fighter').click();
  assert.equal(await json().inputValue(), typed);
  await button('Fill in an example').click();
  await button('Replace it').click();
  assert.equal(JSON.parse(await json().inputValue()).name, 'The Boxer');
});

for (const pointer of ['mouse', 'finger']) {
  const yourMoves = async (type) =>
    JSON.parse(await exportRecord()).entries.filter(({ action }) => action.player === 0 && action.type === type);

  test(`a double tap by ${pointer} drafts one Fighter`, async () => {
    await page.getByLabel(/^Draft/).check();
    await start([]);
    const hand = page.locator('.tt-desk [aria-pressed]');
    const first = await hand.first().locator('strong').innerText();
    await pressTwice(hand.first(), pointer, async ({ y }) => {
      await hand.filter({ hasText: first }).waitFor({ state: 'detached' });
      await hand.first().waitFor();
      // The page shifts after a pick, and the second tap has to land on a tile of the new hand.
      await hand.first().evaluate((tile, y) => {
        const { top, height } = tile.getBoundingClientRect();
        tile.closest('ul').style.translate = `0 ${y - top - height / 2}px`;
      }, y);
    });
    assert.equal((await yourMoves('draft')).length, 1);
  });

  test(`a double tap by ${pointer} undoes one Build, but steps back two turns`, async () => {
    await playFirstFight();
    for (let builds = 0; builds < 2; builds++) {
      await button('Insert and fight').click();
      await heading('Fight step');
      await skip();
    }
    await pressTwice(button('Undo'), pointer);
    assert.equal((await yourMoves('build')).length, 1);
    await heading('Round 2 · Turn 3');
    await pressTwice(button('Back'), pointer);
    await heading('Round 2 · Turn 1');
  });
}

test('a deciding fight on a phone: the preview, the log, the leave dialog and the result', async (t) => {
  await onPhone(t);
  await openRecord(burningRecord({ finished: false }));
  const foreseen = await page.locator('.tt-preview > p').innerText();
  await button('Insert and fight').click();
  await page.keyboard.press('Enter');
  await button('Step').click();
  for (const part of ['.tt-arena', '.tt-log']) await assertInView(page.locator(part));
  await button('New game').click();
  await heading('Leave this game?');
  await page.keyboard.press('Escape');

  assert.equal(await skip(), 'The computer wins');
  await assertInView(page.locator('.tt-desk'));
  assert.match(await page.locator('.tt-desk > p').innerText(), /^Joan .*5 Aflame/);
  assert.equal(await page.locator('.tt-desk > p').innerText(), foreseen);
});

test('Undo spares the unseen ending of a record, and Pause holds in a second tab', async (t) => {
  const record = burningRecord({ finished: true });
  await openRecord(record);
  await page.getByLabel('Place in the game').fill('1');
  await button('Back').click();
  await button('Undo').click({ force: true });
  assert.equal(await exportRecord(), record);

  // At the end no beat is due, so no tab's clock writes between the taps.
  await button('Skip').click();
  const second = await page.context().newPage();
  t.after(() => second.close());
  await second.goto(page.url());
  await second.getByRole('button', { name: 'Play', exact: true }).click();
  await button('Pause').click();
  await second.getByRole('button', { name: 'Play', exact: true }).waitFor();
});

test('a hint fills in the Build, and the preview follows a guess', async () => {
  await openRecord(burningRecord({ finished: false }));
  const preview = page.getByRole('region', { name: 'Preview' });
  const unguessed = await preview.getByRole('list').innerText();
  await preview.getByLabel('If the computer inserts').selectOption('Wall of Flame');
  assert.notEqual(await preview.getByRole('list').innerText(), unguessed);
  await button('Hint').click();
  await button('Take the hint').click();
  const hint = await page.locator('.tt-hint p').innerText();
  assert.match(hint, /about \d+% to win/);
  assert.ok(hint.includes(await page.locator('.tt-slot strong').innerText()));
  await app.checkA11y();
});

test('a puzzle is missed, tried again and solved', async () => {
  await button('No Mercy').click();
  await button('Insert and fight').click();
  assert.equal(await skip(), 'Not this time');
  await button('Try again').click();
  await choices().filter({ hasText: 'Execution' }).click();
  await button('Insert and fight').click();
  assert.equal(await skip(), 'Solved!');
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
  await tabTo(/^Hint/);
  await tabTo(/./);
  await keyboard.press('ArrowRight');
  await tabTo(/turn 1/);
  await keyboard.press('ArrowRight');
  const name = await choices().nth(1).locator('strong').innerText();
  await press(/^Insert and fight/);
  await focusOn('Pause');
  await keyboard.press('Enter');
  await press(/^Skip/);
  assert.ok((await log()).includes(`Turn 2 of round 2 began: you revealed ${name}`));
});

for (const size of [PHONE, SMALL_PHONE]) {
  test(`at ${size.width}×${size.height}, every turn shows its buttons, cards and log`, async (t) => {
    await onPhone(t, size);
    await playFirstFight();
    await button('Insert and fight').click();
    await page.keyboard.press('Enter');
    for (const turn of [1, 2, 3]) {
      await button('Step').click({ force: true });
      await heading(/^Round 2/);
      const [ring, logBox] = [page.locator('.tt-ring'), page.locator('.tt-log')];
      for (const part of [ring, logBox]) await assertInView(part);
      const { y, height } = await ring.boundingBox();
      assert.ok(y + height <= (await logBox.boundingBox()).y, `The log covers turn ${turn}.`);
    }
    assert.equal(await nextHeading(), 'Build step');
  });
}

test('the discard step stays in view, can be left, and is confirmed', async (t) => {
  await onPhone(t, SMALL_PHONE);
  await page.getByLabel('Competitive draft').check();
  await start([]);
  const hand = page.locator('.tt-desk [aria-pressed] strong');
  await hand.last().click();
  for (const part of [page.getByText('Now discard one'), button('Change my pick')]) await assertInView(part);
  await button('Change my pick').click();
  assert.equal(await page.locator('.tt-desk [aria-pressed=true]').count(), 0);
  const discarded = await hand.last().innerText();
  await hand.first().click();
  await hand.last().click();
  assert.equal(await skip(), 'Draft a Fighter');
  await assertInView(page.getByText(`You discarded ${discarded}.`));
});

test('five flames mark the Fighter as defeated, and the cause is given once', async () => {
  await openRecord(burningRecord({ finished: true }));
  await skip();
  const defeated = page.locator('.tt-board', { hasText: 'Defeated' }).locator('h3');
  assert.deepEqual(await defeated.allInnerTexts(), ['Joan']);
  assert.match(await page.locator('.tt-desk > p').innerText(), /^Joan [^.]*5 Aflame[^.]*\. The computer won\.$/);
  await button('Back').click();
  assert.equal(await defeated.count(), 0);
});

test('a Stop frames its space, and draws nothing through it', async () => {
  await start(['The Wild Bunch', ...TEAMS.slice(1)]);
  const spaces = page.locator('.tt-track').first().locator('span:not([data-state=ko])');
  await spaces.first().waitFor();
  const drawn = await spaces.evaluateAll((all) =>
    all.map((space) => ({
      stop: 'stop' in space.dataset,
      framed: getComputedStyle(space).boxShadow !== 'none',
      overlay: getComputedStyle(space, '::after').content,
    })),
  );
  assert.equal(drawn.length, 5);
  assert.ok(drawn.some(({ stop }) => stop));
  for (const { stop, framed, overlay } of drawn) assert.deepEqual([framed, overlay], [stop, 'none']);
});

test('a reload keeps a half-chosen Build, and a new game keeps the difficulty and teams', async () => {
  await page.getByLabel('Rookie').check();
  await playFirstFight();
  await choices().nth(2).click();
  await page.getByLabel('Play it on turn 2').check();
  await button('Swap them').click();
  const form = () => page.locator('.tt-desk form').innerText();
  const chosen = await form();
  await page.reload();
  assert.equal(await form(), chosen);
  await button('Insert and fight').click();
  await heading('Fight step');
  await skip();
  assert.ok(await page.getByLabel('Play it on turn 1').isChecked());

  await button('New game').click();
  await button('Leave the game').click();
  assert.ok(await page.getByLabel('Rookie').isChecked());
  assert.equal(await page.locator('.tt-bill p').innerText(), 'Joan & Bödvar vs Mordred & Ching Shih');
});

test('a blank name is refused until the example is filled in, but a stored one opens', async () => {
  await addExample({ name: '   ' });
  assert.match(await page.getByRole('alert').innerText(), /name must not be blank/);
  const stored = await json().inputValue();
  await button('Fill in an example').click();
  await button('Replace it').click();
  assert.equal(await page.getByRole('alert').count(), 0);

  await page.evaluate((text) => localStorage.setItem('playground/homebrew/boxer', text), stored);
  await page.reload();
  await page.locator('.tt-tile').last().locator('[aria-pressed]').click();
  await start(TEAMS.slice(1));
  await heading('Who leads?');
  assert.equal(await page.locator('.tt-board h3').first().textContent(), '   ');
});
