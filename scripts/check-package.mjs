// Checks the tarball with publint and attw.
// Usage: npm run check:package -- [tarball]
import { spawnSync } from 'node:child_process';
import { tarballToCheck } from './tarball.mjs';

const tarball = tarballToCheck(process.argv[2]);

for (const command of [
  ['publint', 'run', '--strict', tarball],
  ['attw', tarball],
]) {
  if (spawnSync('npx', ['--no', '--', ...command], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
