/** What each folder of src may import besides itself: a whole folder, or single files. */
const mayImport = {
  core: [],
  'tag-team': ['core/'],
  // Only the public API, which proves that a homebrew Fighter can do all that these do.
  fighters: ['tag-team/index.ts'],
  'arthurs-legacy': ['tag-team/index.ts'],
  bots: ['core/', 'tag-team/index.ts', 'tag-team/stepper.ts'],
  notation: ['core/', 'tag-team/index.ts', 'fighters/index.ts', 'arthurs-legacy/index.ts'],
  wdf: ['core/', 'decks/'],
  decks: ['core/'],
  // Only the public types and `Complete`, which proves that an app's own language can do all that this one does.
  french: ['core/index.ts', 'core/language.ts', 'tag-team/index.ts', 'wdf/index.ts'],
};

/** The folders inside each of these parts of src, in order. A folder may import only the folders before it. */
const folderOrder = {
  'tag-team': [
    'board',
    'table',
    'effects',
    'turn',
    'edit',
    'legacy',
    'fighter',
    'game',
    'saves',
    'contract',
    'position',
    'text',
  ],
  wdf: ['model', 'field', 'duel', 'referee', 'checks', 'actions', 'judge', 'view', 'legacy', 'text', 'game'],
  decks: ['text', 'lists', 'files', 'legality'],
};

/** The files beside those folders that may import them all. Any other file there is shared, and imports no folder. */
const entryFiles = ['index.ts', 'engine.ts', 'stepper.ts'];

/** The only files that may import old rules and migrations from a `legacy/` folder. */
const legacyImporters = [
  'src/tag-team/fighter/parse.ts',
  'src/tag-team/game/versions.ts',
  'src/wdf/game/format.ts',
  'src/wdf/game/setup.ts',
];

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** A regular expression that matches any of these paths. */
const anyOf = (paths) => `(${paths.join('|').replaceAll('.', '\\.')})`;

function folderOrderRules(part, folders) {
  const anyFolder = `^src/${part}/[^/]+/`;
  const listedFolder = `^src/${part}/${anyOf(folders)}/`;
  const entryFile = `^src/${part}/${anyOf(entryFiles)}$`;
  return [
    ...folders.map((folder, index) =>
      forbid(
        `${part}-${folder}-order`,
        `src/${part}/${folder} may import only the folders before it in: ${folders.join(', ')}`,
        { path: `^src/${part}/${folder}/` },
        { path: [anyFolder, entryFile], pathNot: `^src/${part}/${anyOf(folders.slice(0, index + 1))}/` },
      ),
    ),
    forbid(
      `${part}-shared-files`,
      'The folders import this file, so it may import neither a folder nor an entry file',
      { path: `^src/${part}/[^/]+$`, pathNot: entryFile },
      { path: [anyFolder, entryFile] },
    ),
    {
      name: `${part}-known-folders`,
      comment: `A new folder of src/${part} needs a place in folderOrder`,
      severity: 'error',
      from: {},
      // A rule on modules also finds a file with no imports. It needs a count, and 100 is the highest allowed.
      module: { path: anyFolder, pathNot: listedFolder, numberOfDependentsLessThan: 100 },
    },
  ];
}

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
    ...Object.entries(folderOrder).flatMap(([part, folders]) => folderOrderRules(part, folders)),
    forbid(
      'legacy-imports',
      "The rule files hold only today's rules, so only the files in legacyImporters may import legacy/",
      { pathNot: ['^src/[^/]+/legacy/', `^${anyOf(legacyImporters)}$`] },
      { path: '^src/[^/]+/legacy/' },
    ),
    forbid(
      'french-imports-types',
      'A language must not pull an engine into an app: use `import type`',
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
      'A cycle makes the load order matter. A cycle through `import type` is allowed, since the compiler erases it',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    forbid(
      'examples-use-public-name',
      'Examples import the package as its users do',
      { path: '^examples/' },
      { path: '^(src|dist)/', dependencyTypes: ['local'] },
    ),
    forbid('resolvable', 'The imported file or package cannot be found', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: ['node_modules', '(^|/)dist/'] },
    // The rules apply to imports of types too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
