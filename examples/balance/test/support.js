import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const brawler = JSON.parse(readFileSync(new URL('../brawler.json', import.meta.url), 'utf8'));

/** A folder with these files, which lasts as long as the test. */
export function folderWith(t, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'balance-'));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Runs the program as npm would for a user in `folder`. */
export function balance(folder, ...args) {
  const main = fileURLToPath(new URL('../main.js', import.meta.url));
  return spawnSync(process.execPath, [main, ...args], { encoding: 'utf8', env: { ...process.env, INIT_CWD: folder } });
}
