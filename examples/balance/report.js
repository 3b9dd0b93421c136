// What the terminal shows.
import { countPairings } from './pairings.js';
import { count, intervalOf, labelOf, percent } from './text.js';

const SHOWN = 5;

export function describeRun({ fighters, games, seed, bots }) {
  const total = count(countPairings(fighters.length) * games);
  return `${total} games between ${bots} bots, ${count(games)} for each pairing and seat. Seed: ${seed}`;
}

export const reportOf = ({ fighters, partnerships, cards }, caption) => [
  caption,
  ...table('Fighter', fighters),
  ...table(`Best ${SHOWN} of ${partnerships.length} partnerships`, partnerships.slice(0, SHOWN)),
  ...table(`Worst ${SHOWN}`, partnerships.slice(-SHOWN)),
  ...table(`Best ${SHOWN} of ${cards.length} cards, when inserted`, cards.slice(0, SHOWN), cardLabelOf),
  ...table(`Worst ${SHOWN}`, cards.slice(-SHOWN), cardLabelOf),
  '',
  "Cards are ranked by points above or below the average of their Fighter's cards.",
  'A draw counts as half a win. Intervals cover random variation with these bots.',
  'About 1 in 20 misses the true rate, and human play may rank Fighters otherwise.',
];

export const provisionalNotes = (fighters) =>
  fighters.flatMap(({ name, provisional }) => (provisional ? ['', `${name} is provisional. ${provisional}`] : []));

const cardLabelOf = ({ members, card, lift }) =>
  `${lift < 0 ? '' : '+'}${(100 * lift).toFixed(1)} ${card.name} (${labelOf({ members })})`;

const table = (title, ratings, nameOf = labelOf) => [
  '',
  row('Win rate', '95% interval', 'Games', title),
  ...ratings.map((rating) => row(percent(rating.rate), intervalOf(rating), count(rating.games), nameOf(rating))),
];

// The name goes last, where its width cannot upset the columns.
const row = (rate, interval, games, name) =>
  `${rate.padStart(8)} ${interval.padStart(13)} ${games.padStart(9)}  ${name}`;
