import { readFileSync } from 'node:fs';

const manifest = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

/** The package's entry points, in the order of its `exports`. */
export const entries = Object.entries(manifest.exports)
  .filter(([, target]) => target.import)
  .map(([subpath]) => {
    const folder = subpath === '.' ? 'core' : subpath.slice(2);
    return { folder, source: `src/${folder}/index.ts`, importPath: manifest.name + subpath.slice(1) };
  });
