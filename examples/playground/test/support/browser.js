import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { build, createServer, preview } from 'vite';
import { launchChromium } from './chromium.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));

// A file's tests share one browser and one bundle. What was started is stopped when they have all run.
const stops = [];
let browser, bundle;
after(async () => {
  for (const stop of stops.reverse()) await stop();
});

async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'playground-'));
  stops.push(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

function urlOf(server) {
  stops.push(() => server.close());
  return server.resolvedUrls.local[0];
}

/** Serves the source as `npm start` does. It does not watch, so an edit cannot reload a page under test. */
export async function serveSource() {
  process.env.NODE_ENV = 'development';
  const server = { port: 0, watch: null, hmr: false };
  return urlOf(
    await (await createServer({ root, cacheDir: await scratchFolder(), logLevel: 'error', server })).listen(),
  );
}

/** Serves a bundle, which loads much faster than the source. One for development keeps React's warnings. */
export async function serveBuild({ mode = 'development', base } = {}) {
  process.env.NODE_ENV = mode;
  const outDir = await scratchFolder();
  await build({ root, mode, logLevel: 'error', build: { outDir, minify: mode === 'production' } });
  return urlOf(await preview({ root, base, build: { outDir }, preview: { port: 0 } }));
}

async function launch() {
  const launched = await launchChromium();
  stops.push(() => launched.close());
  return launched;
}

/**
 * Opens the playground in Chromium, with empty storage. `url` may be that of another server.
 * `close` fails if the page logged an error: empty `errors` first if one was expected.
 */
export async function openPlayground({
  viewport = { width: 1280, height: 800 },
  hasTouch = false,
  hash = '',
  url,
} = {}) {
  url ??= bundle ??= await serveBuild();
  browser ??= await launch();
  const context = await browser.newContext({ viewport, hasTouch });
  const errors = [];
  // A busy machine must not fail a test.
  context.setDefaultTimeout(60_000);
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('weberror', (thrown) => errors.push(String(thrown.error().stack)));
  const page = await context.newPage();
  try {
    await page.goto(url + hash);
    await page.locator('h1').first().waitFor({ state: 'attached' });
  } catch (cause) {
    throw new Error(['The playground did not open.', ...errors].join('\n'), { cause });
  }
  return {
    page,
    errors,
    checkA11y: () => checkA11y(page),
    async close() {
      await context.close();
      assert.deepEqual(errors, []);
    },
  };
}

async function checkA11y(page) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ['violations'] }));
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  assert.deepEqual(found, []);
}
