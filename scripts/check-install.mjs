// Installs the package as a user would, from a tarball and from a git URL, and plays both games as ESM and as CJS.
// It also gives the readers junk there, since an install gets the newest dependencies, and not the lockfile's.
// The tarball holds the working tree; the git URL holds only what is committed, and npm builds it in a clone.
// Usage: npm run check:install -- [tarball] [folder in which the git URL is already installed]
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { entryPoints, manifest, root } from './manifest.mjs';
import { tarballToCheck } from './tarball.mjs';

const { name } = manifest;
const READ_JUNK = 'read-junk.mjs';

/** A user's program; `load` and `loadJson` give the expressions that load an entry point and a JSON file. */
const program = (load, loadJson = load) => `
${entryPoints.map(({ specifier }) => `${load(specifier)};`).join('\n')}
const tagTeam = ${load(`${name}/tag-team`)};
const wdf = ${load(`${name}/wdf`)};
const { joan, bodvar } = ${load(`${name}/fighters`)};
const { excalibur, greenKnight } = ${load(`${name}/arthurs-legacy`)};
const schema = ${loadJson(`${name}/schemas/wdf/action.json`)};
if (schema.title !== 'WdfAction') throw new Error('The JSON Schema is not that of a WDF action');

function play({ createGame, apply, view }, setup, choose) {
  let state = createGame({ ...setup, seed: 'install' });
  let actions = 0;
  while (view(state, 'spectator').result === null) {
    if (++actions > 1000) throw new Error('The game does not end');
    const outcome = apply(state, choose((viewer) => view(state, viewer)));
    if (!outcome.ok) throw new Error(outcome.error.message);
    state = outcome.state;
  }
  if (actions === 0) throw new Error('The game was over before it began');
  console.log(JSON.stringify(view(state, 'spectator').result), 'after', actions, 'actions');
}

play(tagTeam, { teams: [[joan, excalibur], [bodvar, greenKnight]] }, (viewOf) => {
  return tagTeam.legalActions(viewOf(viewOf('spectator').waitingFor[0]))[0];
});

// After the opening and the roll, whoever is to play pays all their Life Points.
const team = (name) => ({ name, players: [1, 2].map((n) => ({ name: name + n, actionCards: ['Chair', 'Bell'] })) });
play(wdf, { teams: { A: team('Heels'), B: team('Faces') } }, (viewOf) => {
  const legal = ['A1', 'A2', 'B1', 'B2'].flatMap((seat) => wdf.legalActions(viewOf(seat)));
  const next = legal.find(({ type }) => ['roll', 'choose-start', 'end-turn'].includes(type));
  if (next.type !== 'end-turn' || viewOf('spectator').turn < 5) return next;
  return { type: 'life', player: next.player, changes: [{ seat: next.player, kind: 'pay', amount: 8000 }] };
});
`;

const programs = {
  'play.mjs': program(
    (specifier) => `await import('${specifier}')`,
    (specifier) => `(await import('${specifier}', { with: { type: 'json' } })).default`,
  ),
  'play.cjs': program((specifier) => `require('${specifier}')`),
};

function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}

/** Follows docs/installing.md. */
function install(spec, project) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }\n');
  if (spec.startsWith('git+')) writeFileSync(join(project, '.npmrc'), 'allow-git=root\n');
  run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-online', spec);
  return project;
}

// Outside the checkout, so that nothing resolves through its node_modules.
const scratch = mkdtempSync(join(tmpdir(), `${name}-`));
try {
  const tarball = tarballToCheck(process.argv[2]);
  const sources = { tarball, git: `git+${pathToFileURL(root).href}` };
  const results = new Set();

  for (const [source, spec] of Object.entries(sources)) {
    const project = (source === 'git' && process.argv[3]) || install(spec, join(scratch, source));
    assert.ok(existsSync(join(project, 'node_modules', name, manifest.types)), `The ${source} install has no types`);

    for (const [file, text] of Object.entries(programs)) {
      writeFileSync(join(project, file), text);
      // Jest's `require` cannot load ES modules, so no dependency of the CommonJS build may be one.
      const result = run(project, process.execPath, '--no-experimental-require-module', file);
      console.log(`${source}, ${file}:\n${result}`);
      results.add(result);
    }

    copyFileSync(join(root, 'scripts', READ_JUNK), join(project, READ_JUNK));
    console.log(`${source}, ${run(project, process.execPath, '--max-old-space-size=256', READ_JUNK)}`);
  }
  if (results.size > 1) throw new Error('The same seed and actions gave different games');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
