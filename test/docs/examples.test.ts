import { describe, expect, test } from 'vitest';
import { compile, readPages, run, toPage } from './pages.js';

const block = (language: string, code: string): string => `Prose.\n\`\`\`${language}\n${code}\n\`\`\`\n`;

const pages = readPages();
const mistyped = toPage('mistyped.md', block('sh', 'npm test') + block('tsx', 'const hp: number = null;'));
const typeErrorsOf = compile([...pages, mistyped]);

describe.each(pages)('the examples of $name', (page) => {
  test('type-check', () => expect(typeErrorsOf(page)).toEqual([]));
  test('run', () => run(page));
});

describe('the check itself', () => {
  test('finds the README', () => {
    expect(pages.map(({ name }) => name)).toContain('README.md');
  });

  test('reports a type error at its line of the page', () => {
    expect(typeErrorsOf(mistyped)).toEqual([expect.stringContaining('mistyped.md:7:')]);
  });

  test('fails a page that states a wrong value', async () => {
    const page = toPage('wrong.md', block('ts', 'const hp = await 1;') + block('ts', 'hp; // => 2'));
    await expect(run(page)).rejects.toThrow('wrong.md:7');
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
