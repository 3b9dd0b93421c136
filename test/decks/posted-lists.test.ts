import { describe, expect, test } from 'vitest';
import { parseDeck } from 'tag-team-rules/decks';

const deckOf = (text) => parseDeck(text).deck ?? parseDeck(text).error.message;
const skippedOf = (text) => parseDeck(text).skipped.map(({ line, text }) => `${line} ${text}`);
const mainOf = (main) => ({ main, extra: [], side: [] });
const SIX = mainOf(['Sangan', 'Sangan', 'Sangan', 'Kuriboh', 'Kuriboh', 'Raigeki']);

test.each([
  '3 – Sangan\n2 — Kuriboh\n1 -- Raigeki',
  '3–Sangan\n2- Kuriboh\n1 -Raigeki',
  '3-Sangan\n2-Kuriboh\n1-Raigeki',
  'Sangan – 3\nKuriboh -- 2\nRaigeki—1',
  'Sangan*3\nKuriboh ＊２\nRaigeki * 1',
  '《Sangan》3\n《Kuriboh》×2枚\n《Raigeki》',
  '3x [Sangan]\n2x [[Kuriboh]]\n1x [Raigeki] 12580477',
  '3 Sangan [26202165]\n2 [40640057] Kuriboh\n1 Raigeki [12580477]',
  '3 Sangan\n2 Kuriboh\nRaigeki',
  '3 Sangan\n\n2 Kuriboh\n\nRaigeki',
  '1\tSangan\t3\n2\tKuriboh\t2\n3\tRaigeki\t1',
  '1. Sangan x3\n2. Kuriboh x2\n3. Raigeki x1',
  '１ Sangan ３\n２ Kuriboh ２\n３ Raigeki １',
  'Tuners\n3 Sangan\nPendulum\n2 Kuriboh\nRaigeki\nTotal\nSynchro/Xyz',
  'Sangan (3)\nKuriboh (2)\nMagie (2)\nRaigeki (1)',
  '3. Sangan\n2) Kuriboh\n1. Raigeki',
  'Sangan = 3\nKuriboh = 2\nRaigeki = 1',
  '・Sangan×3\n-2x Kuriboh\n• Raigeki',
  '| Copies | Name |\n|---|---|\n| 3 | Sangan |\n| 2 | Kuriboh |\n| 1 | Raigeki |',
  '1. Sangan x3\n2. Kuriboh x2\n3. Raigeki',
  '3 Sangan\nField Spell\nS/T\n2 Kuriboh\nHechizos\nRaigeki',
  '1,Sangan,3\n2,Kuriboh,2\n3,Raigeki,1',
  'Monster Cards\n5\n1\nSangan\n3\n2\nKuriboh\n2\nSpell Cards\n1\n1\nRaigeki\n1\nTrap Cards\n0\nSide Deck\n0',
  '3 Sangan\n2 Kuriboh\n1 Raigeki\n6 cartes',
])('%j is three, two and one', (text) => expect(deckOf(text)).toEqual(SIX));

test.each([
  ['2 [26202165]\n1 [483]', [26202165, 26202165, 483]],
  ['増殖するＧx2\n融合１枚\n死者蘇生 1枚', ['増殖するＧ', '増殖するＧ', '融合', '死者蘇生']],
  ['Main\nSky Striker Ace = Zero\nSangan', ['Sky Striker Ace = Zero', 'Sangan']],
  ['2 A\nB\nC\nD\n2 E', ['A', 'A', 'B', 'C', 'D', 'E', 'E']],
  ['融合2\n強欲な壺1\n死者蘇生1', ['融合', '融合', '強欲な壺', '死者蘇生']],
  ['11111111 x2\nA x1', [11111111, 11111111, 'A']],
  ['3 A\n[Engine]\n1 B', ['A', 'A', 'A', 'Engine', 'B']],
  ['1 Lady 1\n2 Lady 2', ['Lady 1', 'Lady 2', 'Lady 2']],
  ['1x A\n1x Synchro Fusion\n1x B', ['A', 'Synchro Fusion', 'B']],
  ['A x2\n7 Colored Fish\n1st Movement Solo\nB x2', ['A', 'A', '7 Colored Fish', '1st Movement Solo', 'B', 'B']],
  ['1 A\n2 B\n3 C', ['A', 'B', 'B', 'C', 'C', 'C']],
  ['1. A\n2. B\n3. C\n4. D', ['A', 'B', 'C', 'D']],
  ['1 [Gate 2 Go, 3x Over]', ['Gate 2 Go, 3x Over']],
  ['1 Pendulum Fusion\n1 Xyz Effect\n1 Fusion Reserve', ['Pendulum Fusion', 'Xyz Effect', 'Fusion Reserve']],
  ['2 A\nXyz Effect\n2 B', ['A', 'A', 'Xyz Effect', 'B', 'B']],
])('reads %j', (text, main) => expect(deckOf(text)).toEqual(mainOf(main)));

test('a Markdown heading is a header, except in a .ydk file', () => {
  expect(deckOf('# Monsters\n1 A\n### Link Monsters (1)\n1 B')).toEqual({ main: ['A'], extra: ['B'], side: [] });
  expect(deckOf('#main\n11111111\n## Fusion Monsters\n22222222')).toEqual(mainOf([11111111, 22222222]));
});

test.each([
  ['3x Sangan, 2x Kuriboh', 1, 'several cards'],
  ['1 Raigeki\n3 Sangan / 2 Kuriboh', 2, 'several cards'],
  ['3\tSangan\t2\tKuriboh', 1, 'several cards'],
  ['Sangan x3; Kuriboh x2', 1, 'several cards'],
  ['Sangan (3) Kuriboh (2)', 1, 'several cards'],
  ['《Sangan》3 《Kuriboh》2', 1, 'several cards'],
  ['Main\nSangan, Kuriboh, Raigeki, Jinzo', 2, 'several cards'],
  ['Monsters: 3 Sangan\n1 Raigeki\n1 Jinzo', 1, 'a header and a card'],
  ['3x Sangan\nSpreuken (3)\n2x Raigeki\n1x Dark Hole', 2, 'heading'],
  ['3x Sangan\nStaples (12)\n3x Raigeki', 2, 'heading'],
  ['3 Sangan\nHand Traps\n1 Kuriboh', 2, 'no count'],
  ['Sangan x3\nKuriboh x1\nthanks for reading', 3, 'no count'],
  ['3 Sangan\nSide Deck (optional)\n2 Kuriboh', 2, 'parentheses'],
  ['3 Sangan\nExtra: Linkuriboh\n2 Kuriboh', 2, 'a header and a card'],
  ['Sangan (3)\nStaples (4)\nRaigeki (1)\nFissure (3)', 2, 'heading'],
  ['3 Sangan\n2 Kuriboh\nRaigeki, Fissure, Dark Hole', 3, 'several cards'],
  ['3 Sangan\n2 Kuriboh\nRaigeki / Fissure', 3, 'several cards'],
  ['3 Sangan\nJinzo 2\n2 Kuriboh', 2, 'part of the name'],
  ['Main\nLady 1\nLady 2\nLady 3\nA\nB', 2, 'pass card data'],
  ['Main\nA 2\nB 2\nC 1\nD\nE\nF\nG', 2, 'part of the name'],
  ['1. A\n2. B\n3. C', 1, 'number of the row'],
  ['#main\n11111111\n!side\n#main\n22222222', 4, 'second Main Deck'],
  ['1 Sangan 3\n2 Kuriboh 2\n3 Raigeki', 3, 'its copies'],
  ['1\nSangan\n3\n2\nKuriboh\n2\n3\nRaigeki', 7, 'its copies'],
])('%j is refused at line %i', (text, line, cause) => {
  expect(parseDeck(text).error).toMatchObject({ line, message: expect.stringContaining(cause) });
});

test("DuelingBook's XML is refused by name, with the forms that are read", () => {
  const xml = '<deck name="x">\n<main>\n<card id="1" passcode="26202165">Sangan</card>\n</main>\n</deck>';
  expect(parseDeck(xml).error.message).toMatch(/DuelingBook.*\.ydk/);
});

describe('skipped', () => {
  test.each([
    ['#created by me\n#main\n11111111', []],
    ['Monsters: 4\n3 Sangan', ['1 Monsters: 4']],
    ['Jinzo\n\n3 Sangan\n2 Kuriboh', ['1 Jinzo']],
    ['Fiends\n=====\nby Sam\nMain\n3 Sangan\n## Staples\n1 Raigeki', ['1 Fiends', '3 by Sam', '6 ## Staples']],
    ['3 Sangan\n# Extra Deck (WIP)\n// Fusions\n# my own note', ['2 # Extra Deck (WIP)', '3 // Fusions']],
    ['My deck\nydke://o6lXBQ==!!!\nHave fun', ['1 My deck', '3 Have fun']],
  ])('of %j', (text, skipped) => expect(skippedOf(text)).toEqual(skipped));

  test('holds the rest of a page around its table', () => {
    const page =
      'Search\nSide Deck\nMonster Cards\n6\nCard Name\n1\nSangan\n3\n2\nKuriboh\n2\n3\nRaigeki\n1\nTerms of Use';
    expect(deckOf(page)).toEqual(SIX);
    expect(skippedOf(page)).toEqual(['1 Search', '2 Side Deck', '5 Card Name', '15 Terms of Use']);
  });
});
