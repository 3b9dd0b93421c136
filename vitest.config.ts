import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('.', import.meta.url));

/** The test files that replace or reload a module, which every later file in their worker would see. */
export const filesThatMock = readdirSync(`${root}test`, { recursive: true, encoding: 'utf8' })
  .map((file) => `test/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts'))
  .filter((file) => /\bvi\.(mock|doMock|resetModules)\(/.test(readFileSync(root + file, 'utf8')));

export default defineConfig({
  resolve: {
    // Tests import by the public name, yet need no build.
    alias: [
      { find: /^tag-team-rules$/, replacement: `${root}src/core/index.ts` },
      { find: /^tag-team-rules\/([\w-]+)$/, replacement: `${root}src/$1/index.ts` },
    ],
  },
  test: {
    setupFiles: ['test/setup.ts'],
    // Properties play thousands of turns; a busy machine must not fail them.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    pool: 'threads',
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      // A worker loads and warms up the library once for all of these.
      {
        extends: true,
        test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: filesThatMock, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: filesThatMock } },
    ],
  },
});
