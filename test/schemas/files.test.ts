import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { documents } from '../../scripts/schemas/documents.js';

const pathOf = (file) => fileURLToPath(new URL(`../../schemas/${file}`, import.meta.url));
const files = Object.keys(documents);

test.each(files)('schemas/%s is up to date; `npm run schemas` rewrites it', async (file) => {
  const filepath = pathOf(file);
  const text = await format(JSON.stringify(documents[file]), { ...(await resolveConfig(filepath)), filepath });
  await expect(text).toMatchFileSnapshot(filepath);
});

test('these are all the files that ship', () => {
  const shipped = readdirSync(pathOf(''), { recursive: true }).filter((file) => file.includes('.'));
  expect(shipped.map((file) => file.replace('\\', '/')).sort()).toEqual(files.toSorted());
});

test.each(files)('every definition in %s has a name of its own', (file) => {
  for (const [name, { $ref }] of Object.entries(documents[file].$defs)) {
    expect(name).toMatch(/^[A-Z][A-Za-z]+$/);
    expect($ref).toBeUndefined();
  }
});

test('no file has a lookaround or `prefixItems`, which tools in other languages often lack', () => {
  expect(JSON.stringify(documents)).not.toMatch(/\(\?<?[!=]|prefixItems/);
});
