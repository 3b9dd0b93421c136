import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { createServer } from 'vite';

export const root = fileURLToPath(new URL('../..', import.meta.url));

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM_PATH || candidates.find((candidate) => existsSync(candidate));
  assert.ok(path, 'Chromium is not on PATH. Install it, or set CHROMIUM_PATH.');
  return path;
}

/** Serves the source. It does not watch, so an edit cannot reload a page under test. */
async function serveSource() {
  const cacheDir = await mkdtemp(join(tmpdir(), 'playground-vite-'));
  const server = await createServer({
    root,
    cacheDir,
    logLevel: 'error',
    server: { port: 0, watch: null, hmr: false },
  });
  await server.listen();
  return {
    url: server.resolvedUrls.local[0],
    async close() {
      await server.close();
      await rm(cacheDir, { recursive: true, force: true });
    },
  };
}

/**
 * Opens the playground in Chromium, with empty storage. `serve` may start another server and return `{ url, close }`.
 * `close` fails if the page logged an error: empty `errors` first if one was expected.
 */
export async function openPlayground({
  viewport = { width: 1280, height: 800 },
  hasTouch = false,
  hash = '',
  serve = serveSource,
} = {}) {
  const executablePath = findChromium();
  const server = await serve();
  const errors = [];
  let browser;
  const stop = async () => {
    await browser?.close();
    await server.close();
  };

  try {
    browser = await chromium.launch({ executablePath });
    const context = await browser.newContext({ viewport, hasTouch });
    // A busy machine must not fail a test.
    context.setDefaultTimeout(60_000);
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    context.on('weberror', (thrown) => errors.push(String(thrown.error().stack)));
    const page = await context.newPage();
    await page.goto(server.url + hash);
    await page.locator('h1').first().waitFor({ state: 'attached' });
    return {
      page,
      errors,
      checkA11y: () => checkA11y(page),
      async close() {
        await stop();
        assert.deepEqual(errors, []);
      },
    };
  } catch (cause) {
    await stop();
    throw new Error(['The playground did not open.', ...errors].join('\n'), { cause });
  }
}

async function checkA11y(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ['violations'] }));
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  assert.deepEqual(found, []);
}
