// Checks what the tarball holds, and then has publint and attw check it.
// Usage: npm run check:package -- [tarball]
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { tarballToCheck } from './tarball.mjs';

const EXPECTED = [
  /^(package\.json|README\.md|CHANGELOG\.md|LICENSE)$/,
  /^dist\/[\w-]+(\.c?js|(\.d-[\w-]+)?\.d\.c?ts)$/,
  /^schemas\/(tag-team|wdf)\/[a-z-]+\.json$/,
];

const tarball = tarballToCheck(process.argv[2]);
const files = execFileSync('tar', ['-tzf', tarball], { encoding: 'utf8' })
  .replaceAll(/^package\//gm, '')
  .trim()
  .split('\n');
const stray = files.filter((path) => !EXPECTED.some((pattern) => pattern.test(path)));
assert.deepEqual(stray, [], 'The tarball holds files that users do not need');

for (const command of [
  ['publint', 'run', '--strict', tarball],
  ['attw', tarball],
]) {
  if (spawnSync('npx', ['--no', '--', ...command], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
