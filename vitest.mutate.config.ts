import { defineConfig } from 'vitest/config';
import base, { filesThatMock } from './vitest.config.js';

// Only the scenario tests: a property plays whole games, and would take seconds for every mutant.
export default defineConfig({
  ...base,
  test: {
    ...base.test,
    projects: undefined,
    include: ['test/{fighters,tag-team/{turn,game,position},wdf}/**/*.test.ts'],
    exclude: ['test/wdf/{model,saves}.test.ts', ...filesThatMock],
    isolate: false,
  },
});
