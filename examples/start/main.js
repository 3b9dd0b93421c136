// `npm start`: plays a game through the public API and narrates it.
import { readOptions, USAGE, UsageError } from './options.js';
import { narrateTagTeam } from './tag-team.js';
import { wrap } from './terminal.js';

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', (error) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  const options = readOptions(process.argv.slice(2));
  const lines = options.help ? [USAGE] : [...narrateTagTeam(options)];
  process.stdout.write(`${lines.join('\n')}\n`);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`${wrap(error.message)}\nSee: npm start -- --help`);
  process.exitCode = 2;
}
