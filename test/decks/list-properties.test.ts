import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDeck } from 'tag-team-rules/decks';

const NAMES = [
  '7 Colored Fish',
  '3-Hump Lacooda',
  '30,000-Year White Turtle',
  '1st Movement Solo',
  '4-Starred Ladybug of Doom',
  'Nibiru, the Primal Being',
  'Recette de Poisson (Fish Recipe)',
  'Yggdrago the Sky Emperor [L]',
  'Maliss <P> Dormouse',
  'Damage = Reptile',
  'X-Head Cannon',
  'Infinite x Impact',
  'Gadget X',
  'TGX3-DX2',
  'Orbital 7',
  'Jinzo #7',
  'Armed Dragon LV3',
  'Number 3: Cicada King',
  'Maxx "C"',
  'Evil★Twin Lil-la',
  'Lose 1 Turn',
  'Harpie Lady',
  'Harpie Lady 2',
  'Apollousa, Bow of the Goddess',
  'Trap Hole',
  'Extra Net',
  'Fallen of Albaz',
  'Pièce Zauberhaft',
  '増殖するＧ',
];

const LANGUAGES = [
  ['Monster Cards', 'Spells', 'Traps', 'Extra Deck', 'Side Deck'],
  ['Monstres', 'Cartes Magie', 'Pièges', 'Monstres de Fusion', 'Side Deck'],
  ['Hauptdeck', 'Zauberkarten', 'Fallen', 'Fusionsmonster', 'Side-Deck'],
  ['Mostri', 'Magie', 'Carte Trappola', 'Mostri Xyz', 'Mazzo Laterale'],
  ['Monstruos de Efecto', 'Cartas Mágicas', 'Trampas', 'Deck Extra', 'Mazo Lateral'],
  ['Deck Principal', 'Magias', 'Cartas de Armadilha', 'Deck Adicional', 'Deck Auxiliar'],
  ['モンスター', '魔法カード', '罠', 'エクストラデッキ', 'サイドデッキ'],
];
const HEADINGS = ['@', '@:', '@ (N)', '## @', '【@】'];
/** N is the count, and R the row's number. */
const LAYOUTS = [
  ...['N @', 'Nx @', 'N – @', 'N - [@]', '(N) @', '@ xN', '@*N', '《@》N', '@ (N)', '@ [12345678] xN'],
  ...['R\t@\tN', 'R\t\t\n@\nN'],
];

const group = fc.uniqueArray(fc.tuple(fc.constantFrom(...NAMES), fc.integer({ min: 1, max: 3 })), {
  minLength: 1,
  maxLength: 6,
  selector: ([name]) => name,
});
const lists = fc.record({
  groups: fc.array(group, { minLength: 5, maxLength: 5 }),
  language: fc.constantFrom(...LANGUAGES),
  heading: fc.constantFrom(...HEADINGS),
  layout: fc.constantFrom(...LAYOUTS),
  countsSingles: fc.boolean(),
});

const copiesOf = (cards) => cards.flatMap(([name, count]) => Array(count).fill(name));
const fill = (form, text, count, row) => form.replace('N', count).replace('R', row).replace('@', text);

function write({ groups, language, heading, layout, countsSingles }) {
  const line = ([name, count], i) =>
    count > 1 || countsSingles || layout.includes('R') ? fill(layout, name, count, i + 1) : name;
  // A header of the whole Main Deck counts its Spells and Traps too.
  const sizeOf = (i) => copiesOf(/Haupt|Principal/.test(language[i]) ? groups.slice(0, 3).flat() : groups[i]).length;
  return groups.flatMap((cards, i) => [fill(heading, language[i], sizeOf(i)), ...cards.map(line)]).join('\n');
}

const CARDS = NAMES.map((name, i) => ({ id: i + 1, name, type: 'Spell Card' }));

test.each([
  ['with', CARDS],
  ['without', undefined],
])('%s card data, a list reads back or is refused, and is never another deck', (_, cards) => {
  const readBack = new Set();
  const wronglyRefused = [];
  fc.assert(
    fc.property(lists, (list) => {
      const read = parseDeck(write(list), { cards });
      if (!read.ok) {
        // Without card data, parentheses at the end of a name have two readings.
        if (cards || (list.countsSingles && !read.error.message.includes('parentheses')))
          wronglyRefused.push(read.error.message);
        return;
      }
      const [monsters, spells, traps, extra, side] = list.groups.map(copiesOf);
      expect(read, write(list)).toEqual({
        ok: true,
        deck: { main: [...monsters, ...spells, ...traps], extra, side },
        skipped: [],
      });
      for (const part of [list.layout, list.language, list.heading, list.countsSingles]) readBack.add(part);
    }),
    { numRuns: 600 },
  );
  expect(readBack).toEqual(new Set([...LAYOUTS, ...LANGUAGES, ...HEADINGS, true, false]));
  expect(wronglyRefused).toEqual([]);
});
