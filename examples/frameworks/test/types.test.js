// Type-checks the guide's code with each framework's own checker.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { inProject, nodeModules } from './project.js';

const compilerOptions = {
  target: 'ES2022',
  module: 'ESNext',
  moduleResolution: 'bundler',
  types: [],
  jsx: 'preserve',
  jsxImportSource: 'solid-js',
  verbatimModuleSyntax: true,
  strict: true,
  noUncheckedIndexedAccess: true,
  skipLibCheck: true,
  noEmit: true,
};

/** Checks the files that match `include`, with a mistyped component beside them, and returns the lines about errors. */
function errorsOf([program, ...options], include, mistyped) {
  const files = {
    'tsconfig.json': JSON.stringify({ compilerOptions, include }),
    [mistyped]: `<script lang="ts">import { newTable } from './table'; newTable().hitPoints;</script>`,
  };
  return inProject(files, (cwd) => {
    const { stdout, stderr } = spawnSync(process.execPath, [join(nodeModules, program), ...options], {
      cwd,
      encoding: 'utf8',
    });
    assert.equal(stderr, '');
    return stdout.split('\n').filter((line) => / error TS| (ERROR|WARNING) /.test(line));
  });
}

for (const [frameworks, command, include, mistyped] of [
  ['Vue, Pinia and Solid', ['vue-tsc/bin/vue-tsc.js'], ['*.ts', '*.tsx', '*.vue'], 'Mistyped.vue'],
  [
    'Svelte',
    ['svelte-check/bin/svelte-check', '--tsconfig=tsconfig.json', '--output=machine'],
    ['*.svelte'],
    'Mistyped.svelte',
  ],
]) {
  test(`the only type error for ${frameworks} is the one that this test adds`, async () => {
    const errors = await errorsOf(command, include, mistyped);
    assert.equal(errors.length, 1, errors.join('\n'));
    assert.match(errors[0], /Mistyped.*hitPoints/);
  });
}
