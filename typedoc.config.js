import { entries } from './scripts/docs/entries.js';

/** @type {import('typedoc').TypeDocOptions} */
export default {
  entryPoints: entries.map(({ source }) => source),
  out: 'site',
  plugin: ['./scripts/docs/plugin.js'],
  theme: 'sidebar',
  customCss: 'scripts/docs/site.css',
  favicon: 'examples/playground/public/favicon.svg',
  highlightLanguages: ['ts', 'tsx', 'js', 'json', 'sh', 'css', 'html', 'yaml', 'nginx', 'vue', 'svelte'],
  navigation: { includeGroups: true, includeFolders: false },
  headings: { readme: false, document: false },
  sort: ['source-order'],
  useFirstParagraphOfCommentAsSummary: true,
  includeHierarchySummary: false,
  // Nothing here is private or external, so there is nothing to filter.
  visibilityFilters: {},
  excludeExternals: true,
  // Source links need a git remote, which a clone may not have.
  disableSources: true,
  hideGenerator: true,

  treatWarningsAsErrors: true,
  validation: { notDocumented: true, notExported: true, invalidLink: true, invalidPath: true, rewrittenLink: true },
  // The plugin checks properties: typedoc would also want a comment on the `ok` and `type` of every member of a union.
  requiredToBeDocumented: ['Module', 'Variable', 'Function', 'Class', 'Interface', 'TypeAlias', 'Method', 'Accessor'],
};
