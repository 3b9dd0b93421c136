import { expect, test } from 'vitest';
import { parseBanlists } from 'tag-team-rules/decks';

test('a line holds 1,000,000 characters', () => {
  expect(parseBanlists(`!a\n${'☺'.repeat(1_000_000)}`).ok).toBe(true);
  for (const length of [1_000_001, 6_000_000]) {
    expect(parseBanlists(`!a\n${'☺'.repeat(length)}`).error).toMatchObject({ code: 'too-large', line: 2 });
  }
});

test('a file holds 1,000 lists', () => {
  expect(parseBanlists('!\n'.repeat(1000)).banlists).toHaveLength(1000);
  expect(parseBanlists('!\n'.repeat(1001)).error).toMatchObject({ code: 'too-large', line: 1001 });
  expect(parseBanlists('!\n'.repeat(2_000_000)).error.code).toBe('too-large');
});

test('a file holds 500,000 lines that are not blank', () => {
  expect(parseBanlists(`${'#\n'.repeat(499_999)}!a`).ok).toBe(true);
  expect(parseBanlists(`${'#\n'.repeat(500_000)}!a`).error.code).toBe('too-large');
});

test('a file holds 1,000,000 lines in all', () => {
  expect(parseBanlists(`${'\n'.repeat(999_999)}!a`).ok).toBe(true);
  expect(parseBanlists(`${'\n'.repeat(1_000_000)}!a`).error.code).toBe('too-large');
});
