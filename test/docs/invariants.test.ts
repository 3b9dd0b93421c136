import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from './pages.js';

const section = /^## What always holds$(.*?)^## /ms.exec(readFileSync(join(root, 'README.md'), 'utf8'))![1]!;
// A row that states an invariant is a sentence. The other rows are headings.
const invariants = [...section.matchAll(/^\| ([^|]+\.) +\| (.*)\|$/gm)].map(([, claim, cell]) => ({ claim, cell }));

test('the README lists the invariants', () => {
  expect(invariants.map(({ claim }) => claim)).toContain('A Block never stops Direct Damage.');
});

test.each(invariants)('the README names a test that exists for $claim', ({ cell }) => {
  const [, file, name] = /^`(.+)`: "(.+)"/.exec(cell)!;
  expect(readFileSync(join(root, 'test', file), 'utf8')).toContain(`'${name}`);
});
