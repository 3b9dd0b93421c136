import { expect } from 'vitest';

/** A stored view, as a pattern: a release may add fields and WDF `reports`, and it migrates Fighters to format 3. */
export const shownThen = ({ reports, definitions, ...rest }) => ({
  ...rest,
  ...(definitions && { definitions: definitions.map((fighter) => ({ ...fighter, format: 3 })) }),
  ...(reports && { reports: expect.arrayContaining(reports) }),
});
