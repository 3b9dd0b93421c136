// Measures how long parsing and validation take on files of the usual size, and on files ten times as big.
import { parseBanlists, parseDeck, parseYgoprodeckCards, validateDeck } from 'tag-team-rules/decks';
import { report, timeOf } from './measure.js';

const times = (length, make) => Array.from({ length }, (_, i) => make(i));
const passcode = (i) => 10_000_000 + i * 613;
const name = (i) => `Wandering Knight of the ${i}th Gate`;

function must(result) {
  if (!result.ok) throw new Error(result.error.message);
  return result;
}

const deckFile = (scale, line) =>
  Object.entries({ '#main': 40, '#extra': 15, '!side': 15 })
    .flatMap(([header, size], section) => [header, ...times(size * scale, (i) => line(section * 1000 + i))])
    .join('\n');

const lflist = (scale) =>
  times(
    70 * scale,
    (list) => `!List ${list}\n${times(200, (i) => `${passcode(i)} ${i % 3} --${name(i)}\n`).join('')}`,
  ).join('');

const database = (scale) =>
  JSON.stringify({
    data: times(13_000 * scale, (i) => ({
      id: passcode(i),
      name: name(i),
      type: i >= 1000 && i < 2000 ? 'XYZ Monster' : 'Effect Monster',
      desc: 'Once per turn, draw a card. '.repeat(25),
      race: 'Warrior',
      attribute: 'LIGHT',
      level: 4,
      atk: 1800,
      def: 1000,
      card_sets: times(8, (set) => ({
        set_name: `Booster of the Year ${set}`,
        set_code: `SET${set}-${i}`,
        set_rarity: 'Common',
        set_price: '0.99',
      })),
      card_images: times(i % 50 ? 1 : 2, (art) => ({
        id: passcode(i) + art,
        image_url: `${passcode(i)}.jpg`.padStart(300, '/'),
      })),
    })),
  });

const reading = (reader, text) => ({ size: `${(text.length / 1000).toFixed(1)} kB`, run: () => must(reader(text)) });

function judging(scale, cards) {
  const { deck } = must(parseDeck(deckFile(scale, passcode)));
  const [banlist] = must(parseBanlists(lflist(1))).banlists;
  return {
    size: `${70 * scale} of ${cards?.length ?? 'unknown'} cards`,
    run: () => validateDeck(deck, { banlist, cards }),
  };
}

const cases = [
  ['parseDeck, .ydk', 201, (scale) => reading(parseDeck, deckFile(scale, passcode))],
  [
    'parseDeck, names',
    201,
    (scale) =>
      reading(
        parseDeck,
        deckFile(scale, (i) => `1 ${name(i)}`),
      ),
  ],
  ['parseBanlists', 7, (scale) => reading(parseBanlists, lflist(scale))],
  ['parseYgoprodeckCards', 3, (scale) => reading(parseYgoprodeckCards, database(scale))],
  ['validateDeck, no card data', 201, (scale) => judging(scale)],
  ['validateDeck, with card data', 5, (scale) => judging(scale, must(parseYgoprodeckCards(database(scale))).cards)],
];

for (const [title, repeats, prepare] of cases) {
  console.log(title);
  for (const scale of [1, 10]) {
    const { size, run } = prepare(scale);
    report(size, `${timeOf(run, repeats).toFixed(2)} ms`);
  }
}
