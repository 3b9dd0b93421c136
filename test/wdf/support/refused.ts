import { expect } from 'vitest';

/**
 * Matches a refusal with this code and, if a reason is given, with that reason and these values among its details.
 * The wording of each reason is tested in `client/refusals.test.ts`.
 */
export const refused = (code, reason, values) =>
  expect.objectContaining({ code, ...(reason && { details: expect.objectContaining({ reason, ...values }) }) });
