// From the search's scores, which lean in its own favour, to chances that come true.
import type { AskedView } from './bot.js';
import type { Candidate } from './candidates.js';

/** A straight line from the log odds of a score to the log odds of a win. */
interface Line {
  readonly slope: number;
  readonly shift: number;
}

const LINES: Readonly<Record<'draft' | 'play', Line>> = {
  draft: { slope: 1, shift: 0 },
  play: { slope: 1, shift: -1 },
};

/** For a candidate that has been tried. Drawn trials count half as they are, so that a forced draw is not shifted. */
export function winChanceOf({ stage }: AskedView, { total, trials, drawn }: Candidate): number {
  const decided = trials - drawn.trials;
  if (decided === 0) return 0.5;
  const { slope, shift } = LINES[stage === 'draft' ? 'draft' : 'play'];
  // Rounding can take a sure result just out of range.
  const score = Math.min(1, Math.max(0, (total - drawn.total) / decided));
  const chance = 1 / (1 + Math.exp(-slope * Math.log(score / (1 - score)) - shift));
  return (decided * chance + drawn.trials / 2) / trials;
}
