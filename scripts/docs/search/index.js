// Replaces the ranking of typedoc's search. Typedoc looks for each word of a query inside other words, so the "it" of a
// question finds `whitelist`, and it indexes a guide only as a whole. It has no option or hook that changes either.
import { join } from 'node:path';
import { build } from 'esbuild';
import { IndexEvent, Renderer } from 'typedoc';
import { apiEntries, memberEntries, pageEntries } from './entries.js';

/** `getPages` returns the result of `addPages`. */
export function replaceSearch(renderer, getPages) {
  const entries = [];

  renderer.on(IndexEvent.PREPARE_INDEX, (event) => {
    const declarations = event.searchResults.splice(0).filter((reflection) => reflection.isDeclaration());
    entries.push(...apiEntries(declarations, renderer.router));
  });

  renderer.on(Renderer.EVENT_END_PAGE, ({ model, url, contents: html }) => {
    const { guides, fighters, examples, about } = getPages();
    const isAside = [...examples, ...about].includes(model);
    if (isAside || url === 'index.html' || [...guides, fighters].includes(model)) {
      entries.push(...pageEntries({ title: model.name, url, html, isAside }));
    }
  });

  // Every page loads assets/search.js. Typedoc's own ranking stays idle, because this version gives it no index.
  renderer.postRenderAsyncJobs.push(async ({ project, outputDirectory }) => {
    entries.push(...memberEntries(project, getPages().events, renderer.router));
    await build({
      stdin: {
        contents: `import { start } from './dialog.js'; start(${JSON.stringify(entries.splice(0))});`,
        resolveDir: import.meta.dirname,
      },
      outfile: join(outputDirectory, 'assets/search.js'),
      bundle: true,
      minify: true,
    });
  });
}
