// `npm run balance`: rates Fighters by playing every team against every other.
import { chartOf } from './chart.js';
import { cardsCsvOf, csvOf } from './csv.js';
import { UsageError } from './errors.js';
import { readOptions, USAGE } from './options.js';
import { openFolder } from './output.js';
import { countPairings } from './pairings.js';
import { playAll } from './pool.js';
import { startProgress } from './progress.js';
import { createTally } from './ratings.js';
import { describeRun, provisionalNotes, reportOf } from './report.js';
import { readRoster } from './roster.js';
import { printable } from './text.js';

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', (error) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  // npm runs a script from the package's root, and keeps the user's folder in INIT_CWD.
  const options = readOptions(process.argv.slice(2), process.env.INIT_CWD ?? process.cwd());
  console.log(options.help ? USAGE : await balance(options));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  for (const line of error.lines) console.error(printable(line));
  process.exitCode = 2;
}

async function balance({ files, out, workers, games, seed, bots }) {
  const fighters = readRoster(files, (line) => console.error(printable(line)));
  // The folder is made before the games, so that a bad path does not waste a long run.
  const save = openFolder(out);
  const run = { fighters, games, seed, bots };

  const tally = createTally(fighters);
  const progress = startProgress(countPairings(fighters.length) * games, process.stderr);
  try {
    await playAll(run, workers, (pairing, result) => {
      tally.add(pairing, result);
      progress.advance(result.games);
    });
  } finally {
    progress.stop();
  }

  const ratings = tally.ratings();
  const caption = describeRun(run);
  const paths = [
    save('balance.csv', csvOf(ratings)),
    save('cards.csv', cardsCsvOf(ratings)),
    save('balance.svg', chartOf(ratings, caption)),
  ];
  return [...reportOf(ratings, caption), ...provisionalNotes(fighters), '', ...paths.map((path) => `Wrote ${path}`)]
    .map(printable)
    .join('\n');
}
