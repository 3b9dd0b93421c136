// Facts about the package that the scripts share. `exports` in package.json is the only list of entry points.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** For each entry point, what a user imports and its folder in src. */
export const entryPoints = Object.keys(manifest.exports)
  .filter((subpath) => subpath !== './package.json' && subpath !== './schemas/*')
  .map((subpath) => ({
    specifier: posix.join(manifest.name, subpath),
    folder: subpath === '.' ? 'core' : subpath.slice(2),
  }));

/** Where the build leaves the declarations of each module, before it bundles them. */
export const declarations = 'reports/declarations';
