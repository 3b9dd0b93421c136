// The progress bar.
import { count } from './text.js';

const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

/** On a terminal, redraws one line at each percent. Anywhere else, writes a plain line at each tenth. */
export function startProgress(total, stream) {
  const isLive = stream.isTTY && process.env.TERM !== 'dumb';
  const steps = isLive ? 100 : 10;
  const start = performance.now();
  let done = 0;
  let shown = -1;

  function advance(games) {
    done += games;
    const step = Math.floor((steps * done) / total);
    if (step === shown) return;
    shown = step;
    const percent = `${Math.floor((100 * done) / total)}%`.padStart(4);
    const secondsLeft = Math.ceil((((performance.now() - start) / 1000) * (total - done)) / done);
    const text = `${percent} of ${count(total)} games${done > 0 && done < total ? `, ${count(secondsLeft)} s left` : ''}`;
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
    // A line that wrapped could not be redrawn.
    stream.write(isLive ? CLEAR_LINE + `${bar} ${text}`.slice(0, (stream.columns || 80) - 1) : `${text}\n`);
  }

  advance(0);
  return { advance, stop: () => stream.write(isLive ? CLEAR_LINE : '') };
}
