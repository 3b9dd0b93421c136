// `npm run mutate`: do the scenario tests notice a fault in the rules? It takes most of an hour, so CI leaves it out.
export default {
  testRunner: 'vitest',
  vitest: { configFile: 'vitest.mutate.config.ts' },
  mutate: ['src/tag-team/{turn,effects}/*.ts', 'src/wdf/{judge,checks,actions,referee}/*.ts'],
  ignorePatterns: ['examples', 'bench', 'site', 'dist'],
  reporters: ['clear-text', 'progress', 'html', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  concurrency: 2,
  thresholds: { high: 95, low: 90, break: 90 },
};
