// `npm start`: plays a game and a duel through the public API, and narrates them.
import { readOptions, USAGE, UsageError } from './options.js';
import { narrateTagTeam } from './tag-team.js';
import { wrap } from './terminal.js';
import { narrateWdf } from './wdf.js';

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', (error) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  const options = readOptions(process.argv.slice(2));
  const lines = options.help ? [USAGE] : [...narrateTagTeam(options), '', ...narrateWdf(options)];
  process.stdout.write(`${lines.join('\n')}\n`);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`${wrap(error.message)}\nSee: npm start -- --help`);
  process.exitCode = 2;
}
