import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const hostGlobals = Object.keys({ ...globals.node, ...globals.browser }).filter((name) => !(name in globals.es2022));

export default defineConfig(
  globalIgnores(['**/dist', 'coverage', 'reports', '.stryker-tmp', 'site']),
  js.configs.recommended,
  {
    ignores: ['src/**'],
    extends: [tseslint.configs.recommended],
    languageOptions: { globals: globals.nodeBuiltin },
  },
  {
    // These run in a browser, or hand it functions to run.
    files: ['examples/playground/**/*.{js,ts,tsx}', 'scripts/docs/search/dialog.js', 'scripts/check-site.mjs'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // With noUncheckedIndexedAccess, `!` is how code says that an index is in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
      // Messages and card text are full of numbers.
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false, allowNumber: true },
      ],
      'no-restricted-globals': [
        'error',
        { name: 'Date', message: 'The same setup and actions must give the same game: there is no clock.' },
        ...hostGlobals.map((name) => ({ name, message: 'The library runs anywhere: use no Node or DOM API.' })),
      ],
      'no-restricted-syntax': [
        'error',
        ...['Literal[regex.pattern=', 'Literal[value=', 'TemplateElement[value.raw='].map((start) => ({
          selector: `${start}/\\(\\?<[=!]/]`,
          message: 'Safari before 16.4 cannot load a lookbehind: capture what comes before instead.',
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Randomness comes from the seed.' },
        ...'exp expm1 log log1p log2 log10 pow cbrt hypot sin cos tan tanh atan atan2'.split(' ').map((property) => ({
          object: 'Math',
          property,
          message: 'JavaScript engines round this differently: see src/bots/math.ts.',
        })),
      ],
    },
  },
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
);
