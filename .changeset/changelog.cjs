/* global module */
// Changesets' own format puts a commit hash before each entry, which tells a user nothing.
module.exports = {
  getReleaseLine: async ({ summary }) => `- ${summary.replaceAll('\n', '\n  ')}`,
  getDependencyReleaseLine: async () => '',
};
