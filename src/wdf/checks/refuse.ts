// Judging is a row of checks, of which the first to fail ends it. So they throw, and `attempt` is the only catcher.
import { fail, type Failure } from '../../core/result.js';
import type { RefusalDetails, WdfErrorCode } from './refusals.js';

/** Not an `Error`: `check` is called in loops, and a stack trace would cost more than all of the judging. */
class Refused {
  constructor(readonly failure: Failure<WdfErrorCode>) {}
}

/** Every refusal of an action is made here. Its `details` must come from the actor's view. */
export function refuse(code: WdfErrorCode, message: string, details: RefusalDetails, path?: string): never {
  refuseFor(fail(code, message, path, details));
}

/** Refuses for a fault that a check shared with the other game has found. */
export function refuseFor(failure: Failure<WdfErrorCode>): never {
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- it never gets past `attempt`
  throw new Refused(failure);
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
