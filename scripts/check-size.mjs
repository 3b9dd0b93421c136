// Bundles a small app for each game from dist/, and checks its size and which parts of the library it includes.
import { build } from 'esbuild';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { entryPoints, manifest, root } from './manifest.mjs';

/** Each app may include only the part with its name, so a part listed here is kept out of every other app. */
const PARTS = {
  'Tag Team': /^src\/(tag-team|fighters)\//,
  "Arthur's Legacy": /^src\/arthurs-legacy\//,
  WDF: /^src\/wdf\//,
  French: /^src\/french\//,
  'the bots': /^src\/bots\//,
  'the notation': /^src\/notation\//,
  'the file readers': /^src\/decks\/(files|lists|text)\//,
  fflate: /node_modules\/fflate\//,
};

/** What each app imports, and its size budget in bytes, minified and gzipped. */
const APPS = {
  'Tag Team': { imports: { 'tag-team': 'engine', fighters: 'baseSet' }, budget: 55_000 },
  WDF: { imports: { wdf: 'engine' }, budget: 55_000 },
};

/** The sources of a file of dist/, which the build names in comments. A dependency's file is its own source. */
function sourcesOf(file) {
  if (!file.startsWith('dist/')) return [file];
  return readFileSync(join(root, file), 'utf8').match(/(?<=^\/\/ )src\/\S+$/gm) ?? [];
}

async function bundle(contents) {
  const { outputFiles, metafile, warnings } = await build({
    stdin: { contents, resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    metafile: true,
    write: false,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const sources = Object.keys(inputs)
    .filter((file) => inputs[file].bytesInOutput > 0)
    .flatMap(sourcesOf);
  return {
    text: outputFiles[0].text,
    bytes: gzipSync(outputFiles[0].contents).length,
    parts: Object.keys(PARTS).filter((part) => sources.some((source) => PARTS[part].test(source))),
    warnings,
  };
}

// If the build stopped naming its sources, the checks below would always pass.
const everything = await bundle(
  entryPoints.map(({ specifier }, index) => `export * as entry${index} from '${specifier}';`).join('\n'),
);
assert.deepEqual(everything.parts, Object.keys(PARTS), 'A part was not detected in an app that imports everything');
assert.equal(everything.warnings.length, 0, 'The bundler warns about an app that imports everything');

for (const [game, { imports, budget }] of Object.entries(APPS)) {
  const app = Object.entries(imports).map(([entry, name]) => `export { ${name} } from '${manifest.name}/${entry}';`);
  const { bytes, parts, warnings } = await bundle(app.join('\n'));
  console.log(`${game}: ${bytes} bytes (size budget: ${budget})`);
  const faults = [
    ...(bytes < budget ? [] : ['is over its size budget']),
    ...parts.filter((part) => part !== game).map((part) => `includes ${part}`),
    ...warnings.map(({ text }) => `makes the bundler warn: ${text}`),
  ];
  for (const fault of faults) console.error(`The ${game} app ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}

// One file of dist/ holds the French of both games, so a word from each game shows which one was bundled.
const FRENCH_WORDS = { tagTeamFrench: 'Puissance', wdfFrench: 'Duelliste' };

for (const language of Object.keys(FRENCH_WORDS)) {
  const { text, bytes, parts } = await bundle(`export { ${language} } from '${manifest.name}/french';`);
  console.log(`${language}: ${bytes} bytes`);
  const held = Object.keys(FRENCH_WORDS).filter((other) => text.includes(FRENCH_WORDS[other]));
  assert.deepEqual(held, [language], `${language} brings the other game's French with it`);
  assert.deepEqual(parts, ['French'], `${language} brings more than its wording with it`);
}
