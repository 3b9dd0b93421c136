import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

function findChromium() {
  // The headless shell does the least work.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM_PATH || candidates.find((candidate) => existsSync(candidate));
  assert.ok(path, 'Chromium is not on PATH. Install it, or set CHROMIUM_PATH.');
  return path;
}

export const launchChromium = () => chromium.launch({ executablePath: findChromium() });
