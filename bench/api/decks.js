// The cases for deck files, banlists and card data.
import { formatDeck, parseBanlists, parseDeck, parseYgoprodeckCards, validateDeck } from 'tag-team-rules/decks';
import { must, times } from '../measure.js';
import { afterFirstCall, cardData, cardName, deckOf, overEach, passcode, ygoprodeckCard } from './inputs.js';

function listOfNames(scale) {
  const { main, extra, side } = deckOf(scale, (i) => `1 ${cardName(i)}`);
  return ['#main', ...main, '#extra', ...extra, '!side', ...side].join('\n');
}

const lflist = (lists) =>
  times(
    lists,
    (list) => `!List ${list}\n${times(200, (i) => `${passcode(i)} ${i % 3} --${cardName(i)}\n`).join('')}`,
  ).join('');

/** YGOPRODeck's whole answer, most of which the library skips. */
function download(scale) {
  const skipped = {
    desc: 'Once per turn, draw a card. '.repeat(25),
    card_sets: times(3, (set) => ({
      set_name: `Booster of the Year ${set}`,
      set_code: `SET${set}-EN001`,
      set_rarity: 'Common',
      set_price: '0.99',
    })),
  };
  const images = (i) =>
    times(i % 50 ? 1 : 2, (art) => ({ id: passcode(i) + art, image_url: `${passcode(i)}.jpg`.padStart(300, '/') }));
  return JSON.stringify({
    data: times(13_000 * scale, (i) => ({ ...ygoprodeckCard(i), ...skipped, card_images: images(i) })),
  });
}

/** A case's `prepare` that calls `run` with the arguments that `argumentsAt(scale)` gives. */
const calling = (run, argumentsAt) =>
  overEach(
    (scale) => [argumentsAt(scale)],
    (given) => run(...given),
  );
const reading = (reader, argumentsAt) => calling((...given) => must(reader(...given)), argumentsAt);
const banlist = () => must(parseBanlists(lflist(1))).banlists[0];

const deck = '70 cards';
const data = '13,000 cards';

export const cases = [
  { name: 'parseDeck, .ydk', size: deck, prepare: reading(parseDeck, (scale) => [formatDeck(deckOf(scale), 'ydk')]) },
  {
    name: 'parseDeck, ydke link',
    size: deck,
    prepare: reading(parseDeck, (scale) => [formatDeck(deckOf(scale), 'ydke')]),
  },
  { name: 'parseDeck, names', size: deck, prepare: reading(parseDeck, (scale) => [listOfNames(scale)]) },
  {
    name: 'parseDeck, names, card data used before',
    size: data,
    prepare: afterFirstCall(reading(parseDeck, (scale) => [listOfNames(1), { cards: cardData(scale) }])),
  },
  { name: 'formatDeck', size: deck, prepare: calling(formatDeck, (scale) => [deckOf(scale), 'ydke']) },
  { name: 'parseBanlists', size: '70 lists', prepare: reading(parseBanlists, (scale) => [lflist(70 * scale)]) },
  { name: 'parseYgoprodeckCards', size: data, prepare: reading(parseYgoprodeckCards, (scale) => [download(scale)]) },
  {
    name: 'validateDeck, no card data',
    size: deck,
    afterAction: true,
    prepare: calling(validateDeck, (scale) => [deckOf(scale), { banlist: banlist() }]),
  },
  {
    name: 'validateDeck, card data used before',
    size: data,
    afterAction: true,
    prepare: afterFirstCall(
      calling(validateDeck, (scale) => [deckOf(1), { banlist: banlist(), cards: cardData(scale) }]),
    ),
  },
  {
    name: "validateDeck, the app's own array of cards",
    size: data,
    prepare: calling(validateDeck, (scale) => [deckOf(1), { banlist: banlist(), cards: [...cardData(scale)] }]),
  },
].map((each) => ({ ...each, entry: 'decks' }));
