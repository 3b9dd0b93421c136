// Checks the site's layout, sidebar and search in Chromium. Run `npm run docs` and `npm run install:examples` first.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { launchChromium } from '../examples/playground/test/support/chromium.js';

const site = new URL('../site/', import.meta.url);
const browser = await launchChromium();
after(() => browser.close());

async function open(path, width = 1280) {
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  await page.goto(new URL(path, site).href);
  await page.locator('#tsd-nav-container a').first().waitFor({ state: 'attached' });
  await page.locator('.col-content').waitFor();
  return page;
}

/** Lists the pages on which an element that `selector` matches is wider than its box, or reaches past the window. */
async function overflowing(width, selector) {
  const files = readdirSync(site, { recursive: true })
    .filter((path) => path.endsWith('.html'))
    .map((path) => [path, readFileSync(new URL(path.replaceAll('\\', '/'), site), 'utf8')]);
  const page = await open('index.html', width);
  // Putting each page's content into one window is many times faster than loading the pages.
  return page.evaluate(
    ([files, selector]) =>
      files.flatMap(([path, html]) => {
        const content = new DOMParser().parseFromString(html, 'text/html').querySelector('.col-content');
        for (const icon of content.querySelectorAll('use')) icon.remove();
        document.querySelector('.col-content').replaceWith(content);
        return [...document.querySelectorAll(selector)]
          .filter((box) => box.scrollWidth > box.clientWidth || box.getBoundingClientRect().right > innerWidth)
          .map((box) => `${path}: ${box.localName}`);
      }),
    [files, selector],
  );
}

test('nothing is cut off or scrolls sideways at 1280 px', async () => {
  assert.deepEqual(await overflowing(1280, 'html, .col-content, pre, table, .tsd-signature'), []);
});

test('no page scrolls sideways at 390 px', async () => {
  assert.deepEqual(await overflowing(390, 'html, .col-content'), []);
});

test('a line of 100 characters is not wrapped at 1280 px, beside a scrollbar', async () => {
  const page = await open('index.html', 1280 - 17);
  const [short, long] = await page.$eval('pre code', (code) =>
    [1, 100].map((length) => Object.assign(code, { textContent: 'x'.repeat(length) }).offsetHeight),
  );
  assert.equal(long, short);
});

test('the sidebar begins with the first guides, and leads to the events and the examples', async () => {
  const page = await open('index.html');
  const items = await page.locator('#tsd-nav-container > li').allTextContents();
  assert.equal(items[0], 'Start here');
  for (const title of ['Tag Team events', 'WDF events', 'Playground', 'Balance'])
    assert.ok(items.includes(title), title);
});

test('a guide links the name of an export to its page', async () => {
  const page = await open('documents/Reference.html');
  await page.getByRole('link', { name: 'WdfErrorCode' }).first().click();
  await page.waitForURL(/wdf\.WdfErrorCode\.html$/);
});

test('the search puts the best answer first', async () => {
  const page = await open('index.html');
  await page.click('#tsd-search-trigger');
  async function namesFor(query) {
    await page.fill('#tsd-search-input', query);
    return page.locator('#tsd-search-results strong').allTextContents();
  }

  const names = await namesFor('Hot Tag');
  const before = names.slice(0, names.includes('hotTagged') ? names.indexOf('hotTagged') : undefined);
  assert.ok(before.includes('hotTags'), names.join(', '));
  for (const [query, best] of [
    ['whose turn', 'turnTeam'],
    ['whose turn is it?', 'turnTeam'],
    ['createGame', 'createGame'],
    ['legalAct', 'legalActions'],
    ['stale-action', 'stale-action'],
  ]) {
    assert.equal((await namesFor(query))[0], best, query);
  }
});

test('choosing a section of the current page with the keyboard closes the search', async () => {
  const page = await open('documents/Saving.html');
  await page.click('#tsd-search-trigger');
  await page.fill('#tsd-search-input', 'saving a state');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.waitForURL(/Saving\.html#./);
  await page.locator('#tsd-search').waitFor({ state: 'hidden' });
  assert.equal(await page.locator('#tsd-overlay').count(), 0);
});
