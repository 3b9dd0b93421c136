// The checks on arguments that both games make in the same way: options, actions, steps, viewers and setups.
import { fail, RulesError, type Failure } from './result.js';
import { describeProblem, isObject, validate, type Problem, type Schema } from './schema.js';
import { listOf, oneOf, quote } from './text.js';

/**
 * Finds who sent an action in the options of `apply` or `play`. The sender is `undefined`, and so trusted, only if the
 * options have no `as` key. Anything doubtful is refused, because a mistake here would let a player act for others.
 */
export function readSender(
  options: unknown,
  known: readonly string[] = ['as'],
): { ok: true; sender: unknown } | Failure<'invalid-options' | 'not-allowed'> {
  if (options === undefined) return { ok: true, sender: undefined };
  if (!isPlainObject(options)) {
    const found = isObject(options) ? 'an instance of a class' : quote(options);
    return fail('invalid-options', `The options must be a plain object, such as { as: viewer }, not ${found}.`);
  }
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray !== undefined) {
    return fail('invalid-options', `${quote(stray)} is not a known option; use ${listOf(known, 'or')}.`);
  }
  const sender = options.as;
  if (sender === undefined && 'as' in options) {
    return fail('not-allowed', 'The option `as` is undefined, so the sender is unknown and may not act.');
  }
  return { ok: true, sender };
}

/**
 * Rejects a Map or a Promise, which has no keys and would look like `{}`. It does not compare with `Object.prototype`,
 * because test runners have more than one.
 */
function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (!isObject(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/**
 * A reducer's type has no third argument, because React forbids one. If a JavaScript caller passes `{ as }` there
 * anyway, it is used. The index that `Array.reduce` passes there is ignored.
 */
export const reducerOptions = <Options>(third: Options | number | undefined): Options | undefined =>
  typeof third === 'number' ? undefined : third;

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

/**
 * The error for a bad setup. It also holds the bare problem, so that `parseState` can report it as a fault of the save.
 */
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
