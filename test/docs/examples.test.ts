import { describe, expect, test } from 'vitest';
import { entries, examplesIn, functionsOf, hasExample, readExamples } from './comments.js';
import { compile, readPages, run, toPage, typeErrorsOf } from './pages.js';

const block = (language: string, code: string): string => `Prose.\n\`\`\`${language}\n${code}\n\`\`\`\n`;
const comment = (code: string): string => `/**\n * @example\n * \`\`\`ts\n * ${code}\n * \`\`\`\n */\n`;

const pages = readPages();
const examples = readExamples();
const mistyped = toPage('mistyped.md', block('sh', 'npm test') + block('tsx', 'const hp: number = null;'));
const neighbors = examplesIn('neighbors.ts', comment('const hp = 1;') + comment('hp;'));
const entryFiles = entries.map(({ fileName }) => fileName);
const program = compile([...pages, ...examples, mistyped, ...neighbors], entryFiles);

describe.each(pages)('the examples of $name', (page) => {
  test('type-check', () => expect(typeErrorsOf(program, page)).toEqual([]));
  test('run', () => run(page));
});

describe.each(examples)('the example at $name:$line', (example) => {
  test('type-checks', () => expect(typeErrorsOf(program, example)).toEqual([]));
  test('runs', () => run(example));
});

test.each(entries)('every function of $folder has an example', async ({ fileName }) => {
  const functions = functionsOf(program, fileName);
  expect(functions.filter((each) => !hasExample(each)).map(({ name }) => name)).toEqual([]);

  // The compiler's list is held against the module itself, so that no function escapes.
  const callable = Object.entries(await import(/* @vite-ignore */ fileName))
    .filter(([name, value]) => name === 'engine' || (typeof value === 'function' && name !== 'RulesError'))
    .map(([name]) => name);
  expect(new Set(functions.map(({ name }) => name))).toEqual(new Set(callable));
});

describe('the check itself', () => {
  test('finds the README', () => {
    expect(pages.map(({ name }) => name)).toContain('README.md');
  });

  test('reports a type error at its line of the page', () => {
    expect(typeErrorsOf(program, mistyped)).toEqual([expect.stringContaining('mistyped.md:7:')]);
  });

  test('fails a page that states a wrong value', async () => {
    const page = toPage('wrong.md', block('ts', 'const hp = await 1;') + block('ts', 'hp; // => 2'));
    await expect(run(page)).rejects.toThrow('wrong.md:7');
  });

  test('fails a wrong value on the line below', async () => {
    await expect(run(toPage('wrong.md', block('ts', '1 + 1;\n// => 3')))).rejects.toThrow('wrong.md:3');
  });

  test("keeps a file's examples apart, and reports at the file's own line", () => {
    const errors = neighbors.map((example) => typeErrorsOf(program, example));
    expect(errors).toEqual([[], [expect.stringContaining('neighbors.ts:10:')]]);
  });

  test.each([
    ['/** Heals. */', false],
    [comment('attack();'), false],
    [comment('heal(1);'), true],
  ])('counts only an example that uses the function (%#)', (text, expected) => {
    expect(hasExample({ name: 'heal', comment: text })).toBe(expected);
  });

  test.each([
    ['the page', "console.warn('Look out');", 'Look out'],
    [
      'React',
      `import { renderToStaticMarkup } from 'react-dom/server';
      renderToStaticMarkup(<ul>{[1, 2].map((n) => <li>{n}</li>)}</ul>);`,
      'unique "key"',
    ],
    [
      'Redux Toolkit',
      `import { configureStore } from '@reduxjs/toolkit';
      configureStore({ reducer: () => new Map() }).dispatch({ type: 'any' });`,
      'non-serializable',
    ],
  ])('fails a page on a warning from %s', async (_, code, warning) => {
    await expect(run(toPage('noisy.md', block('tsx', code)))).rejects.toThrow(warning);
  });
});
