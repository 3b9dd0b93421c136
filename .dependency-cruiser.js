/** What each folder of src may import besides itself: a whole folder, or single files. */
const mayImport = {
  core: [],
  'tag-team': ['core/'],
  // Only the public API, which proves that a homebrew Fighter can do all that these do.
  fighters: ['tag-team/index.ts'],
  'arthurs-legacy': ['tag-team/index.ts'],
  bots: ['core/', 'tag-team/index.ts', 'tag-team/stepper.ts'],
  wdf: ['core/', 'decks/'],
  decks: ['core/'],
  // Only the public types and `Complete`, which proves that an app's own language can do all that this one does.
  french: ['core/index.ts', 'core/language.ts', 'tag-team/index.ts', 'wdf/index.ts'],
};

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    ...Object.entries(mayImport).map(([folder, others]) => {
      const allowed = [`${folder}/`, ...others].map((path) => `src/${path}`);
      return forbid(
        `${folder}-imports`,
        `src/${folder} may import only ${allowed.join(', ')}`,
        { path: `^src/${folder}/` },
        { pathNot: ['node_modules/', ...allowed.map((path) => `^${path.replaceAll('.', '\\.')}`)] },
      );
    }),
    forbid(
      'french-imports-types',
      'A language brings no engine into an app: use `import type`',
      { path: '^src/french/' },
      { pathNot: '^src/french/', dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'known-folders',
      'A new folder of src needs a row in the import table',
      { path: '^src/', pathNot: `^src/(${Object.keys(mayImport).join('|')})/` },
      {},
    ),
    forbid(
      'run-time-dependencies',
      'Users install only what is under `dependencies`',
      { path: '^src/' },
      { path: 'node_modules/', dependencyTypesNot: ['npm'] },
    ),
    forbid(
      'no-cycles',
      'A cycle makes load order matter; one through `import type` is erased',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    forbid(
      'examples-use-public-name',
      'Examples import the package as its users do',
      { path: '^examples/' },
      { path: '^(src|dist)/', dependencyTypes: ['local'] },
    ),
    forbid('resolvable', 'The import leads nowhere', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: ['node_modules', '(^|/)dist/'] },
    // The table binds imports of types too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
