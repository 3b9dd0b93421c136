// The scenario tests and the source as one function, so that loading them afresh takes milliseconds.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';
import { expect } from 'vitest';

const SCENARIOS = /^(fighters|tag-team\/(turn|game|position|fighter)|wdf)\/.*\.test\.ts$/;
/** These play many whole duels, which would take seconds for every mutant. */
const TOO_LONG = /^wdf\/(checkpoints|model|ownership|saves|client\/(buttons|standing))\./;

export const files = readdirSync('test', { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => SCENARIOS.test(file) && !TOO_LONG.test(file));

/** A bundle has no `import.meta.url`, which tests use to find fixtures. */
const ownUrls = {
  name: 'own-urls',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.test\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))),
      loader: 'ts',
    })),
};

const loaders = files.map((file) => `'${file}': () => require('./${file}')`);
const { outputFiles } = await build({
  stdin: { contents: `require('./setup.ts'); module.exports = { ${loaders} };`, resolveDir: 'test' },
  bundle: true,
  packages: 'external',
  platform: 'node',
  plugins: [ownUrls],
  tsconfig: 'test/tsconfig.json',
  write: false,
});
const bundle = compileFunction(outputFiles[0].text, ['module', 'require']);
const require = createRequire(import.meta.url);

function withEach(define) {
  define.each = (cases) => (name, body) => {
    const rows = cases.every(Array.isArray) ? cases : cases.map((only) => [only]);
    for (const row of rows) define(name, () => body(...row));
  };
  return define;
}

/** Reloads every module, and returns a function that runs one test file and throws at its first failure. */
export function loadAfresh() {
  const tests = [];
  const test = withEach((...args) => tests.push(args.find((arg) => typeof arg === 'function')));
  const vitest = { describe: withEach((_name, body) => body()), test, it: test, expect };
  const module = {};
  bundle(module, (name) => (name === 'vitest' ? vitest : require(name)));

  return async (file) => {
    module.exports[file]();
    for (const body of tests.splice(0)) await body();
  };
}
