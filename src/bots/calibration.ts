// From the search's scores, which lean in its own favour, to chances that come true. docs/bots.md says how they were fitted.
import type { AskedView } from './bot.js';
import type { Candidate } from './candidates.js';

/** A straight line from the log odds of a score to the log odds of a win. */
interface Line {
  readonly slope: number;
  readonly shift: number;
}

/** A pick's score says little about a game between good players, so this is nearly flat, with the usual score at a half. */
const DRAFT: Line = { slope: 0.3, shift: -0.09 };
/** Too few games go further for the fit to say anything about them. */
const LAST_FITTED_ROUND = 8;

/** A logistic regression of self-play results. The later the round, the more the best move's score flatters it. */
function lineFor({ stage, round }: AskedView): Line {
  return stage === 'draft' ? DRAFT : { slope: 0.94, shift: -0.74 - 0.14 * Math.min(round, LAST_FITTED_ROUND) };
}

/** For a candidate whose trials were played to the end. Draws count half as they are, so a forced one is not shifted. */
export function winChanceOf(view: AskedView, { total, trials, wins, drawn }: Candidate): number {
  const decided = trials - drawn.trials;
  if (decided === 0) return 0.5;
  const { slope, shift } = lineFor(view);
  // Rounding can take a sure result just out of range.
  const score = Math.min(1, Math.max(0, (total - drawn.total) / decided));
  let chance = 1 / (1 + Math.exp(-slope * Math.log(score / (1 - score)) - shift));

  // The boards do not show a result that is forced some rounds ahead, but every trial does: Laplace's rule of succession.
  const doubt = 1 / (decided + 2);
  if (wins === decided) chance = Math.max(chance, 1 - doubt);
  else if (wins === 0) chance = Math.min(chance, doubt);
  return (decided * chance + drawn.trials / 2) / trials;
}
