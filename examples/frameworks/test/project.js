// Writes the guide's code blocks into a temporary project, and builds it as a bundler would for a browser.
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformSync } from '@babel/core';
import solidPreset from 'babel-preset-solid';
import { build, transformSync as stripTypes } from 'esbuild';
import { compile, compileModule } from 'svelte/compiler';
import { compileScript, parse } from 'vue/compiler-sfc';

export const nodeModules = fileURLToPath(new URL('../node_modules', import.meta.url));
const guide = readFileSync(new URL('../../../docs/vue-svelte-solid.md', import.meta.url), 'utf8');

/** The guide's code by file name. Each block names its file in a comment on its first line. */
export const guideFiles = Object.fromEntries(
  [...guide.matchAll(/^```\w*\r?\n(.*?)^```/gms)].map(([, code]) => {
    const [, name] = /^(?:\/\/|<!--) (\w+\.\w+)/.exec(code) ?? [];
    if (!name) throw new Error(`This block of the guide does not name its file:\n${code}`);
    return [name, code];
  }),
);

/** Passes `work` a folder that holds the guide's files, with `files` added or in their place. */
export async function inProject(files, work) {
  const folder = mkdtempSync(join(tmpdir(), 'frameworks-'));
  try {
    symlinkSync(nodeModules, join(folder, 'node_modules'), 'junction');
    for (const [name, code] of Object.entries({ ...guideFiles, ...files })) writeFileSync(join(folder, name), code);
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Each framework's own compiler, by the ending of the files that it compiles. */
const compilers = {
  '.vue': (code, filename) =>
    compileScript(parse(code, { filename }).descriptor, { id: basename(filename), inlineTemplate: true }).content,
  '.svelte': (code, filename) => compile(code, { filename, dev: true }).js.code,
  '.svelte.js': (code, filename) => compileModule(code, { filename, dev: true }).js.code,
  '.tsx': (code) =>
    transformSync(stripTypes(code, { loader: 'tsx', jsx: 'preserve' }).code, { presets: [solidPreset] }).code,
};

const frameworksPlugin = {
  name: 'frameworks',
  setup({ onLoad }) {
    for (const [ending, compiler] of Object.entries(compilers)) {
      onLoad({ filter: new RegExp(`${ending.replaceAll('.', '\\.')}$`) }, ({ path }) => ({
        contents: compiler(readFileSync(path, 'utf8'), path),
        loader: 'ts',
      }));
    }
  },
};

/** Bundles the module `main` with the frameworks' development builds. The script puts its exports in `app`. */
export const bundle = (main, files = {}) =>
  inProject(files, async (folder) => {
    const { outputFiles } = await build({
      stdin: { contents: main, resolveDir: folder },
      bundle: true,
      write: false,
      globalName: 'app',
      // An app's modules are strict, so a write to a frozen object throws. A plain script would ignore it.
      banner: { js: `'use strict';` },
      footer: { js: 'globalThis.app = app;' },
      platform: 'browser',
      conditions: ['development'],
      define: {
        __VUE_OPTIONS_API__: 'true',
        __VUE_PROD_DEVTOOLS__: 'false',
        __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
      },
      plugins: [frameworksPlugin],
    });
    return outputFiles[0].text;
  });
