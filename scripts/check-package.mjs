// Checks the tarball's files and links, and then has publint and attw check it.
// Usage: npm run check:package -- [tarball]
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { posix } from 'node:path';
import { tarballToCheck } from './tarball.mjs';

const EXPECTED = [
  /^(package\.json|README\.md|CHANGELOG\.md|CONTRIBUTING\.md|LICENSE)$/,
  /^dist\/[\w-]+(\.c?js|(\.d-[\w-]+)?\.d\.c?ts)$/,
  /^schemas\/(tag-team|wdf)\/[a-z-]+\.json$/,
  /^docs\/([a-z-]+\.md|images\/[a-z-]+\.png)$/,
  /^examples\/online\/([a-z-]+\.js|README\.md|package\.json)$/,
];

const tarball = tarballToCheck(process.argv[2]);
const tar = (...args) => execFileSync('tar', ['-zf', tarball, ...args], { encoding: 'utf8' });
const files = tar('-t')
  .replaceAll(/^package\//gm, '')
  .trim()
  .split('\n');

const stray = files.filter((path) => !EXPECTED.some((pattern) => pattern.test(path)));
assert.deepEqual(stray, [], 'The tarball holds files that users do not need');

/** The text of each Markdown page, without its code blocks. */
const pages = new Map(
  files
    .filter((path) => path.endsWith('.md'))
    .map((path) => [path, tar('-xO', `package/${path}`).replaceAll(/^ *```.*?^ *```/gms, '')]),
);

/** A page's anchors, as GitHub and npm make them from its headings. */
const anchorsOf = (path) =>
  [...(pages.get(path) ?? '').matchAll(/^ *#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function isDead(page, link) {
  const [relative, anchor] = link.split('#');
  const target = relative ? posix.join(posix.dirname(page), relative) : page;
  return !files.includes(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
}

const links = [...pages].flatMap(([page, text]) =>
  [...text.matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => [page, link]),
);
assert.ok(links.length > 0, 'No links were found to check');
assert.deepEqual(
  links.filter(([page, link]) => isDead(page, link)),
  [],
  'These pages link to something that the tarball does not hold',
);
console.log(`All ${links.length} links in ${pages.size} pages stay inside the package.`);

for (const command of [
  ['publint', 'run', '--strict', tarball],
  ['attw', tarball],
]) {
  if (spawnSync('npx', ['--no', '--', ...command], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
