// What the terminal shows.
import { countPairings } from './pairings.js';
import { count, intervalOf, labelOf, percent } from './text.js';

const SHOWN = 5;

export function describeRun({ fighters, games, seed, bots }) {
  const total = count(countPairings(fighters.length) * games);
  return `${total} games between ${bots} bots, ${count(games)} for each pairing and seat. Seed: ${seed}`;
}

export const reportOf = ({ fighters, partnerships }, caption) => [
  caption,
  ...table('Fighter', fighters),
  ...table(`Best ${SHOWN} of ${partnerships.length} partnerships`, partnerships.slice(0, SHOWN)),
  ...table(`Worst ${SHOWN}`, partnerships.slice(-SHOWN)),
  '',
  'A draw counts as half a win. Intervals cover random variation with these bots.',
  'About 1 in 20 misses the true rate, and human play may rank Fighters otherwise.',
];

export const provisionalNotes = (fighters) =>
  fighters.flatMap(({ name, provisional }) => (provisional ? ['', `${name} is provisional. ${provisional}`] : []));

const table = (title, ratings) => [
  '',
  row('Win rate', '95% interval', 'Games', title),
  ...ratings.map((rating) => row(percent(rating.rate), intervalOf(rating), count(rating.games), labelOf(rating))),
];

// The name goes last, where its width cannot upset the columns.
const row = (rate, interval, games, name) =>
  `${rate.padStart(8)} ${interval.padStart(13)} ${games.padStart(9)}  ${name}`;
