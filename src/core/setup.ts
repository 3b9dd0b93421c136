import { RulesError } from './result.js';
import { describeProblem, validate, type Problem, type Schema } from './schema.js';

/** A bad setup. It keeps its problem apart, since a save that holds a setup reports it in its own words. */
export class SetupError extends RulesError {
  constructor(readonly problem: Problem) {
    super({ code: 'invalid-setup', message: describeProblem('The setup', problem), path: problem.path || undefined });
  }
}

export function reject(path: string, message: string): never {
  throw new SetupError({ path, message });
}

export function readSetup<Value>(schema: Schema<Value>, setup: unknown): Value {
  const read = validate(schema, setup);
  if (!read.ok) throw new SetupError(read.problems[0]);
  return read.value;
}
