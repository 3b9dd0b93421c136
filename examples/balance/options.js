// The command line.
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { UsageError } from './errors.js';

/** The default depends on the bots, since a game between greedy bots takes as long as hundreds of random games. */
const DEFAULT_GAMES = { random: 30, greedy: 1 };
const DEFAULT_OUT = fileURLToPath(new URL('results', import.meta.url));
const HINT = 'See: npm run balance -- --help';

export const USAGE = `Rates the base set, Arthur's Legacy and any Fighters in JSON files, over all
pairings of teams.

Usage: npm run balance -- [options] [fighter.json ...]

  --games    Games for each pairing, in each seat.
             Default: ${DEFAULT_GAMES.random}, or ${DEFAULT_GAMES.greedy} with greedy bots
  --bots     Who plays: random, or greedy, which is far slower. Default: random
  --seed     Any text. The same seed gives the same result. Default: balance
  --workers  Threads. They change only the speed. Default: one for each core
  --out      The folder for balance.csv, cards.csv and balance.svg.
             Default: examples/balance/results
  --help     Shows this text.`;

/** Reads the arguments. Relative paths start from the folder `from`. */
export function readOptions(args, from) {
  const { values, positionals } = parse(args);
  const { help = false, bots = 'random', seed = 'balance', out = DEFAULT_OUT } = values;
  if (help) return { help };
  if (!Object.hasOwn(DEFAULT_GAMES, bots)) throw new UsageError(`--bots takes random or greedy, not "${bots}".`, HINT);
  if (seed.length > 1000) throw new UsageError('--seed takes at most 1000 characters.', HINT);
  // Without "--", npm keeps `--games` for itself and passes on only the number.
  const stray = positionals.find((word) => /^\d+$/.test(word) || Object.hasOwn(DEFAULT_GAMES, word));
  if (stray) throw new UsageError(`Unexpected "${stray}". Options go after "--", as in: npm run balance -- --games 5`);
  return {
    help,
    bots,
    seed,
    games: readCount('games', values.games, 1_000_000) ?? DEFAULT_GAMES[bots],
    workers: readCount('workers', values.workers, 256) ?? availableParallelism(),
    out: resolve(from, out),
    files: positionals.map((file) => resolve(from, file)),
  };
}

function parse(args) {
  const text = { type: 'string' };
  const help = { type: 'boolean', short: 'h' };
  try {
    const options = { games: text, bots: text, seed: text, workers: text, out: text, help };
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Only Node's first sentence: the rest is advice that does not help here.
    throw new UsageError(`${error.message.split(/\.\s/)[0]}.`, HINT);
  }
}

function readCount(name, text, max) {
  if (text === undefined) return undefined;
  const count = Number(text);
  if (/^\d+$/.test(text) && count >= 1 && count <= max) return count;
  throw new UsageError(`--${name} takes a whole number from 1 to ${max}, not "${text}".`, HINT);
}
