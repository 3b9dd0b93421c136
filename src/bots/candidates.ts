import type { Random } from '../core/random.js';
import { legalActions, type CardId } from '../tag-team/index.js';
import { copyGame, perform, without, type Answer, type Game } from '../tag-team/stepper.js';
import type { AskedView } from './bot.js';
import { evaluate } from './evaluate.js';
import { playOut, replayableRandom } from './random.js';
import { samplerWithRivalAnswer, type Policy } from './rival.js';

/** A move, and how its trials have gone. */
export interface Candidate {
  readonly answer: Answer;
  total: number;
  trials: number;
  wins: number;
  /** The part of `total` and `trials` from games that ended in a draw. */
  readonly drawn: { total: number; trials: number };
}

const meanOf = ({ total, trials }: Candidate): number => total / Math.max(1, trials);

/** Best first. */
export const ranked = (candidates: readonly Candidate[]): Candidate[] =>
  candidates.slice().sort((a, b) => meanOf(b) - meanOf(a));

/** A draft's discard and a Build's bottom order are not searched: {@link complete} takes them from the ranking. */
export function candidatesOf(view: AskedView): Candidate[] {
  const answers = legalActions(view) as Answer[];
  const pickOf = (answer: Answer | undefined): string | undefined =>
    answer?.type === 'draft' ? answer.fighter : undefined;
  return answers
    .filter((answer, i) => answer.type !== 'draft' || answer.fighter !== pickOf(answers[i - 1]))
    .map((answer) => ({ answer, total: 0, trials: 0, wins: 0, drawn: { total: 0, trials: 0 } }));
}

/** Plays on in place after a move, and returns a score from 0 to 1. */
export type Trial = (game: Game, rng: Random) => number;

/** Tries every candidate in the same sampled games. */
export function tryAll(
  view: AskedView,
  candidates: readonly Candidate[],
  { samples, rival, trial }: { samples: number; rival: Policy; trial: Trial },
  random: Random,
): void {
  // The value of a draft pick shows only over a whole game.
  const judge = view.stage === 'draft' ? trialTo(view, Infinity) : trial;
  const sampleGame = samplerWithRivalAnswer(view, rival);
  for (let sample = 0; sample < samples; sample++) {
    const sampled = sampleGame(random);
    const restartRandom = replayableRandom(random);
    for (const candidate of candidates) {
      const game = copyGame(sampled);
      const rng = restartRandom();
      perform(game, withAnyDiscard(view, candidate.answer, rng));
      const score = judge(game, rng);
      candidate.total += score;
      candidate.trials++;
      if (game.result?.winner === view.viewer) candidate.wins++;
      if (game.result?.winner === null) {
        candidate.drawn.total += score;
        candidate.drawn.trials++;
      }
    }
  }
}

/** Returns a trial that rates the board after `rounds` more Fight steps. */
export function trialTo({ round, viewer }: AskedView, rounds: number, edge = 0): Trial {
  return (game, rng) => {
    playOut(game, rng, round + rounds);
    return evaluate(game, viewer, edge);
  };
}

/**
 * Picks a random discard. With a fixed one, a pick's score would include the value of denying that Fighter to the
 * rival.
 */
function withAnyDiscard({ own: { prompt } }: AskedView, answer: Answer, random: Random): Answer {
  if (answer.type !== 'draft' || prompt.type !== 'draft' || !prompt.discard) return answer;
  const rest = without(prompt.options, [answer.fighter]);
  return { ...answer, discard: rest[random(rest.length)]! };
}

/**
 * Completes a move, by default the best one. In a draft it discards the best other Fighter. In a Build it puts the
 * better of the other two cards under first.
 */
export function complete({ own }: AskedView, ranking: readonly Candidate[], { answer } = ranking[0]!): Answer {
  const second = ranking.find((each) => each.answer !== answer)?.answer;
  if (answer.type === 'draft' && answer.discard !== undefined && second?.type === 'draft') {
    return { ...answer, discard: second.fighter };
  }
  if (answer.type !== 'build') return answer;
  const rankOf = (card: CardId): number =>
    ranking.findIndex((each) => each.answer.type === 'build' && each.answer.card === card);
  const [first, last] = without(own.drawn, [answer.card]).sort((a, b) => rankOf(a) - rankOf(b));
  return { ...answer, bottom: [first!, last!] };
}
