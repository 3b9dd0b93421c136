// Installs the package as a user would, from a tarball and from a git URL, and plays a game as ESM and as CJS.
// The tarball holds the working tree; the git URL holds only what is committed.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const { name, exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const entryPoints = Object.keys(exports)
  .filter((subpath) => subpath !== './package.json' && subpath !== './schemas/*')
  .map((subpath) => posix.join(name, subpath));

/** A user's program; `load` gives the expression that loads an entry point. */
const program = (load) => `
${entryPoints.map((entryPoint) => `${load(entryPoint)};`).join('\n')}
const { createGame, apply, view, legalActions } = ${load(`${name}/tag-team`)};
const { joan, chingShih, bodvar, wongFeiHung } = ${load(`${name}/fighters`)};

let state = createGame({ teams: [[joan, chingShih], [bodvar, wongFeiHung]], seed: 'install' });
let actions = 0;
while (view(state, 'spectator').result === null) {
  if (++actions > 1000) throw new Error('The game does not end');
  const player = view(state, 'spectator').waitingFor[0];
  const outcome = apply(state, legalActions(view(state, player))[0]);
  if (!outcome.ok) throw new Error(outcome.error.message);
  state = outcome.state;
}
if (actions === 0) throw new Error('The game was over before it began');
console.log(JSON.stringify(view(state, 'spectator').result), 'after', actions, 'actions');
`;

const programs = {
  'play.mjs': program((entryPoint) => `await import('${entryPoint}')`),
  'play.cjs': program((entryPoint) => `require('${entryPoint}')`),
};

function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}

// Outside the checkout, so that nothing resolves through its node_modules.
const scratch = mkdtempSync(join(tmpdir(), `${name}-`));
try {
  const [{ filename }] = JSON.parse(run(root, 'npm', 'pack', '--json', '--pack-destination', scratch));
  const sources = { tarball: join(scratch, filename), git: `git+${pathToFileURL(root).href}` };
  const results = new Set();

  for (const [source, spec] of Object.entries(sources)) {
    const project = join(scratch, source);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true }\n');
    run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', spec);

    for (const [file, text] of Object.entries(programs)) {
      writeFileSync(join(project, file), text);
      const result = run(project, process.execPath, file);
      console.log(`${source}, ${file}: ${result}`);
      results.add(result);
    }
  }
  if (results.size > 1) throw new Error('The same seed and actions gave different games');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
