// `npm run mutate`: do the scenario tests notice a fault in the rules?
export default {
  mutate: ['src/tag-team/{turn,effects}/*.ts', 'src/wdf/{judge,checks,actions,referee}/*.ts'],
  plugins: ['./scripts/mutate/runner.mjs'],
  testRunner: 'scenarios',
  ignorePatterns: ['examples', 'bench', 'site', 'dist'],
  reporters: ['clear-text', 'progress', 'html', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  concurrency: 2,
  // A mutant that times out counts as caught, so a busy machine must not cause one.
  timeoutMS: 30_000,
  thresholds: { high: 95, low: 95, break: 95 },
};
