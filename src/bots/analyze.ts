import * as v from 'valibot';
import { readSetup } from '../core/contract.js';
import { object } from '../core/schema.js';
import type { TagTeamAction, TagTeamView } from '../tag-team/index.js';
import { openQuestion, type AskedView } from './bot.js';
import { complete, tryAll, type Candidate } from './candidates.js';
import { chanceOf, weightedSum } from './evaluate.js';
import { DRAFT_CHANCE, PLAY_CHANCE } from './fitted.js';
import { log } from './math.js';
import { answerAtRandom } from './random.js';
import { blendedTrial, iterationsSchema, search, type SearchOptions } from './search.js';

/** The options of {@link analyze}. */
export interface AnalyzeOptions extends SearchOptions {
  /** Any string except the game's own seed. The same view and options always give the same list. */
  readonly seed: string;
}

/** A move and its estimated win chance. */
export interface RatedMove {
  /**
   * The move, ready for `apply`. The action includes its `step`, and a Build's `bottom` or a draft pick's `discard`.
   */
  readonly action: TagTeamAction;
  /**
   * The chance of winning after this move, from 0 to 1, if both players go on to play as well as {@link searchBot}. A
   * draw counts as half a win.
   */
  readonly winChance: number;
}

/**
 * Rates every move that {@link searchBot} considers, best first, for hints and game reviews. The first move is the one
 * that the bot plays with the same seed and iterations, and `winChance` never rises down the list. Moves far down the
 * list get few simulated games, so their win chances are rough.
 *
 * @throws A `RulesError` with the code `invalid-setup` for bad options, `not-asked` if the game is not waiting for the
 * viewer, or `invalid-view` or `unsupported-version` for a view that it cannot read.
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

/** Too few games last longer than this to fit the later rounds. */
const LAST_FITTED_ROUND = 8;

/**
 * The inputs of the win chance estimate: the log odds of the score in the trials that were not drawn, a constant, the
 * round, and whether the question is a choice of form. The search's scores are too optimistic, and more so in later
 * rounds.
 */
export function termsOf({ round, stage }: AskedView, { total, trials, drawn }: Candidate): number[] {
  // Floating-point rounding can put a certain win or loss just outside 0 to 1.
  const score = Math.min(1, Math.max(0, (total - drawn.total) / (trials - drawn.trials)));
  return [log(score / (1 - score)), 1, Math.min(round, LAST_FITTED_ROUND), Number(stage === 'choose')];
}

/**
 * The win chance of a candidate whose trials were played to the end. Draws count as half and are not adjusted, so a
 * forced draw gives 0.5.
 */
export function winChanceOf(view: AskedView, candidate: Candidate): number {
  const { trials, wins, drawn } = candidate;
  const decided = trials - drawn.trials;
  if (decided === 0) return 0.5;
  const weights = view.stage === 'draft' ? DRAFT_CHANCE : PLAY_CHANCE;
  let winChance = chanceOf(weightedSum(weights, termsOf(view, candidate)));

  // If every trial had the same result, it is probably forced, even if the boards do not show it yet. Laplace's rule of
  // succession estimates how probably.
  const uncertainty = 1 / (decided + 2);
  if (wins === decided) winChance = Math.max(winChance, 1 - uncertainty);
  else if (wins === 0) winChance = Math.min(winChance, uncertainty);
  return (decided * winChance + drawn.trials / 2) / trials;
}
