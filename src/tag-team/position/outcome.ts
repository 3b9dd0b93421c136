// What a call on a Position returns, and how it fails or asks the players a question.
import * as v from 'valibot';
import { fail, RulesError, type Failure } from '../../core/result.js';
import { describeProblem, list, text, validate, type Schema } from '../../core/schema.js';
import { oneLine, oneOf, quote } from '../../core/text.js';
import type { Board, CardId, FighterId, Pair, Result } from '../board/board.js';
import type { TagTeamEvent } from '../board/events.js';
import type { Fighter } from '../fighter/fighter.js';
import type { Position } from '../saves/format.js';

/**
 * A question that the players must answer before a call on a Position can finish: which face-down token is drawn, or
 * which form a Fighter enters.
 */
export interface Needs {
  /** The question, in English. */
  readonly question: string;
  /** The ids of the possible answers. */
  readonly options: readonly string[];
  /** The Fighter whom the question is about. */
  readonly fighter: FighterId;
  /** The id of the bag that a token is drawn from; `null` if the player is choosing a form. */
  readonly bag: string | null;
}

/** Why a call on a Position was refused. More codes may be added. */
export type PositionErrorCode =
  | 'invalid-setup'
  | 'invalid-state'
  | 'invalid-view'
  | 'invalid-json'
  | 'too-large'
  | 'wrong-game'
  | 'unsupported-version'
  | 'invalid-action'
  | 'invalid-card'
  | 'invalid-answer'
  | 'needs-answer'
  | 'game-over';

/**
 * The result of a call on a Position. If the call fails with `needs`, ask the players that question, add their answer
 * to `answers`, and call again.
 */
export type Outcome =
  | {
      readonly ok: true;
      /** The new Position, to pass to the next call. */
      readonly position: Position;
      /** The four Fighters' current HP, Power, counters and forms. */
      readonly fighters: Board;
      /** Each player's cards that have turned over. */
      readonly turned: Pair<readonly CardId[]>;
      /** Whether each player's next card resolves twice. */
      readonly doubled: Pair<boolean>;
      /** The tokens unleashed so far, by `<fighter id>/<bag id>`. */
      readonly revealed: Readonly<Record<string, readonly string[]>>;
      /** The events that the call caused. */
      readonly events: readonly TagTeamEvent[];
      /** How the game ended; `null` while it goes on. */
      readonly result: Result | null;
    }
  | (Failure<PositionErrorCode> & {
      /** The question for the players, if the code is `needs-answer`. {@link describeNeeds} turns it into text. */
      readonly needs?: Needs;
      /**
       * Present with `needs`: the definition of the Fighter whom the question is about. {@link describeNeeds} reads
       * names from it.
       */
      readonly definitions?: readonly Fighter[];
    });

/** Stops the resolver when the players must be asked a question. {@link attempt} always catches it. */
class Unanswered extends Error {
  constructor(
    readonly code: 'needs-answer' | 'invalid-answer',
    message: string,
    readonly needs: Needs,
    readonly fighter: Fighter,
  ) {
    super(message);
  }
}

/** Takes the next answer from `answers`, unless there is only one option. */
export function ask(answers: string[], fighter: Fighter, bag: string | null, offered: readonly string[]): string {
  const options = [...new Set(offered)];
  if (options.length === 1) return options[0]!;
  const answer = answers.shift();
  if (answer !== undefined && options.includes(answer)) return answer;

  const question = bag
    ? `What does ${oneLine(fighter.name)} draw from the ${bag} bag?`
    : `Which form enters play for ${oneLine(fighter.name)}?`;
  const needs = { question, options, fighter: fighter.id, bag };
  throw answer === undefined
    ? new Unanswered('needs-answer', `${question} Add ${oneOf(options)} to the answers.`, needs, fighter)
    : new Unanswered(
        'invalid-answer',
        `${question} The answer must be ${oneOf(options)}, not ${quote(answer)}.`,
        needs,
        fighter,
      );
}

/** Runs a call on a Position, and returns what it throws for bad input as a failure. */
export function attempt<Returned>(run: () => Returned): Returned | Exclude<Outcome, { ok: true }> {
  try {
    return run();
  } catch (error) {
    if (error instanceof RulesError)
      return fail(error.code as PositionErrorCode, error.message, error.path, error.details);
    if (!(error instanceof Unanswered)) throw error;
    const failure = fail(error.code, error.message);
    // The failure for a wrong answer omits `needs`. Otherwise an app that adds an answer and retries would loop forever.
    return error.code === 'needs-answer' ? { ...failure, needs: error.needs, definitions: [error.fighter] } : failure;
  }
}

export const answersSchema = (): v.OptionalSchema<Schema<string[]>, undefined> =>
  v.optional(list(text(1, 200), 0, 1000));

export function refuse(code: PositionErrorCode, message: string, path?: string): never {
  throw new RulesError({ code, message, path });
}

/** Returns a checked copy of a call's input. `subject` names the input in the message of a refusal. */
export function readInput<Input>(subject: string, schema: Schema<Input>, input: unknown): Input {
  const read = validate(schema, input);
  if (read.ok) return read.value;
  const [problem] = read.problems;
  return refuse('invalid-action', describeProblem(subject, problem), problem.path);
}

export function refuseIfOver({ result }: { readonly result: Result | null }): void {
  if (result) refuse('game-over', 'The game in this Position is over; start from an earlier or a new one.');
}
