import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('.', import.meta.url));

const testsThatMatch = (pattern: RegExp) =>
  readdirSync(`${root}test`, { recursive: true, encoding: 'utf8' })
    .map((file) => `test/${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('.test.ts') && pattern.test(readFileSync(root + file, 'utf8')));

/** They replace or reload a module, which every later file in their worker would see. */
const mocking = testsThatMatch(/\bvi\.(mock|doMock|resetModules)\(/);
/** They import a private module, which must be of the same copy of the library as the public ones. */
const reachingIn = testsThatMatch(/\.\.\/src\//);

const aliases = (core: string, other: string) => [
  { find: /^tag-team-rules$/, replacement: root + core },
  { find: /^tag-team-rules\/([\w-]+)$/, replacement: root + other },
];
const source = { alias: aliases('src/core/index.ts', 'src/$1/index.ts') };
const built = { alias: aliases('dist/index.js', 'dist/$1.js') };

// Tests import by the public name, yet need no build. `--mode built` tests dist/ instead, which runs faster: Vitest
// makes every use of an import in the source a call of a getter.
export default defineConfig(({ mode }) => ({
  test: {
    setupFiles: ['test/setup.ts'],
    // Properties play thousands of turns; a busy machine must not fail them.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    pool: 'threads',
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    // A worker loads and warms up the library once for all of a project's files.
    isolate: false,
    server: { deps: { external: [/\/dist\/[\w-]+\.js$/] } },
    projects: [
      {
        extends: true,
        resolve: mode === 'built' ? built : source,
        test: { name: 'public', include: ['test/**/*.test.ts'], exclude: [...mocking, ...reachingIn] },
      },
      { extends: true, resolve: source, test: { name: 'private', include: reachingIn, exclude: mocking } },
      { extends: true, resolve: source, test: { name: 'isolated', include: mocking, isolate: true } },
    ],
  },
}));
