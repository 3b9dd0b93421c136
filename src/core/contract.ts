// The parts of the contract that read the same in both games.
import { fail, RulesError, type Failure } from './result.js';
import { describeProblem, validate, type Schema } from './schema.js';
import { oneOf, quote } from './text.js';

export function readAction<Action>(
  schema: Schema<Action>,
  input: unknown,
): { ok: true; action: Action } | Failure<'invalid-action'> {
  const read = validate(schema, input);
  if (read.ok) return { ok: true, action: read.value };
  const [problem] = read.problems;
  return fail('invalid-action', describeProblem('The action', problem), problem.path);
}

export function judgeStep(
  sent: number | undefined,
  current: number,
  isRequired: boolean,
): Failure<'stale-action' | 'missing-step'> | undefined {
  if (sent === undefined) {
    return isRequired
      ? fail('missing-step', `An action sent by a player needs the current step, ${current}.`, undefined, { current })
      : undefined;
  }
  return sent === current
    ? undefined
    : fail('stale-action', `This action is for step ${sent}, but the game is at step ${current}.`, undefined, {
        sent,
        current,
      });
}

export function requireViewer(viewer: unknown, viewers: readonly unknown[]): void {
  if (viewers.includes(viewer)) return;
  throw new RulesError({ code: 'invalid-viewer', message: `A viewer is ${oneOf(viewers)}, not ${quote(viewer)}.` });
}
