import { defineConfig } from 'tsup';
import manifest from './package.json' with { type: 'json' };

// `exports` in package.json is the only list of entry points: `./name` is built from src/name/index.ts.
const entry = Object.fromEntries(
  Object.keys(manifest.exports)
    .filter((subpath) => subpath !== './package.json' && subpath !== './schemas/*')
    .map((subpath) =>
      subpath === '.' ? ['index', 'src/core/index.ts'] : [subpath.slice(2), `src/${subpath.slice(2)}/index.ts`],
    ),
);

export default defineConfig({
  entry,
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
  // tsup sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
});
