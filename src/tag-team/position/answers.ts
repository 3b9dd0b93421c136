import * as v from 'valibot';
import { fail, RulesError } from '../../core/result.js';
import { list, text, type Schema } from '../../core/schema.js';
import { oneLine, oneOf, quote } from '../../core/text.js';
import type { Result } from '../board/board.js';
import type { Fighter } from '../fighter/fighter.js';
import type { Needs, Outcome, PositionErrorCode } from './position.js';

/** Unwinds the resolver when the table must be asked. It never leaves {@link attempt}. */
class Unanswered extends Error {
  constructor(
    readonly code: 'needs-answer' | 'invalid-answer',
    message: string,
    readonly needs: Needs,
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
    ? new Unanswered('needs-answer', `${question} Add ${oneOf(options)} to the answers.`, needs)
    : new Unanswered(
        'invalid-answer',
        `${question} The answer must be ${oneOf(options)}, not ${quote(answer)}.`,
        needs,
      );
}

/** Runs a call on a Position, and returns what it throws for bad input as a failure. */
export function attempt(run: () => Outcome): Outcome {
  try {
    return run();
  } catch (error) {
    if (error instanceof RulesError)
      return fail(error.code as PositionErrorCode, error.message, error.path, error.details);
    if (!(error instanceof Unanswered)) throw error;
    const failure = fail(error.code, error.message);
    // A wrong answer has no `needs`, or an app that adds an answer and calls again would never stop.
    return error.code === 'needs-answer' ? { ...failure, needs: error.needs } : failure;
  }
}

export const answersSchema = (): v.OptionalSchema<Schema<string[]>, undefined> =>
  v.optional(list(text(1, 200), 0, 1000));

export function refuse(code: PositionErrorCode, message: string, path?: string): never {
  throw new RulesError({ code, message, path });
}

export function refuseIfOver({ result }: { readonly result: Result | null }): void {
  if (result) refuse('game-over', 'The game in this Position is over; start from an earlier or a new one.');
}
