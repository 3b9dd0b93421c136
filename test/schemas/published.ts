import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** A committed schema, such as `wdf/view`, loaded through the package's `exports` as a user would. */
export const published = (name) => require(`tag-team-rules/schemas/${name}.json`);

export const NAMES = [
  ...['fighter', 'setup', 'action', 'event', 'view'].map((name) => `tag-team/${name}`),
  ...['setup', 'action', 'event', 'view'].map((name) => `wdf/${name}`),
];
