import { expect } from 'vitest';

/** A stored view, as a pattern: a release may add fields to it, and new plays to WDF's `reports`. */
export const shownThen = ({ reports, ...rest }) => ({
  ...rest,
  ...(reports && { reports: expect.arrayContaining(reports) }),
});
