// Builds the library if it is out of date, and readies folders that have packages of their own, so that those stay out
// of the library's install. It is also `prepare`, which npm runs twice when it installs from a git URL.
// Usage: node scripts/prepare.mjs examples/balance bench
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { declarations, root } from './manifest.mjs';

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
// Only errors are shown, and on stderr, so that an example's own output can be piped.
const run = (command, cwd) => execSync(command, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });

const builtAt = Math.min(changedAt(join(root, 'dist/index.d.ts')), changedAt(join(root, declarations)));
const sources = [
  ...['package.json', 'tsconfig.json', 'tsup.config.ts', 'node_modules/.package-lock.json', 'src'],
  ...readdirSync(join(root, 'src'), { recursive: true }).map((file) => join('src', file)),
];
if (!existsSync(join(root, 'node_modules'))) {
  run('npm ci', root);
} else if (sources.some((file) => changedAt(join(root, file)) > builtAt)) {
  console.error('Building the library…');
  run('npm run build', root);
}

for (const folder of process.argv.slice(2)) {
  const path = join(root, folder);
  if (changedAt(join(path, 'node_modules/.package-lock.json')) >= changedAt(join(path, 'package-lock.json'))) continue;
  console.error(`Installing the packages of ${folder}…`);
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund', path);
}
