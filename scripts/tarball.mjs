import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from './manifest.mjs';

/** The path of the tarball to check: the one given, or else a new one of the working tree, in reports/. */
export function tarballToCheck(given) {
  if (given) return resolve(given);
  const folder = join(root, 'reports');
  mkdirSync(folder, { recursive: true });
  const packed = execFileSync('npm', ['pack', '--json', '--pack-destination', folder], { cwd: root, encoding: 'utf8' });
  // npm 12 prints an object with the package's name as its key, and earlier versions print an array.
  return join(folder, Object.values(JSON.parse(packed))[0].filename);
}
