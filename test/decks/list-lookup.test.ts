import { describe, expect, test } from 'vitest';
import { parseDeck } from 'tag-team-rules/decks';

const [LADY, LADY_2, BOW, TURN] = ['Harpie Lady', 'Harpie Lady 2', 'Apollousa, Bow of the Goddess', 'Lose 1 Turn'];
const cards = [LADY, LADY_2, BOW, TURN].map((name, i) => ({ id: i + 1, name, type: 'Spell Card' }));

test.each([
  ['Harpie Lady 2', [LADY_2], []],
  ['Harpie Lady (2)', [LADY, LADY], []],
  ['Harpie Lady\t2', [LADY, LADY], []],
  ['lose 1 turn 2', [TURN, TURN], []],
  [`2 ${TURN}, ${BOW}, ${LADY_2} x1`, [TURN, TURN, BOW, LADY_2], []],
  [`${TURN} x2 ${LADY} x1`, [TURN, TURN, LADY], []],
  [`Engine (3)\n2 ${TURN} (budget)\n${LADY} (old art) x2`, [TURN, TURN, LADY, LADY], [1, 2, 3]],
])('with card data, reads %j', (text, main, skipped) => {
  const read = parseDeck(text, { cards });
  expect(read.deck).toEqual({ main, extra: [], side: [] });
  expect(read.skipped.map(({ line }) => line)).toEqual(skipped);
});

test.each(['2 Harpy Lady', `${TURN}, Harpy Lady`, `${TURN} x2 Harpy Lady x1`])('with card data, refuses %j', (line) => {
  expect(parseDeck(`1 ${LADY}\n${line}`, { cards }).error).toMatchObject({
    line: 2,
    message: expect.stringContaining('not in the card data'),
  });
});

test.each([null, 0, { card: cards }, { cards: [{}] }])('refuses the options %j', (options) => {
  expect(parseDeck('1 Sangan', options).error.code).toBe('invalid-options');
});

describe.each([{}, { cards }])('a table (%#)', (options) => {
  test.each([
    `Name,Level,Qty,Section\n"${BOW}",4,1,Extra\n${LADY_2},4,2,Main`,
    `My deck;;\n;;\nDeck;Copies;Card\nExtra;1;${BOW}\n;;\nMain;2;${LADY_2}`,
    `Card\tCount\n${LADY_2}\t2\nExtra Deck\t\n${BOW}\t1`,
    `| # | Card | Copies |\n|---|---|---|\n| 1 | ${LADY_2} | 2 |\n## Extra\n| 2 | ${BOW} | 1 |`,
  ])('reads %j', (text) =>
    expect(parseDeck(text, options).deck).toEqual({ main: [LADY_2, LADY_2], extra: [BOW], side: [] }),
  );

  test.each([
    [`Qty,Name\n1,${BOW}`, 'more cells'],
    [`Qty,Name\n1,"${BOW}`, 'quote'],
    ['Name,Qty\n"Harpie\nLady",2', 'quote'],
    [`Owned,Name\n2,${LADY}`, 'no column'],
  ])('refuses %j', (text, cause) => expect(parseDeck(text, options).error.message).toContain(cause));
});
