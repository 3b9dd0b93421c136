// Judging is a row of checks, of which the first to fail ends it. So they throw, and `attempt` is the only catcher.
import { fail, type Failure } from '../../core/result.js';
import type { Offense } from '../model/book.js';

/** Why an action was refused. An {@link Offense} is a code only with `illegalTags: 'refuse'`. More codes may be added. */
export type WdfErrorCode =
  | 'invalid-action'
  | 'not-allowed'
  | 'missing-step'
  | 'stale-action'
  | 'game-over'
  | 'too-long'
  | 'eliminated'
  | 'no-partner'
  | 'wrong-stage'
  | 'wrong-phase'
  | 'not-your-turn'
  | 'no-battle-phase'
  | 'tag-barred'
  | 'hand-limit'
  | 'invalid-option'
  | 'invalid-target'
  | 'cannot-pay'
  | 'invalid-card'
  | 'invalid-zone'
  | 'invalid-tributes'
  | 'once-per-turn'
  | 'missing-value'
  | 'invalid-level'
  | 'invalid-rewind'
  | 'invalid-ruling'
  | Offense;

/** Not an `Error`: `check` is called in loops, and a stack trace would cost more than all of the judging. */
class Refused {
  constructor(readonly failure: Failure<WdfErrorCode>) {}
}

/** Every refusal of an action is made here. */
export function refuse(code: WdfErrorCode, message: string, path?: string): never {
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- it never gets past `attempt`
  throw new Refused(fail(code, message, path));
}

/** Refuses for a fault that a check shared with the other game has found. */
export function refuseFor({ error }: Failure<WdfErrorCode>): never {
  refuse(error.code, error.message, error.path);
}

/** What `judging` returns, or its refusal. */
export function attempt<Value>(
  judging: () => Value,
): { readonly ok: true; readonly value: Value } | Failure<WdfErrorCode> {
  try {
    return { ok: true, value: judging() };
  } catch (thrown) {
    if (thrown instanceof Refused) return thrown.failure;
    throw thrown;
  }
}
