// Plays the same seeded games from dist/ on this Node, on JavaScriptCore's shell, in Firefox and in Chromium. It fails
// if one of them is missing, or gives a result that differs from this Node's.
// Usage: npm run check:runtimes -- [--node another-node]... [--jsc program] [--firefox program] [--chromium program]
import { build } from 'esbuild';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from './manifest.mjs';
import * as launch from './runtimes/launch.js';

// The defaults are the names of Debian's programs.
const { values: programs } = parseArgs({
  options: {
    node: { type: 'string', multiple: true, default: [] },
    jsc: { type: 'string', multiple: true, default: ['jsc'] },
    firefox: { type: 'string', multiple: true, default: ['firefox-esr'] },
    chromium: { type: 'string', multiple: true, default: [process.env.CHROMIUM_PATH || 'chromium-headless-shell'] },
  },
});

const { outputFiles } = await build({
  entryPoints: [join(root, 'scripts/runtimes/games.js')],
  bundle: true,
  globalName: 'games',
  target: 'es2022',
  write: false,
});

async function digestsOn(kind, program) {
  // JavaScriptCore's shell cannot print its version.
  console.log(`${kind}: ${kind === 'jsc' ? program : launch.outputOf(program, '--version')}`);
  const folder = mkdtempSync(join(tmpdir(), 'runtime-'));
  try {
    return JSON.parse(await launch[kind](program, outputFiles[0].text, folder));
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

function fail(message) {
  console.error(`  FAILED: ${message}`);
  process.exitCode = 1;
}

const expected = await digestsOn('node', process.execPath);
for (const [topic, digest] of Object.entries(expected)) console.log(`  ${topic}: ${digest}`);

for (const [kind, list] of Object.entries(programs)) {
  for (const program of list) {
    try {
      const found = await digestsOn(kind, program);
      const different = Object.keys({ ...expected, ...found }).filter((topic) => found[topic] !== expected[topic]);
      for (const topic of different) fail(`${topic}: ${found[topic]}`);
      if (different.length === 0) console.log('  Every digest is the same.');
    } catch (error) {
      if (error.code === 'ENOENT') fail(`${program} was not found. Install it, or give its path with --${kind}.`);
      else fail(`${error.message}\n${error.stdout ?? ''}`);
    }
  }
}
