import { randomSeed, RulesError } from 'tag-team-rules';
import { expect, onTestFinished, test, vi } from 'vitest';

test('is 256 bits as hex text, new each time', () => {
  const seeds = Array.from({ length: 100 }, () => randomSeed());
  for (const seed of seeds) expect(seed).toMatch(/^[0-9a-f]{64}$/);
  expect(new Set(seeds).size).toBe(100);
});

test("takes every bit from the platform's secure generator", () => {
  const source = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.fill(10));
  onTestFinished(() => source.mockRestore());
  expect(randomSeed()).toBe('0a'.repeat(32));
});

test.each([undefined, {}])('says what to install where crypto is %o', (crypto) => {
  vi.stubGlobal('crypto', crypto);
  onTestFinished(() => void vi.unstubAllGlobals());
  if (!crypto) delete globalThis.crypto;
  expect(randomSeed).toThrow(RulesError);
  expect(randomSeed).toThrow(/react-native-get-random-values.*expo-crypto/);
});
