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
    // The search does not try an only move. This is as many trials as one of two moves gets.
    const samples = Math.ceil(iterations / 2);
    tryAll(asked, ranking, { samples, rival: answerAtRandom, trial: blendedTrial(asked) }, random);
  }

  // A move that was dropped early may owe a high score to its few samples, in which it did worse than those above it.
  let winChance = 1;
  return ranking.map((candidate) => {
    winChance = Math.min(winChance, winChanceOf(asked, candidate));
    return { action: { ...complete(asked, ranking, candidate), step: view.step }, winChance };
  });
}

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
  const uncertainty = 1 / (decided + 2);
  if (wins === decided) chance = Math.max(chance, 1 - uncertainty);
  else if (wins === 0) chance = Math.min(chance, uncertainty);
  return (decided * chance + drawn.trials / 2) / trials;
}
