import * as v from 'valibot';
import { readSetup } from '../core/contract.js';
import { object } from '../core/schema.js';
import type { TagTeamAction, TagTeamView } from '../tag-team/index.js';
import { openQuestion, type AskedView } from './bot.js';
import { complete, tryAll, type Candidate } from './candidates.js';
import { answerAtRandom } from './random.js';
import { blendedTrial, iterationsSchema, search, type SearchOptions } from './search.js';

/** What {@link analyze} takes. */
export interface AnalyzeOptions extends SearchOptions {
  /** Any string but the game's own seed. The same view and options give the same list. */
  readonly seed: string;
}

/** A move, and what it is worth. */
export interface RatedMove {
  /** Ready for `apply`: it has its `step`, and a Build's bottom order or a draft's discard. */
  readonly action: TagTeamAction;
  /** From 0 to 1, a draw counting half, if both players go on to play as well as {@link searchBot}. */
  readonly winChance: number;
}

/**
 * Every move that {@link searchBot} weighs, best first, for hints and reviews. The first is what that bot plays with the
 * same seed and iterations, and `winChance` never rises down the list. Moves far down get few trials, so their chances are
 * rough.
 *
 * @throws A `RulesError` with the code `invalid-setup` for bad options, `not-asked` if the game is not waiting for the
 * view's owner, or `invalid-view` or `unsupported-version` for a view that it cannot read.
 * @example
 * ```ts
 * import { analyze } from 'tag-team-rules/bots';
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { apply, createGame, view } from 'tag-team-rules/tag-team';
 *
 * const state = createGame({ teams: [[joan, golem], [bodvar, shango]], seed: 'the game' });
 * const moves = analyze(view(state, 0), { seed: 'a hint', iterations: 100 });
 * moves.map(({ action }) => action.type); // => ['lead', 'lead']
 * moves.every(({ action }) => apply(state, action).ok); // => true
 * ```
 */
export function analyze(view: TagTeamView, options: AnalyzeOptions): RatedMove[] {
  const { seed, iterations } = readSetup(object({ seed: v.string(), iterations: iterationsSchema() }), options);
  const { asked, random } = openQuestion(view, seed);
  const ranking = search(asked, iterations, random);
  if (ranking.length === 1) {
    // The search skips a move that is the only one. It gets as many trials here as each of two moves would get.
    const samples = Math.ceil(iterations / 2);
    tryAll(asked, ranking, { samples, rival: answerAtRandom, trial: blendedTrial(asked) }, random);
  }

  // A move that was dropped early has few samples, so its score may be too high. It is capped at the score of the moves
  // that beat it.
  let winChance = 1;
  return ranking.map((candidate) => {
    winChance = Math.min(winChance, winChanceOf(asked, candidate));
    return { action: { ...complete(asked, ranking, candidate), step: view.step }, winChance };
  });
}

/**
 * The search's scores are too optimistic, so a straight line maps the log odds of a score to the log odds of a win.
 * docs/bots.md says how the lines were fitted.
 */
interface Line {
  readonly slope: number;
  readonly shift: number;
}

/**
 * A draft pick's score says little about a game between good players, so this line is nearly flat, and maps a typical
 * score to 50%.
 */
const DRAFT: Line = { slope: 0.3, shift: -0.09 };
/** Too few games last longer than this to fit a line for later rounds. */
const LAST_FITTED_ROUND = 8;

/**
 * The numbers are a logistic regression of self-play results. The later the round, the more the best move's score
 * overestimates it.
 */
function lineFor({ stage, round }: AskedView): Line {
  return stage === 'draft' ? DRAFT : { slope: 0.94, shift: -0.74 - 0.14 * Math.min(round, LAST_FITTED_ROUND) };
}

/**
 * The win chance of a candidate whose trials were played to the end. Draws count as half and are not adjusted, so a
 * forced draw gives 0.5.
 */
export function winChanceOf(view: AskedView, { total, trials, wins, drawn }: Candidate): number {
  const decided = trials - drawn.trials;
  if (decided === 0) return 0.5;
  const { slope, shift } = lineFor(view);
  // Floating-point rounding can put a certain win or loss just outside 0 to 1.
  const score = Math.min(1, Math.max(0, (total - drawn.total) / decided));
  let winChance = 1 / (1 + Math.exp(-slope * Math.log(score / (1 - score)) - shift));

  // If every trial had the same result, it is probably forced, even if the boards do not show it yet. Laplace's rule of
  // succession estimates how probably.
  const uncertainty = 1 / (decided + 2);
  if (wins === decided) winChance = Math.max(winChance, 1 - uncertainty);
  else if (wins === 0) winChance = Math.min(winChance, uncertainty);
  return (decided * winChance + drawn.trials / 2) / trials;
}
