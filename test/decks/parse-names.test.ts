import { describe, expect, test } from 'vitest';
import { parseDeck } from 'tag-team-rules/decks';

const NAMES = [
  '7 Colored Fish',
  '3-Hump Lacooda',
  'Jinzo #7',
  'Maxx "C"',
  '"A" Cell Breeding Device',
  'Number 39: Utopia',
  'X-Head Cannon',
  'Danger!? Tsuchinoko?',
  '1st Movement Solo',
  '"7"',
  '7',
  'Nibiru, the Primal Being',
  'Trap Hole',
  'Side Effects?',
  'Extra Net',
  'Armed Dragon LV3',
  'Maliss <P> Dormouse',
  '30,000-Year White Turtle',
];
const LAYOUTS = [
  'N @',
  'Nx @',
  'N x @',
  'N× @',
  'xN @',
  '(N) @',
  '@ xN',
  '@ x N',
  '@ ×N',
  '@ (N)',
  '@ (xN)',
  '@ Nx',
  'N\t@',
  '@\tN',
  '@ - N',
  '- Nx @',
  '**Nx** @',
  '> N @',
  'N @ // why not',
];
const write = (layout, count, name) => layout.replace('N', count).replace('@', name);
const only = (main) => ({ ok: true, deck: { main, extra: [], side: [] }, skipped: expect.any(Array) });

describe.each(LAYOUTS)('the layout %j', (layout) => {
  test('keeps every awkward name, first in the list or last', () => {
    const others = [write(layout, 1, 'Raigeki'), write(layout, 1, 'Sangan')];
    for (const name of NAMES) {
      const line = write(layout, 2, name);
      expect(parseDeck([line, ...others, line].join('\n')), line).toEqual(
        only([name, name, 'Raigeki', 'Sangan', name, name]),
      );
    }
  });
});

test('names without counts are one copy each', () => {
  // Without a count, these have two readings.
  const names = NAMES.filter((name) => !/^3-|, |^7$/.test(name));
  expect(parseDeck(`My deck\nMain Deck\n${names.join('\n')}`)).toEqual(only(names));
  expect(parseDeck([...names, ...names].join('\n'))).toEqual(only([...names, ...names]));
});

test.each([
  ['Main Deck:', 'Extra Deck:', 'Side Deck:'],
  ['Monster', 'Extra', 'Side'],
  ['#main', '#extra', '!side'],
  ['MAIN DECK (2)', 'EXTRA DECK (1)', 'SIDE DECK (1)'],
  ['== Monsters - 2 cards ==', '-- Extra --', '[Sideboard]'],
  ['**Main Deck**', '__Extra Deck__', '## Side Deck'],
  ['2 Monsters', '1 Fusion', '1 Side'],
  ['Main\nMonster Cards', 'Total in Main Deck: 2\nExtra\nMonsters', '1 cards\nSide\nSpells\nTraps'],
  ['Dragons\nby Sam\nfor the spring event\nTop 8\n60 card pile\nMain', 'Extra', 'Side'],
])('the headers %j, %j and %j', (main, extra, side) => {
  expect(parseDeck(`${main}\n2 Sangan\n${extra}\n1 Linkuriboh\n${side}\n1 Raigeki`).deck).toEqual({
    main: ['Sangan', 'Sangan'],
    extra: ['Linkuriboh'],
    side: ['Raigeki'],
  });
});

test('spells after the Extra Deck are in the Main Deck', () => {
  expect(parseDeck('Monsters\n1 Sangan\nExtra\nSpells\n1 Raigeki')).toEqual(only(['Sangan', 'Raigeki']));
});

test.each([
  'Dragons',
  'Dragons (40)',
  '60 card pile',
  '1st place',
  '2v2 list',
  '!!! New !!!',
  '2024-05-01',
  'Count,Name',
  '40 cards',
])('the title %j is no card', (title) =>
  expect(parseDeck(`${title}\n1 Sangan\n1 Raigeki`)).toEqual(only(['Sangan', 'Raigeki'])),
);

test.each([
  ['1 Maxx “C”\n1 Harpie’s Pet – Dragon', ['Maxx "C"', "Harpie's Pet - Dragon"]],
  ['1,"Nibiru, the Primal Being",,\n,,\n"1","Sangan"', ['Nibiru, the Primal Being', 'Sangan']],
  ['"1 Maxx ""C"""\n1 Sangan', ['Maxx "C"', 'Sangan']],
  ['```1 Sangan\n1 Raigeki```', ['Sangan', 'Raigeki']],
  ['\x1b[32m1 Sangan\x1b[0m', ['Sangan']],
  ['2x 11111111\n1x 2511', [11111111, 11111111, 2511]],
  ['1 Sangan\nRaigeki x1', ['Sangan', 'Raigeki']],
  ['Sangan\nKuriboh\nSpells\nRaigeki', ['Sangan', 'Kuriboh', 'Raigeki']],
  ['A\nB\nC\nD\n2 Sangan', ['A', 'B', 'C', 'D', 'Sangan', 'Sangan']],
  ['4 Sangan', ['Sangan', 'Sangan', 'Sangan', 'Sangan']],
])('reads %j', (text, main) => expect(parseDeck(text)).toEqual(only(main)));

test.each([
  ['3 Sangan\n0 Raigeki', 'invalid-line', 2],
  ['1 Fusion\n1 Sangan\n1 Trap Card', 'invalid-line', 3],
  ['3Sangan\n1 Raigeki', 'invalid-line', 1],
  ['Sangan x100\nRaigeki x1', 'invalid-line', 1],
  ['Main Deck: 3 Sangan\n1 Raigeki', 'invalid-line', 1],
  [`1 Sangan\n1 ${'A'.repeat(201)}`, 'invalid-line', 2],
  ['1 Sangan\n1 Harpie\ufffds Pet', 'invalid-encoding', 2],
])('refuses %j as %s at line %i', (text, code, line) => expect(parseDeck(text).error).toMatchObject({ code, line }));
