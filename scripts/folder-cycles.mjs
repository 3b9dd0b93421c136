// Finds folders that import each other.
//
// Within each parent, a folder counts as one with all that is below it, and each loose file stands alone. So a game's
// index.ts may import folders that import its types.ts, yet a cycle of folders cannot hide by passing through either.

const isFolder = (path) => path.endsWith('/');

/** The two children of one parent that an import runs between: `a/b/` and `a/c.ts` for `a/b/x.ts` and `a/c.ts`. */
function siblingsOf({ from, to }) {
  const paths = [from, to].map((path) => path.split(/(?<=\/)/));
  const fork = paths[0].findIndex((part, depth) => part !== paths[1][depth]);
  return paths.map((parts) => parts.slice(0, fork + 1).join(''));
}

/** For all that can be reached from `start`, the imports along a shortest way there. */
function waysFrom(start, links) {
  const ways = new Map([[start, []]]);
  for (const [here, way] of ways) {
    for (const [next, anImport] of links.get(here) ?? []) {
      if (!ways.has(next)) ways.set(next, [...way, anImport]);
    }
  }
  return ways;
}

/**
 * Each pair of folders that lead to each other, with the imports of a shortest round trip. The shortest come first.
 *
 * @param {{ from: string, to: string }[]} imports Paths of files, with forward slashes.
 */
export function folderCycles(imports) {
  const links = new Map();
  for (const anImport of imports) {
    const [from, to] = siblingsOf(anImport);
    links.set(from, (links.get(from) ?? new Map()).set(to, anImport));
  }

  const folders = [...links.keys()].filter(isFolder).sort();
  const ways = new Map(folders.map((folder) => [folder, waysFrom(folder, links)]));
  return folders
    .flatMap((a, index) => folders.slice(index + 1).map((b) => [a, b]))
    .filter(([a, b]) => ways.get(a).has(b) && ways.get(b).has(a))
    .map(([a, b]) => ({ folders: [a, b], imports: [...ways.get(a).get(b), ...ways.get(b).get(a)] }))
    .sort((a, b) => a.imports.length - b.imports.length);
}
