import { RulesError } from 'tag-team-rules';
import { expect, test, vi } from 'vitest';

const refusal = { code: 'invalid-setup', message: 'Too few.', path: 'teams[0]' };

test("is an Error that carries a refusal's code, message and path", () => {
  const error = new RulesError(refusal);
  expect(error).toBeInstanceOf(Error);
  expect(error).toMatchObject({ name: 'RulesError', ...refusal });
  expect(String(error)).toBe('RulesError: Too few.');
});

test('is recognised by a second copy of the library', async () => {
  vi.resetModules();
  const copy = await import('tag-team-rules');
  expect(copy.RulesError).not.toBe(RulesError);
  expect(new copy.RulesError(refusal) instanceof RulesError).toBe(true);
});

test.each([new Error('other'), { name: 'RulesError', ...refusal }, 'RulesError', null])('%j is not one', (value) => {
  expect(value instanceof RulesError).toBe(false);
});

test("is not mistaken for an app's subclass of it", () => {
  class AppError extends RulesError {}
  expect(new AppError(refusal) instanceof RulesError).toBe(true);
  expect(new AppError(refusal) instanceof AppError).toBe(true);
  expect(new RulesError(refusal) instanceof AppError).toBe(false);
});
