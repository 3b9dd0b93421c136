import { expect, test } from 'vitest';
import { folderCycles } from '../../scripts/folder-cycles.mjs';

/** Each import is written `from > to`. */
const cyclesOf = (lines: string[]) =>
  folderCycles(lines.map((line) => line.split(' > ')).map(([from, to]) => ({ from: from!, to: to! })));

test.each([
  ['two folders', ['a/1 > b/1', 'b/2 > a/2'], ['a/ b/']],
  ['a longer cycle', ['a/1 > b/1', 'b/2 > c/1', 'c/2 > a/2'], ['a/ b/', 'a/ c/', 'b/ c/']],
  ['folders deep in the tree', ['x/y/a/1 > x/y/b/1', 'x/y/b/2 > x/y/a/2'], ['x/y/a/ x/y/b/']],
  ['folders whose subfolders make the cycle', ['a/p/1 > b/q/1', 'b/r/1 > a/s/1'], ['a/ b/']],
  ['a cycle through a loose file', ['a/1 > b/1', 'b/2 > engine', 'engine > a/2'], ['a/ b/']],
])('finds %s', (_, lines, pairs) => {
  expect(cyclesOf(lines).map(({ folders }) => folders.join(' '))).toEqual(pairs);
});

test.each([
  ['layers', ['a/1 > b/1', 'a/1 > c/1', 'b/1 > c/1', 'c/1 > c/2']],
  ['loose files above and below the folders', ['index > a/1', 'index > b/1', 'a/1 > b/1', 'b/1 > types']],
  ['a loose file between two folders', ['index > a/1', 'a/1 > engine', 'engine > b/1']],
])('accepts %s', (_, lines) => {
  expect(cyclesOf(lines)).toEqual([]);
});

test('names the imports that make the cycle', () => {
  expect(cyclesOf(['a/1 > c/1', 'a/1 > b/1', 'b/2 > a/2'])[0]!.imports).toEqual([
    { from: 'a/1', to: 'b/1' },
    { from: 'b/2', to: 'a/2' },
  ]);
});
