// Fails if two folders under src import each other, directly or by way of others, even for types.
// dependency-cruiser's own folder rule takes a folder's loose files as one, and so finds a cycle in every game.
import { cruise } from 'dependency-cruiser';
import config from '../.dependency-cruiser.js';
import { folderCycles } from './folder-cycles.mjs';
import { root } from './manifest.mjs';

const { output } = await cruise(['src'], { ...config.options, baseDir: root, includeOnly: '^src/' });
const imports = output.modules.flatMap(({ source, dependencies }) =>
  dependencies.map(({ resolved }) => ({ from: source, to: resolved })),
);
if (imports.length === 0) throw new Error('Found no imports in src, so the check would pass on anything');

const cycles = folderCycles(imports);
for (const cycle of cycles) {
  console.error(`${cycle.folders.join(' and ')} import each other:`);
  for (const { from, to } of cycle.imports) console.error(`  ${from} → ${to}`);
}
console.log(`Pairs of folders in a cycle: ${cycles.length} (${imports.length} imports read)`);
if (cycles.length > 0) process.exitCode = 1;
