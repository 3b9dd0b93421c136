// Every lockfile records the library's version and dependencies, so all of them change when those do.
import { execSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { root } from './manifest.mjs';

const lockfiles = execSync('git ls-files "*package-lock.json"', { cwd: root, encoding: 'utf8' }).trim().split('\n');
for (const lockfile of lockfiles) {
  console.log(lockfile);
  execSync('npm install --package-lock-only --ignore-scripts --no-audit --no-fund', {
    cwd: join(root, dirname(lockfile)),
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
