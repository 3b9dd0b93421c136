import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { declarations, entryPoints } from './scripts/manifest.mjs';

/** By its name in dist/, the file of each entry point. */
const entries = (fileOf: (folder: string) => string) =>
  Object.fromEntries(entryPoints.map(({ folder }) => [folder === 'core' ? 'index' : folder, fileOf(folder)]));

// Given sources, tsup takes six times as long over their declarations. `npm run typecheck` does the checking.
rmSync(declarations, { recursive: true, force: true });
execSync(`tsc --noCheck --noEmit false --declaration --emitDeclarationOnly --rootDir src --outDir ${declarations}`, {
  stdio: 'inherit',
});

export default defineConfig({
  entry: entries((folder) => `src/${folder}/index.ts`),
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  // Entries share one copy of each class, so `instanceof` holds across them.
  splitting: true,
  // Has Rollup write the CJS chunks; tsup's default turns every `?.` and `??` into a slow helper call.
  // Chunks have no side effects, so Rollup also drops the bare imports that users' bundlers would warn about.
  treeshake: { moduleSideEffects: false },
  // Maps of split CJS chunks would embed absolute build paths.
  sourcemap: false,
  clean: true,
  dts: { entry: entries((folder) => `${declarations}/${folder}/index.d.ts`) },
});
