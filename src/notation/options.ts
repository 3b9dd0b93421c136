import { fail, type Failure } from '../core/result.js';
import { describeProblem, pair, text, validate, type Schema } from '../core/schema.js';
import type { Pair } from '../tag-team/index.js';

export const playersSchema = (): Schema<Pair<string>> => pair(text(0, 200));

export function readOptions<Options>(
  schema: Schema<Options>,
  options: unknown = {},
): { ok: true; value: Options } | Failure<'invalid-options'> {
  const read = validate(schema, options);
  if (read.ok) return read;
  const problem = read.problems[0];
  return fail('invalid-options', describeProblem('The options argument', problem), problem.path);
}
