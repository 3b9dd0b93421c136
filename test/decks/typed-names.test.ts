import { parseYgoprodeckCards, validateDeck } from 'tag-team-rules/decks';
import { expect, test } from 'vitest';

const { cards } = parseYgoprodeckCards(
  [
    { name: 'Maxx "C"' },
    { name: 'Evil★Twin Lil-la' },
    { name: 'Live☆Twin' },
    { name: 'Live★Twin' },
    { name: 'Rosé Dragon' },
    { name: 'Harpie Lady', misc_info: [{ treated_as: 'Harpie Lady' }] },
    { name: 'Harpie Lady 1', misc_info: [{ treated_as: 'Harpie Lady' }] },
    { name: 'Cyber Harpie Lady', misc_info: [{ treated_as: 'Harpie Lady' }] },
    { name: 'Sangan', misc_info: [{ treated_as: '' }] },
  ].map((card, i) => ({ id: i + 1, type: 'Effect Monster', ...card })),
);
const check = (...main) => validateDeck({ main, extra: [], side: [] }, { cards });
const unknown = (...main) => check(...main).problems.filter(({ code }) => code === 'unknown-card');
const shared = (...main) => check(...main).warnings.filter(({ code }) => code === 'shared-name');

test('a name without its quotes, star or accent finds its card, and counts as it', () => {
  expect(check('Maxx C', 'evil twin lilla', 'EvilTwin Lil-la', 'Rose Dragon').deck.main).toEqual([1, 2, 2, 5]);
  expect(check('Maxx C', 'Maxx C', 'Maxx "C"', 1).problems.map(({ code }) => code)).toContain('too-many-copies');
});

test('a name that fits two cards finds neither', () => {
  expect(check('Live Twin', 'Live★Twin').deck.main).toEqual(['Live Twin', 4]);
});

test('an unknown name is given its nearest match, if one is near', () => {
  const [slip, other] = unknown('Sangen', 'Pot of Greed');
  expect(slip).toMatchObject({ nearest: 'Sangan', message: expect.stringContaining('Did you mean "Sangan"?') });
  expect(other).not.toHaveProperty('nearest');
});

test('more than three cards that are treated as one name earn a warning, and no problem', () => {
  expect(shared(6, 7, 8)).toEqual([]);
  expect(shared(6, 7, 7, 8)).toEqual([{ code: 'shared-name', message: expect.stringMatching(/4 .*"Harpie Lady"/) }]);
  expect(check(6, 7, 7, 8).problems.map(({ code }) => code)).toEqual(['too-few-cards']);
  expect(shared(9, 9, 9, 9)).toEqual([]);
});
